// Which day's game is on the table, by the server's clock, and what happens at midnight.
import { call, refusal } from "../shared/api.js";
import { DAY_MS, addDays, everySecond, now, setClock, showTime, syncClock, today } from "../shared/clock.js";
import { notify } from "../shared/dom.js";
import { markClosed } from "../shared/history.js";
import { showCrowd } from "./crowd.js";
import { Table } from "./table.js";

/** A game on screen is begun this long before midnight, so that a slow first guess still counts for its day. */
const LAST_CALL_MS = 5 * 60_000;

/**
 * @param {import("./types.js").Board} board
 * @param {object} options
 * @param {string} options.name the game's key in the history
 * @param {string} options.api where its routes are
 * @param {import("../shared/dom.js").WayOn} options.instead what to play when there is no daily game
 */
export function playDaily(board, { name, api, instead }) {
  /** The day on screen, once known. @type {string | null} */
  let date = null;
  /** The last step of midnight that has been acted on. */
  let handled = "";
  let unreachable = false;

  const table = new Table(board, {
    name,
    api,
    reported: true,
    redeal: load,
    ending(game) {
      showCrowd(name, api, game);
      return { daily: { date: game.puzzle.gameDate, run: () => load() } };
    },
  });

  /** @param {string} [reason] why the game on screen has changed */
  async function load(reason) {
    [date, handled, unreachable] = [null, "", false];
    const answer = await call(api).catch(refusal);
    if (answer.now) setClock(answer.now);
    else if (!answer.passing) await syncClock();

    const lastNight = table.stored(addDays(today(), -1));
    const unfinished =
      lastNight?.status === "playing" && lastNight.guesses.length > 0 && now() < Date.parse(lastNight.expiresAt);
    const puzzle = unfinished && !answer.passing ? lastNight.puzzle : answer.puzzle;
    if (puzzle) {
      notify(reason);
      date = puzzle.gameDate;
      return table.open(puzzle.gameDate, puzzle, { gameDate: puzzle.gameDate });
    }
    table.close();
    unreachable = answer.passing;
    if (unreachable) return notify(answer.message, { label: "Try again", run: () => load() });
    date = today();
    markClosed(name, date);
    notify(`${reason ?? ""} There is no puzzle today, but there are others to play.`, instead);
  }

  /** @param {string} step @param {() => unknown} act */
  function once(step, act) {
    if (handled === step) return;
    handled = step;
    act();
  }

  function watchMidnight() {
    if (!date || document.hidden) return;
    const { game } = table;
    const rollover = Date.parse(date) + DAY_MS;
    const begun = game?.status === "playing";
    const closes = game ? Date.parse(game.expiresAt) : rollover;
    if (now() >= closes) {
      load(begun && game.guesses.length > 0 ? "Time ran out on your last game." : undefined);
    } else if (now() >= rollover && begun) {
      once("grace", () => notify(`A new day has begun. You have until ${showTime(closes)} to finish this game.`));
    } else if (now() >= rollover - LAST_CALL_MS && !game) {
      once("last call", () => table.start().catch(refusal));
    }
  }

  everySecond(watchMidnight);
  addEventListener("online", () => unreachable && load());
  load();
}

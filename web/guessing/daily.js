// Which day's game is on screen, by the server's clock, and what happens at midnight.
import { call, refusal } from "../common/api.js";
import { addDays, endOf, everySecond, now, setClock, syncClock, today } from "../common/clock.js";
import { markClosed } from "../common/history.js";
import { timeRanOut, watchMidnight } from "../common/midnight.js";
import { notify } from "../common/notice.js";
import { say } from "../common/words.js";
import { showCrowd } from "./crowd.js";
import { Session } from "./session.js";

/** A game on screen is begun this long before midnight, so that a slow first guess still counts for its day. */
const LAST_CALL_MS = 5 * 60_000;
/** An empty day may yet be filled. */
const LOOK_AGAIN_MS = 5 * 60_000;

/**
 * @param {import("./types.js").Board} board
 * @param {object} options
 * @param {string} options.name the game's key in the history
 * @param {string} options.api where its routes are
 * @param {import("../common/notice.js").Action} options.instead what to play when there is no daily game
 */
export function playDaily(board, { name, api, instead }) {
  /** The day on screen, once known. @type {string | null} */
  let date = null;
  /** What is still to be done for this day, and when. @type {{at: number, run: () => unknown} | null} */
  let pending = null;
  let unreachable = false;

  const session = new Session(board, {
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
    [date, pending, unreachable] = [null, null, false];
    const answer = await call(api).catch(refusal);
    if (answer.now) setClock(answer.now);
    else if (!answer.retryable) await syncClock();

    if (answer.puzzle && !session.stored(addDays(today(), -1)) && !session.stored(today()))
      await board.introduce?.(answer.puzzle);
    const lastNight = session.stored(addDays(today(), -1));
    const unfinished =
      lastNight?.status === "playing" && lastNight.guesses.length > 0 && now() < Date.parse(lastNight.expiresAt);
    unreachable = !!answer.retryable;
    const stored = session.stored(today());
    // With no server, all that can be shown is a result.
    const offline = stored?.status === "playing" ? undefined : stored?.puzzle;
    const puzzle = unreachable ? offline : unfinished ? lastNight.puzzle : answer.puzzle;
    if (puzzle) {
      notify(reason ?? timeRanOut(name, puzzle.gameDate));
      date = puzzle.gameDate;
      const rollover = endOf(puzzle.gameDate);
      pending = { at: rollover - LAST_CALL_MS, run: () => now() < rollover && session.start().catch(refusal) };
      return session.open(puzzle.gameDate, puzzle, { gameDate: puzzle.gameDate });
    }
    session.close();
    if (unreachable) return notify(answer.message, { label: say("site.try_again"), run: () => load() });
    date = today();
    pending = { at: now() + LOOK_AGAIN_MS, run: load };
    markClosed(name, [date]);
    notify(`${reason ?? ""} ${say("guessing.no_puzzle")}`, instead);
  }

  function currentGame() {
    const { game, busy } = session;
    if (!date || busy) return null;
    if (!game) return { date };
    const closes = Date.parse(game.expiresAt);
    if (game.status === "playing") return { date, closes };
    // A result stays on screen for as long as its game could have gone on.
    return now() < closes ? null : { date };
  }

  watchMidnight(currentGame, load);
  everySecond(() => {
    if (!pending || document.hidden || now() < pending.at) return;
    const { run } = pending;
    pending = null;
    run();
  });
  addEventListener("online", () => unreachable && load());
  load();
}

// What the turn of the day does to a daily game.
import { addDays, closesAt, everySecond, now, today } from "./clock.js";
import { entriesOf } from "./history.js";
import { notify } from "./notice.js";
import { preference, setPreference } from "./preferences.js";
import { say, showDate, showTime } from "./words.js";

/**
 * The daily game on screen.
 * @typedef {object} CurrentGame
 * @property {string} date
 * @property {number} [closes] until when it may be finished, once it has been begun
 */

/** @type {() => CurrentGame | null} */
let watched = () => null;

/** Today, or last night while its game is being finished. */
export function dayInPlay() {
  const current = watched();
  return current && now() < (current.closes ?? 0) ? current.date : today();
}

/**
 * Today, unless last night's game was begun and may still be finished.
 * @param {string} game
 */
export function dayToOpen(game) {
  const lastNight = addDays(today(), -1);
  return entriesOf(game)[lastNight]?.status === "playing" && now() < closesAt(lastNight) ? lastNight : today();
}

/**
 * A sentence about the game left unfinished before the one of `date`, the first time that it is asked for.
 * @type {(game: string, date: string) => string | undefined}
 */
export function timeRanOut(game, date) {
  const unfinished = Object.entries(entriesOf(game)).filter(([, { status, step }]) => status === "playing" && step);
  const last = unfinished
    .map(([key]) => key)
    .filter((key) => key < date && Date.parse(key))
    .sort()
    .at(-1);
  if (!last || last === preference(`timed-out.${game}`)) return undefined;
  setPreference(`timed-out.${game}`, last);
  return say("notice.timed_out", { date: showDate(last, "day") });
}

/**
 * Leaves a begun game until it closes, and otherwise has today's dealt: at midnight, and if the clock was wrong.
 * @param {() => CurrentGame | null} currentGame null while the screen must stay as it is
 * @param {() => void} renew
 */
export function watchMidnight(currentGame, renew) {
  watched = currentGame;
  let warned = "";
  everySecond(() => {
    const { date = today(), closes = 0 } = currentGame() ?? {};
    if (document.hidden || date === today()) return;
    if (date > today() || now() >= closes) {
      renew();
    } else if (warned !== date) {
      warned = date;
      notify(say("notice.new_day", { time: showTime(closes) }));
    }
  });
}

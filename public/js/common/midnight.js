// What the turn of the day does to a daily game.
import { addDays, everySecond, now, showTime, today } from "./clock.js";
import { notify } from "./dom.js";
import { entriesOf } from "./history.js";

/**
 * The daily game on screen.
 * @typedef {object} Sitting
 * @property {string} date
 * @property {number} [closes] until when it may be finished, once it has been begun
 * @property {boolean} [moved] whether the player would lose anything with it
 */

/** @type {() => Sitting | null} */
let watched = () => null;

/** Today, or last night while its game is being finished. */
export function dayInPlay() {
  const sitting = watched();
  return sitting && now() < (sitting.closes ?? 0) ? sitting.date : today();
}

/**
 * Today, unless last night's game was begun and may still be finished.
 * @type {(game: string, closesAt: (date: string) => number) => string}
 */
export function dayToOpen(game, closesAt) {
  const lastNight = addDays(today(), -1);
  return entriesOf(game)[lastNight]?.status === "playing" && now() < closesAt(lastNight) ? lastNight : today();
}

/**
 * Leaves a begun game until it closes, and otherwise has today's dealt: at midnight, and if the clock was wrong.
 * @param {() => Sitting | null} sitting null while the screen must stay as it is
 * @param {(reason?: string) => void} renew
 */
export function watchMidnight(sitting, renew) {
  watched = sitting;
  let warned = "";
  everySecond(() => {
    const { date = today(), closes = 0, moved } = sitting() ?? {};
    if (document.hidden || date === today()) return;
    if (date > today() || now() >= closes) {
      renew(moved && date < today() ? "Time ran out on your last game." : undefined);
    } else if (warned !== date) {
      warned = date;
      notify(`A new day has begun. You have until ${showTime(closes)} to finish this game.`);
    }
  });
}

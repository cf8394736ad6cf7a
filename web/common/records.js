// The history's format: what a valid one is, how two merge, and the figures derived from one.
import { addDays } from "./clock.js";

export const VERSION = 1;

/**
 * One game played.
 * @typedef {object} Entry
 * @property {"playing" | "won" | "lost"} status
 * @property {number} at when it last changed
 * @property {number} [score] guesses, points, seconds or deaths, as the game counts
 * @property {number} [step] how far it has got; of two unfinished copies, the further one is kept
 * @property {unknown} [data] what the game needs to show it again, which the game itself must check
 * @property {number} [keepUntil] when `data`, and an unfinished entry, may be dropped
 * @property {unknown} [receipt] the little that a game keeps for good, which the game itself must check
 * @property {Outbox} [outbox]
 *
 * @typedef {object} Outbox what the server has yet to hear of a game
 * @property {string} token goes with each call, and is replaced by any that the call returns
 * @property {Call} [start] gives a token when there is none, or the server no longer takes it
 * @property {Call[]} calls oldest first
 *
 * @typedef {{path: string, body?: object}} Call
 * @typedef {Record<string, Entry>} Entries keyed by UTC date for a daily game
 * @typedef {Record<string, Entries>} Games
 * @typedef {[game: string, key: string, entry: Entry | null]} Change null removes the entry
 */

const NAME = /^[a-zA-Z0-9][\w/:-]{0,63}$/;
const DATE = /^\d{4}-\d\d-\d\d$/;

/** @param {unknown} value @returns {value is Record<string, any>} */
export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** A history may come from someone else's link, and must not aim a call at anything but a game. @param {any} call */
const isCall = (call) => /^\/api\/(?!admin)[a-z-]+\/[a-z]+$/.test(call?.path);

/** @param {any} outbox */
const isOutbox = (outbox) =>
  typeof outbox?.token === "string" &&
  Array.isArray(outbox.calls) &&
  [...outbox.calls, ...(outbox.token && !outbox.start ? [] : [outbox.start])].every(isCall);

/** @param {unknown} entry */
const isEntry = (entry) =>
  isObject(entry) &&
  ["playing", "won", "lost"].includes(entry.status) &&
  [entry.at, entry.score ?? 0, entry.step ?? 0, entry.keepUntil ?? 0].every((n) => Number.isFinite(n) && n >= 0);

/** Release 0.1.0 stored a waiting result as `report`. @param {any} stored @returns {Entry} */
function readEntry({ report, outbox = report && { token: report.token, calls: [{ path: report.path }] }, ...entry }) {
  return isOutbox(outbox) ? { ...entry, outbox } : entry;
}

/** @param {unknown} object */
const named = (object) =>
  Object.entries(isObject(object) ? object : {}).filter(([name]) => NAME.test(name) && !(name in {}));

/**
 * The valid entries of a stored or exported history. One damaged entry costs only itself.
 * @param {unknown} history
 * @returns {Games | null} null when it is not a history of this version
 */
export function validGames(history) {
  if (!isObject(history) || history.version !== VERSION || !isObject(history.games)) return null;
  const valid = (/** @type {unknown} */ entries) =>
    Object.fromEntries(named(entries).flatMap(([key, entry]) => (isEntry(entry) ? [[key, readEntry(entry)]] : [])));
  return Object.fromEntries(named(history.games).map(([game, entries]) => [game, valid(entries)]));
}

/**
 * Whether a save may take the place of `kept`. The first finish stands, and otherwise the copy that is further on.
 * Times are not compared, as the page's clock goes back when the server corrects it.
 * @type {(saved: Entry, kept?: Entry) => boolean}
 */
export function supersedes(saved, kept) {
  if (!kept) return true;
  if (kept.status !== "playing") return saved.status === kept.status && saved.at === kept.at;
  return saved.status !== "playing" || (saved.step ?? 0) >= (kept.step ?? 0);
}

/** Whether another device's copy adds to `kept`. Of two finishes the first does, so that both come to agree. @type {(other: Entry, kept?: Entry) => boolean} */
export function addsTo(other, kept) {
  if (!kept) return true;
  if (kept.status !== "playing") return other.status !== "playing" && other.at < kept.at;
  return other.status !== "playing" || (other.step ?? 0) > (kept.step ?? 0);
}

/** Drops what is past keeping, so that years of play stay small. @param {Games} games @param {number} now */
export function tidy(games, now) {
  for (const entries of Object.values(games)) {
    for (const [key, { status, at, score, receipt, keepUntil = Infinity }] of Object.entries(entries)) {
      if (keepUntil > now) continue;
      if (status === "playing") delete entries[key];
      else entries[key] = { status, at, score, receipt };
    }
  }
}

/**
 * @param {Entries} entries
 * @param {string | null} today for a daily game, where a skipped day ends a streak; null counts wins in a row
 * @param {Set<string>} [closed] the days that had no puzzle, which are not skipped days
 */
export function summarise(entries, today, closed = new Set()) {
  /** @param {string} date */
  function openDayBefore(date) {
    do date = addDays(date, -1);
    while (closed.has(date) && (entries[date]?.status ?? "playing") === "playing");
    return date;
  }
  const counts = (/** @type {string} */ key) => !today || (DATE.test(key) && Number.isFinite(Date.parse(key)));
  const finished = Object.entries(entries).filter(([key, entry]) => entry.status !== "playing" && counts(key));
  finished.sort(([aKey, a], [bKey, b]) => (today ? aKey.localeCompare(bKey) : a.at - b.at));

  let [streak, bestStreak, last] = [0, 0, ""];
  for (const [key, { status }] of finished) {
    if (today && openDayBefore(key) !== last) streak = 0;
    streak = status === "won" ? streak + 1 : 0;
    [bestStreak, last] = [Math.max(bestStreak, streak), key];
  }
  if (today && last < openDayBefore(today)) streak = 0;
  const scores = finished.filter(([, entry]) => entry.status === "won").map(([, entry]) => entry.score ?? 0);
  return { played: finished.length, won: scores.length, streak, bestStreak, scores };
}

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
 * @property {{path: string, token: string}} [report] a result that the server has yet to accept
 *
 * @typedef {Record<string, Entry>} Entries keyed by UTC date for a daily game
 * @typedef {Record<string, Entries>} Games
 * @typedef {[game: string, key: string, entry: Entry | null]} Change null removes the entry
 */

const NAME = /^[a-zA-Z0-9][\w/:-]{0,63}$/;
const DATE = /^\d{4}-\d\d-\d\d$/;

/** @param {unknown} value @returns {value is Record<string, any>} */
export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @param {unknown} entry */
const isEntry = (entry) =>
  isObject(entry) &&
  ["playing", "won", "lost"].includes(entry.status) &&
  [entry.at, entry.score ?? 0, entry.step ?? 0, entry.keepUntil ?? 0].every((n) => Number.isFinite(n) && n >= 0) &&
  (entry.report === undefined || /^\/api\/[a-z-]+\/result$/.test(entry.report?.path));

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
    Object.fromEntries(named(entries).filter(([, entry]) => isEntry(entry)));
  return Object.fromEntries(named(history.games).map(([game, entries]) => [game, valid(entries)]));
}

/** Whether `other` should take the place of `kept`. The first finish stands. @type {(other: Entry, kept?: Entry) => boolean} */
export function supersedes(other, kept) {
  if (!kept) return true;
  if (kept.status !== "playing") return other.status === kept.status && other.at === kept.at;
  return other.status !== "playing" || ((other.step ?? 0) - (kept.step ?? 0) || other.at - kept.at) >= 0;
}

/** Of two devices' finishes the first stands, so that both come to agree. @type {(other: Entry, kept: Entry) => boolean} */
export const finishedFirst = (other, kept) => other.status !== "playing" && other.at < kept.at;

/** The entries of `others` that should be added to `games`. @type {(others: Games, games: Games) => Change[]} */
export const newsFrom = (others, games) =>
  Object.entries(others).flatMap(([game, entries]) =>
    Object.entries(entries).flatMap(([key, entry]) => {
      const kept = games[game]?.[key];
      const isNews = kept && kept.status !== "playing" ? finishedFirst(entry, kept) : supersedes(entry, kept);
      return isNews ? [/** @type {Change} */ ([game, key, entry])] : [];
    }),
  );

/** Drops what is past keeping, so that years of play stay small. @param {Games} games @param {number} now */
export function tidy(games, now) {
  for (const entries of Object.values(games)) {
    for (const [key, { status, at, score, keepUntil = Infinity }] of Object.entries(entries)) {
      if (keepUntil > now) continue;
      if (status === "playing") delete entries[key];
      else entries[key] = { status, at, score };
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

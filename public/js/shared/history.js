// The one thing that the site stores: every game played, in localStorage, or in memory when that refuses.
import { now } from "./clock.js";
import { VERSION, mergeInto, supersedes, tidy, validGames } from "./records.js";

/** @import {Entries, Entry, Games} from "./records.js" */

const KEY = "rollover.history";
const ASKED_KEY = "rollover.asked-to-persist";

/** What could not be stored. While it is set, it is the history. @type {Games | null} */
let unsaved = null;

/** Every game's entries, read afresh, as another tab may have written. @returns {Games} */
export function allGames() {
  try {
    return unsaved ?? validGames(JSON.parse(localStorage.getItem(KEY) ?? "null")) ?? {};
  } catch {
    return {};
  }
}

/** @template T @param {(games: Games) => T} edit */
function change(edit) {
  const games = allGames();
  const result = edit(games);
  tidy(games, now());
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, games }));
    unsaved = null;
  } catch {
    unsaved = games;
  }
  return result;
}

/** Whether games will outlast this tab, as far as is known. */
export const isStored = () => unsaved === null;

/** @type {(game: string) => Entries} */
export const entriesOf = (game) => allGames()[game] ?? {};

/**
 * Stores `entry`, unless the history already holds a finished or a further copy of that game.
 * To amend a finished entry, save it again with the same `at`.
 * @type {(game: string, key: string, entry: Entry) => void}
 */
export function save(game, key, entry) {
  change((games) => {
    if (supersedes(entry, games[game]?.[key])) (games[game] ??= {})[key] = entry;
  });
  // Safari erases a site's storage after a week away unless it is persistent. Firefox asks the player, so once will do.
  if (entry.status !== "playing" && !askedToPersist()) navigator.storage?.persist?.().catch(() => {});
}

/** Kept apart from the history, which travels to other devices. */
function askedToPersist() {
  try {
    const asked = localStorage.getItem(ASKED_KEY) !== null;
    localStorage.setItem(ASKED_KEY, "");
    return asked;
  } catch {
    return true;
  }
}

/** Notes that `date` had no puzzle, so that it ends no streak. @type {(game: string, date: string) => void} */
export const markClosed = (game, date) => save(`${game}-closed`, date, { status: "playing", at: now() });

/** @param {string} game */
export const closedDays = (game) => new Set(Object.keys(entriesOf(`${game}-closed`)));

/** @type {(game: string, key: string) => void} */
export const forget = (game, key) => void change((games) => delete games[game]?.[key]);

/** Merges in another device's games, and counts the new ones. @param {Games} others */
export function merge(others) {
  const added = change((games) => mergeInto(games, others));
  dispatchEvent(new StorageEvent("storage", { key: KEY }));
  return added;
}

/** Runs `listener` when another tab, or an import, has changed the history. @param {() => void} listener */
export function onOutsideChange(listener) {
  window.addEventListener("storage", (event) => [KEY, null].includes(event.key) && listener());
}

// Every game played: in localStorage, or in memory when that refuses.
import { now, serverSaid } from "./clock.js";
import { isOn, turn } from "./preferences.js";
import { VERSION, finishedFirst, newsFrom, supersedes, tidy, validGames } from "./records.js";

/** @import {Change, Entries, Entry, Games} from "./records.js" */

const KEY = "rollover.history";

/** The changes that could not be stored, by game and key. @type {Map<string, Change>} */
const unsaved = new Map();

function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "null");
  } catch {
    return null;
  }
}

/** `history` with the unsaved changes made. @param {unknown} history @returns {Games} */
function withUnsaved(history) {
  const games = validGames(history) ?? {};
  for (const [game, key, entry] of unsaved.values()) {
    const entries = (games[game] ??= {});
    if (!entry) delete entries[key];
    else if (supersedes(entry, entries[key]) || finishedFirst(entry, entries[key])) entries[key] = entry;
  }
  return games;
}

/** Every game's entries, read afresh, as another tab may have written. */
export const allGames = () => withUnsaved(stored());

/** @param {Change[]} changes @param {any} history what is stored, if the caller has just read it */
function write(changes, history = stored()) {
  for (const change of changes) unsaved.set(`${change[0]} ${change[1]}`, change);
  // A tab left open across a deploy must not write over a format that it cannot read.
  if (history?.version > VERSION) return;
  const games = withUnsaved(history);
  tidy(games, serverSaid);
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, games }));
    unsaved.clear();
  } catch {
    // They stay in `unsaved`, and go with the next write.
  }
}

/** Whether games will outlast this tab, as far as is known. */
export const isStored = () => unsaved.size === 0;

/** @type {(game: string) => Entries} */
export const entriesOf = (game) => allGames()[game] ?? {};

/** The keys of a game's unfinished entries, the newest first. @param {string} game */
export function unfinishedKeys(game) {
  const playing = Object.entries(entriesOf(game)).filter(([, { status }]) => status === "playing");
  return playing.sort(([, a], [, b]) => b.at - a.at).map(([key]) => key);
}

/**
 * Stores `entry`, unless the history already holds a finished or a further copy of that game.
 * To amend a finished entry, save it again with the same `at`.
 * @type {(game: string, key: string, entry: Entry) => void}
 */
export function save(game, key, entry) {
  const history = stored();
  if (supersedes(entry, withUnsaved(history)[game]?.[key])) write([[game, key, entry]], history);
  // Safari erases a site's storage after a week away unless it is persistent. Firefox asks the player, so once will do.
  if (entry.status === "playing" || isOn("asked-to-persist")) return;
  turn("asked-to-persist", true);
  navigator.storage?.persist?.().catch(() => {});
}

/** @type {(game: string, key: string) => void} */
export const forget = (game, key) => write([[game, key, null]]);

/** Notes that `date` had no puzzle, so that it ends no streak. @type {(game: string, date: string) => void} */
export const markClosed = (game, date) => save(`${game}-closed`, date, { status: "playing", at: now() });

/** @param {string} game */
export const closedDays = (game) => new Set(Object.keys(entriesOf(`${game}-closed`)));

/** Merges in another device's games, and counts the finished ones that are new. @param {Games} others */
export function merge(others) {
  const news = newsFrom(others, allGames());
  write(news);
  dispatchEvent(new StorageEvent("storage", { key: KEY }));
  return news.filter(([, , entry]) => entry?.status !== "playing").length;
}

/** Runs `listener` when another tab, or an import, has changed the history. @param {() => void} listener */
export function onOutsideChange(listener) {
  window.addEventListener("storage", (event) => [KEY, null].includes(event.key) && listener());
}

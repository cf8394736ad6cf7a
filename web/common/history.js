// Every game played: in localStorage, or in memory when that refuses.
import { now, serverSaid } from "./clock.js";
import { preference, setPreference } from "./preferences.js";
import { VERSION, addsTo, supersedes, tidy, validGames } from "./records.js";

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
    else if (supersedes(entry, entries[key]) || addsTo(entry, entries[key])) entries[key] = entry;
  }
  return games;
}

/** Every game's entries, read afresh, as another tab may have written. */
export const allGames = () => withUnsaved(stored());

/** @param {Change[]} changes @param {any} history what is stored, if the caller has just read it */
function write(changes, history = stored()) {
  for (const change of changes) unsaved.set(`${change[0]} ${change[1]}`, change);
  // A tab left open across a deploy must not write over a format that it cannot read.
  if (history?.version > VERSION) return void dispatchEvent(new Event("unsaved"));
  const games = withUnsaved(history);
  tidy(games, serverSaid);
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, games }));
    unsaved.clear();
  } catch {
    // They stay in `unsaved`, and go with the next write.
    dispatchEvent(new Event("unsaved"));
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
  // A browser that is short of space spares persistent storage. Firefox asks the player, so once will do.
  if (entry.status === "playing" || preference("asked-to-persist")) return;
  setPreference("asked-to-persist", true);
  navigator.storage?.persist?.().catch(() => {});
}

/** @type {(game: string, key: string) => void} */
export const forget = (game, key) => write([[game, key, null]]);

/** The name under which a game's days with no puzzle are kept. They end no streak. */
export const CLOSED = "-closed";

/** @type {(game: string, dates: string[]) => void} */
export const markClosed = (game, dates) =>
  write(dates.map((date) => [game + CLOSED, date, { status: "playing", at: now() }]));

/** @param {string} game */
export const closedDays = (game) => new Set(Object.keys(entriesOf(game + CLOSED)));

/** Takes in another device's games. @param {Change[]} changes */
export function merge(changes) {
  write(changes);
  dispatchEvent(new StorageEvent("storage", { key: KEY }));
}

/**
 * Runs `listener` when another tab or an import has changed the history, and when the Back button wakes a page that
 * has missed such changes.
 * @param {() => void} listener
 */
export function onOutsideChange(listener) {
  window.addEventListener("storage", (event) => [KEY, null].includes(event.key) && listener());
  window.addEventListener("pageshow", (event) => event.persisted && listener());
}

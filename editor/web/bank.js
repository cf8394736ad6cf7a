// The bank, as this page last saw it. `crates/protocol` describes each shape.
import { habits } from "#site";
import { desk } from "./desk.js";
import { call, list } from "./server.js";

/**
 * @typedef {{version: string, digest: string, raw: boolean}} Photo
 * @typedef {{source: string | null, photo: Photo | null}} Picture
 * @typedef {{name: string, package: string | null, priceCents: number, currency: string}} Item
 * @typedef {{clues?: string[], photos?: Picture[], note?: string | null, link?: string | null}} Extras
 * @typedef {Item & Picture & {date: string, sku: string | null, withdrawn: boolean, extras: Extras}} Puzzle
 * @typedef {{entry: number, at: string, editor: string | null, action: string, days: number, sample: [string, string | null][]}} Entry
 * @typedef {object} Status
 * @property {{today: string, newestOver: string, newestFrozen: string}} days
 * @property {string} bankVersion
 * @property {string} firstPuzzleDate
 * @property {boolean} hasRealBank
 * @property {number} daysLeft
 * @property {string | null} lastDay
 * @property {{date: string, source: string | null, error: string | null}[]} missingPhotos
 * @property {{job: string, ranAt: string, outcome: string, failures: number}[]} jobs
 */

/** @type {{status: Status, puzzles: Puzzle[], history: {history: Entry[], next: string | null}, needs: string[], currency: string}} */
export let bank;

/** Loads whatever has changed. */
export async function refresh() {
  const [status, history] = await Promise.all([call("GET", "status"), call("GET", "history")]);
  const isNewestSeen = history.history[0]?.entry === bank?.history.history[0]?.entry;
  // A fetched photo changes neither the version nor the history.
  const look = (/** @type {Status} */ { bankVersion, missingPhotos }) => JSON.stringify([bankVersion, missingPhotos]);
  const puzzles = bank && isNewestSeen && look(status) === look(bank.status) ? bank.puzzles : await list("puzzles");
  const isSame = puzzles === bank?.puzzles && JSON.stringify(status.days) === JSON.stringify(bank.status.days);
  bank = { status, puzzles, history, ...(await desk("load", { habits, status, puzzles })) };
  if (!isSame) dispatchEvent(new Event("redraw"));
}

/** @param {Puzzle} puzzle */
export const picturesOf = ({ source, photo, extras }) => [{ source, photo }, ...(extras.photos ?? [])];

// The past puzzles that may be played, and what this player has done with each.
import { call } from "../common/api.js";
import { addDays } from "../common/clock.js";
import { allGames } from "../common/history.js";

/** Unlimited's key in the history. Its entries are keyed `<date>/<when it was dealt>`, so that two devices' games both count. */
export const UNLIMITED = "price-unlimited";

/** @returns {Promise<{id: number, date: string}[]>} oldest first */
export async function loadPast() {
  /** @type {{firstPuzzleDate: string, ranges: [number, number][]}} */
  const { firstPuzzleDate, ranges } = await call("/api/archive");
  const ids = ranges.flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, index) => first + index));
  return ids.map((id) => ({ id, date: addDays(firstPuzzleDate, id - 1) }));
}

/** The outcomes of each date's finished games, daily and Unlimited. */
export function outcomesByDate() {
  const games = allGames();
  /** @type {Map<string, string[]>} */
  const outcomes = new Map();
  for (const [key, { status }] of [games.price, games[UNLIMITED]].flatMap((entries) => Object.entries(entries ?? {}))) {
    const date = key.slice(0, 10);
    if (status !== "playing") outcomes.set(date, [...(outcomes.get(date) ?? []), status]);
  }
  return outcomes;
}

// The past puzzles that may be played, and what this player has done with each.
import { call } from "#web/common/api.js";
import { addDays } from "#web/common/clock.js";
import { allGames } from "#web/common/history.js";

/** Unlimited's key in the history. Its entries are keyed `<date>/<when it was dealt>`, so that two devices' games both count. */
export const UNLIMITED = "price-unlimited";

/** @returns {Promise<{id: number, date: string}[]>} oldest first */
export async function loadPast() {
  /** @type {{firstPuzzleDate: string, ranges: [number, number][]}} */
  const { firstPuzzleDate, ranges } = await call("/api/archive");
  const ids = ranges.flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, index) => first + index));
  return ids.map((id) => ({ id, date: addDays(firstPuzzleDate, id - 1) }));
}

/** Each date's finished games. The first stands as its result: the daily game, or else the earliest in Unlimited. */
export function resultsByDate() {
  const games = allGames();
  const replays = Object.entries(games[UNLIMITED] ?? {}).sort(([, a], [, b]) => a.at - b.at);
  /** @type {Map<string, import("#web/common/records.js").Entry[]>} */
  const results = new Map();
  for (const [key, entry] of [...Object.entries(games.price ?? {}), ...replays]) {
    const date = key.slice(0, 10);
    if (entry.status !== "playing") results.set(date, [...(results.get(date) ?? []), entry]);
  }
  return results;
}

// Daily Devil's pinned levels, and ways to read and lengthen their tapes.
import levels from "./levels.json" with { type: "json" };

export const LEVELS = levels;
export const FIRST = levels.find(({ date }) => date === "2026-10-27");

/** @type {(date: string, time?: string) => string} */
export const at = (date, time = "12:00:00") => `${date}T${time}.000Z`;

/** The same life, made `ticks` long by a hop on the spot and a wait before it. */
export const stretched = (/** @type {string} */ tape, /** @type {number} */ ticks) =>
  `N1n${ticks - ticksOf(tape) - 1}${tape}`;

/** @param {string} tape */
export const runsOf = (tape) =>
  [...tape.matchAll(/(\D)(\d+)/g)].map(([, letter, ticks]) => ({ letter, ticks: Number(ticks) }));

/** @param {string} tape */
export const ticksOf = (tape) => runsOf(tape).reduce((sum, { ticks }) => sum + ticks, 0);

/** Replay costs most beside sprung traps, and this level has two that loop. */
export const [COSTLIEST] = LEVELS.filter(
  ({ traps }) => traps.includes("ClosingWalls") && traps.includes("ReverseZone"),
).slice(-1);

/** A life on that level that hops about where the two meet, for as long as a life may last. */
export function longestLife() {
  const [ticks, fromJawsToPast] = [24_000, 78];
  const approach = `${COSTLIEST.clear.split("l")[0].replace(/r\d+$/, "")}r${fromJawsToPast}`;
  const hops = "N30n30".repeat(Math.floor((ticks - ticksOf(approach) - 1) / 60));
  return `${approach}${hops}N${ticks - ticksOf(approach + hops)}`;
}

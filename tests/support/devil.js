// Daily Devil's pinned levels, and ways to read and lengthen their tapes.
import levels from "../../crates/devil/tests/levels.json" with { type: "json" };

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

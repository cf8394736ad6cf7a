// The Rust engine, with its flat lists of numbers turned into objects. `games/devil/src/browser.rs` is the other half.
import init, { Life, clock, closesAt as closingOf, puzzleNumber, shareText } from "#built/devil.js";
import { epochDay } from "#web/common/clock.js";
import { siteOrigin } from "#web/common/copy.js";

export { clock, init as loadEngine };

export const [WIDTH, HEIGHT, WALL, CEILING, FLOOR] = [320, 180, 6, 28, 148];
export const TICK_MS = 1000 / 120;

const SHAPES = /** @type {const} */ ([
  "slab",
  "looseSlab",
  "mirage",
  "spikes",
  "block",
  "upperJaw",
  "lowerJaw",
  "strip",
]);
const CAUSES = /** @type {const} */ (["fell", "spiked", "crushed", "bitten"]);
export const OUTCOMES = /** @type {const} */ ([null, "died", "cleared", "timedOut"]);

/**
 * @typedef {{x: number, y: number, w: number, h: number}} Box
 * @typedef {Box & {shape: typeof SHAPES[number], age: number}} Part `age` is 0 until its trap springs
 * @typedef {ReturnType<typeof sceneOf>} Scene
 * @typedef {ReturnType<typeof deathOf>} Death
 */

/** @param {string} date */
export const newLife = (date) => new Life(epochDay(date));

/** @param {string} date */
export const closesAt = (date) => closingOf(epochDay(date));

/** 0 before the first puzzle. @param {string} date */
export const numberOf = (date) => puzzleNumber(epochDay(date));

/** @type {(date: string, deaths: number[], ticks: number) => string} */
export const shareOf = (date, deaths, ticks) =>
  shareText(epochDay(date), Uint16Array.from(deaths), ticks, siteOrigin());

/** @type {(numbers: Int32Array, size: number) => Int32Array[]} */
const rows = (numbers, size) => Array.from({ length: numbers.length / size }, (_, row) => numbers.subarray(row * size));

/** @type {(numbers: Int32Array) => Box} */
const box = ([x, y, w, h]) => ({ x, y, w, h });

/** @param {Life} life */
export function sceneOf(life) {
  const [player, door] = [life.player(), life.door()];
  const [vx, vy, grounded, tookOff, reversed] = player.subarray(4);
  return {
    ticks: life.ticks(),
    player: { ...box(player), vx, vy, grounded: !!grounded, tookOff: !!tookOff, reversed: !!reversed },
    door: { ...box(door), hopping: !!door[4] },
    pits: rows(life.pits(), 4).map(box),
    parts: rows(life.parts(), 6).map((part) => ({ ...box(part), shape: SHAPES[part[4]], age: part[5] })),
  };
}

/** @param {Life} life one that has died */
export function deathOf(life) {
  const [x, y, section, cause] = life.death();
  return { x, y, section, cause: CAUSES[cause] };
}

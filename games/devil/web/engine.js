// The Rust engine, with its flat lists of numbers turned into objects. `games/devil/src/browser.rs` is the other half.
import { TICKS_PER_SECOND } from "#built/devil-constants.js";
import init, { Life, puzzleNumber, result, tenths } from "#built/devil.js";
import { epochDay } from "#web/common/clock.js";
import { siteOrigin } from "#web/common/copy.js";
import { say, showNumber } from "#web/common/words.js";

export * from "#built/devil-constants.js";
export { init as loadEngine };

export const TICK_MS = 1000 / TICKS_PER_SECOND;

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

/** 0 before the first puzzle. @param {string} date */
export const numberOf = (date) => puzzleNumber(epochDay(date));

/** `42.3s` or `1:02.3`. @param {number} ticks */
export function clock(ticks) {
  const [minutes, rest] = [Math.floor(tenths(ticks) / 600), tenths(ticks) % 600];
  return say("devil.time", { minutes, seconds: (minutes > 0 && rest < 100 ? "0" : "") + showNumber(rest / 10, 1) });
}

/** A cleared day, as the lines to share. @param {string} date @param {number[]} deaths @param {number} ticks */
export function resultOf(date, deaths, ticks) {
  const [[squares, code], number] = [result(epochDay(date), Uint16Array.from(deaths), ticks), numberOf(date)];
  return {
    title: number ? say("devil.result.title", { number }) : say("devil.result.early_title", { date }),
    summary: say("devil.result.summary", { deaths: deaths.reduce((sum, count) => sum + count), time: clock(ticks) }),
    squares,
    link: `${siteOrigin()}/devil/r/${code}`,
  };
}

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

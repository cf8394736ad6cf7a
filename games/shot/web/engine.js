// The engine's numbers, given names. `games/shot/src/browser.rs` is the other half.
import init, * as engine from "#built/shot.js";
import { epochDay } from "#web/common/clock.js";
import { siteOrigin } from "#web/common/copy.js";

/**
 * Weights and times are in tenths.
 * @typedef {{drink: string, grind: string, flow: number, target: number}} Order
 * @typedef {{weight: number, time: number, grade: string, points: number, taste: string, advice: string}} Shot
 * @typedef {{orders: Order[], shots: Shot[], total: number, ending: {verdict: string, share: string} | null}} Played
 * @typedef {[heldMs: number, stop: number]} Pour
 */

export const STOP = { letGo: 0, slidOff: 1, interrupted: 2 };

export const loadEngine = () => init();

export function timings() {
  const [shortest = 0, longest = 0, settle = 0] = engine.timings();
  return { shortest, longest, settle };
}

/** @param {string} date */
export const closesAt = (date) => engine.closesAt(epochDay(date));

/** `key` is a daily set's date, or a free one's seed. @type {(daily: boolean, key: string, pours: Pour[]) => Played} */
export const play = (daily, key, pours) =>
  JSON.parse(engine.play(daily, daily ? epochDay(key) : Number(key), Uint32Array.from(pours.flat()), siteOrigin()));

/**
 * The machine, `elapsed` into a pour that is held for `held`.
 * @param {Order} order
 * @param {number} held
 * @param {number} elapsed
 */
export function reading(order, held, elapsed) {
  const [milligrams = 0, rate = 0, weight = 0, time = 0, onTime] = engine.reading(order.flow, held, elapsed);
  return { grams: milligrams / 1000, gramsPerSecond: rate / 1000, weight, time, onTime: !!onTime };
}

/** `36.4`. @param {number} tenths */
export const decimal = (tenths) => (tenths / 10).toFixed(1);

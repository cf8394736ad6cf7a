// The engine's numbers, given names. `games/shot/src/browser.rs` is the other half.
import init, * as engine from "#built/shot.js";
import { epochDay } from "#web/common/clock.js";
import { siteOrigin } from "#web/common/copy.js";
import { say, showNumber } from "#web/common/words.js";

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

/** `key` is a daily set's date, or a free one's seed. @type {(daily: boolean, key: string, pours: Pour[]) => Played} */
export function play(daily, key, pours) {
  const set = JSON.parse(engine.play(daily, daily ? epochDay(key) : Number(key), Uint32Array.from(pours.flat())));
  const ending = set.ending && endingOf(set.ending, set.total, daily ? key : null);
  return { ...set, orders: set.orders.map(orderInWords), shots: set.shots.map(shotInWords), ending };
}

/** @param {Order} order */
const orderInWords = (order) => ({
  ...order,
  drink: say(`shot.drink.${order.drink}`),
  grind: say(`shot.grind.${order.drink}`),
});

/** @param {{note: {taste: string, advice: string, at: number, drips: number, mark: number}}} shot */
function shotInWords({ note: { taste, advice, at, drips, mark }, ...shot }) {
  const weights = { at: decimal(at), drips: decimal(drips), mark: decimal(mark) };
  return { ...shot, taste: say(`shot.taste.${taste}`), advice: say(`shot.advice.${advice}`, weights) };
}

/** @type {(ending: {praise: string, best: number, number: number, rows: string}, total: number, date: string | null) => object} */
function endingOf({ praise, best, number, rows }, total, date) {
  const game = say("shot.name");
  const heading = date ? say("share.daily", { game, number, date }) : `${game} · ${say("shot.free")}`;
  return {
    verdict: say("shot.verdict", { total, best, praise: say(`shot.praise.${praise}`) }),
    share: `${heading}\n${rows}\n${siteOrigin()}/shot${date ? "" : "?free"}`,
  };
}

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
export const decimal = (tenths) => showNumber(tenths / 10, 1);

// Whether a player's first guesses are getting closer.
import { make } from "#web/common/dom.js";
import { entriesOf } from "#web/common/history.js";
import { say, showPercent } from "#web/common/words.js";
import { guessFigures } from "#web/guessing/figures.js";
import { columns, missOf } from "./story.js";

/** The latest games, up to this many, are compared with as many before them. */
const SPAN = 10;
const FEWEST = 3;

/** @param {number[]} misses */
const middle = (misses) => [...misses].sort((one, other) => one - other)[misses.length >> 1];

/** @param {string} game its key in the history */
function eye(game) {
  const receipts = Object.values(entriesOf(game))
    .sort((one, other) => one.at - other.at)
    .map(({ receipt }) => /** @type {any} */ (receipt));
  const misses = receipts
    .map((receipt) => Math.abs(missOf(receipt?.[1]?.[0], receipt?.[0]?.[0])))
    .filter(Number.isFinite)
    .slice(-2 * SPAN);
  if (misses.length === 0) return [];
  const count = misses.length >> 1;
  const spans = count < FEWEST ? [misses, misses] : [misses.slice(-count), misses.slice(-2 * count, -count)];
  const [now, before] = spans.map((span) => Math.round(100 * middle(span)) / 100);
  const values = {
    count,
    now: showPercent(now),
    before: showPercent(before),
    trend: now < before ? "better" : now > before ? "worse" : "same",
  };
  const heights = misses.map((miss) => Math.min(miss, 1));
  return [
    make("h3", {}, say("price.eye.heading")),
    make("p", {}, say(count < FEWEST ? "price.eye.so_far" : "price.eye.trend", values)),
    count >= FEWEST && columns(heights, misses.length - 1),
  ];
}

/** The part of `startShell`'s options that Price Check's modes share. @param {string} game */
export const priceFigures = (game) => ({
  game,
  ...guessFigures,
  details: (/** @type {import("#web/common/shell.js").Summary} */ summary) =>
    make("div", {}, guessFigures.details(summary), ...eye(game)),
});

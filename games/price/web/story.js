// What a finished game adds: how good its first guess was, and the item's note and link.
import { byId, fill, make } from "#web/common/dom.js";
import { say, showPercent } from "#web/common/words.js";

/** @import {Game} from "./board.js" */

/** With fewer other players than this, a percentage would claim too much. */
const FEW = 5;
/** The picture has a bar for each tenth of the price by which a guess was off, and the last takes all the rest. */
const BARS = 11;

/** By how much of the price a guess was off. It is negative for one that was too low. @type {(guess: number, price: number) => number} */
export const missOf = (guess, price) => (guess - price) / price;

/** @type {(miss: number, crowd: [upTo: number, count: number][]) => Node[]} */
function firstGuess(miss, crowd) {
  const percent = Math.abs(100 * miss);
  const own = crowd.find(([upTo]) => upTo >= percent - 1e-9)?.[0] ?? Infinity;
  const sum = (/** @type {(upTo: number) => boolean} */ counts) =>
    crowd.reduce((all, [upTo, count]) => all + (counts(upTo) ? count : 0), 0);
  const [others, beaten] = [sum(() => true) - 1, sum((upTo) => upTo > own)];
  const values = {
    way: miss === 0 ? "exact" : miss < 0 ? "low" : "high",
    off: showPercent(Math.max(0.01, Math.abs(miss))),
    share: showPercent(Math.floor((100 * Math.min(beaten, others)) / others) / 100),
  };
  const sentence = make(
    "p",
    {},
    say(others < FEW || beaten === 0 ? "price.first.alone" : "price.first.in_crowd", values),
  );
  const barOf = (/** @type {number} */ upTo) => Math.min(BARS - 1, Math.max(0, Math.ceil(upTo / 10) - 1));
  const heights = Array.from({ length: BARS }, (_, bar) => sum((upTo) => barOf(upTo) === bar));
  const ends = [say("price.first.exact"), `${showPercent(1)}+`].map((text) => make("span", {}, text));
  return [
    sentence,
    columns(heights, barOf(percent)),
    make("p", { className: "ends quiet", ariaHidden: "true" }, ...ends),
  ];
}

/** A small chart, which says no more than the sentence beside it. @type {(heights: number[], marked: number) => HTMLElement} */
export function columns(heights, marked) {
  const bars = heights.map((height, index) => {
    const bar = make("i", { className: index === marked ? "own" : "" });
    bar.style.height = `${100 * (height / Math.max(...heights) || +(index === marked))}%`;
    return bar;
  });
  return make("div", { className: "columns", ariaHidden: "true" }, ...bars);
}

/** A history may come from someone else's link. @param {unknown} link */
function linkTo(link) {
  const address = make("a", {
    href: /^https?:\/\//i.test(`${link}`) ? `${link}` : "",
    className: "button",
    target: "_blank",
    rel: "noopener",
  });
  return address.getAttribute("href") ? fill(address, say("price.see_it", { site: address.hostname })) : null;
}

/** @type {Game | null} */
let shown = null;
/** @type {import("#web/guessing/crowd.js").Stats | undefined} */
let stats;

/** @param {Game | null} game a finished one */
export function drawStory(game) {
  shown = game;
  byId("story").hidden = !game?.note && !game?.link;
  byId("own-score").hidden = !game;
  if (!game) return;
  fill(byId("story"), game.note && make("p", {}, game.note), linkTo(game.link));
  const crowd = (stats?.gameDate === game.puzzle.gameDate && stats.firstGuesses) || [];
  fill(byId("own-score"), ...firstGuess(missOf(game.guesses[0].guessCents, game.answer.priceCents), crowd));
}

addEventListener("crowd", (event) => {
  stats = /** @type {CustomEvent} */ (event).detail;
  drawStory(shown);
});

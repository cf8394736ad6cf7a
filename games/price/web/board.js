// The shelf, the receipt and the till. It draws what the server judged, and judges nothing.

import { byId, fill, make } from "#web/common/dom.js";
import { decimalsOf, moneyParts, say, showDate, showMoney, showNumber } from "#web/common/words.js";
import { showPhotos } from "./photo.js";
import { receiptOf } from "./receipt.js";
import { drawStory } from "./story.js";

/**
 * @typedef {import("./photo.js").Image} Image
 * @typedef {{id: number, gameDate: string, name: string, packageLabel: string | null, currency: string, image: Image | null}} Puzzle
 * @typedef {{guessCents: number, band: "win" | "close" | "far", direction: "higher" | "lower" | "none"}} Feedback
 * @typedef {import("#web/guessing/types.js").Game<Puzzle, Feedback> & Extras} Game
 * @typedef {{clues?: string[], images?: Image[], note?: string, link?: string}} Extras
 */

const LONG_NAME = 44;
/** A hidden tab paints nothing. */
const LONGEST_FRAME_MS = 100;

const amount = byId("amount", HTMLInputElement);
/** What is on the shelf, so that drawing again does not reload its photo. */
let shelved = "";

/** @type {(cents: number, puzzle: Puzzle) => string} */
const money = (cents, { currency }) => showMoney(cents, currency);

/** `0.00`, or however the currency writes nothing. @param {Puzzle} puzzle */
const zero = ({ currency }) => showNumber(0, decimalsOf(currency));

/** @param {Feedback} feedback */
const wordsFor = ({ band, direction }) => ({
  way: direction === "none" ? "" : say(`price.way.${direction}`),
  nearness: band === "far" ? "" : say(`price.band.${band}`),
});

/** @type {(puzzle: Puzzle | null, game: Game | null) => void} */
function drawItem(puzzle, game) {
  const isNewItem = JSON.stringify(puzzle) !== shelved;
  showPhotos([puzzle?.image ?? [], game?.images ?? []].flat(), { isNewItem, isOver: !!game?.answer });
  if (!isNewItem) return;
  shelved = JSON.stringify(puzzle);
  fill(byId("name"), puzzle?.name ?? say("price.empty")).className =
    (puzzle?.name.length ?? 0) > LONG_NAME ? "long" : "";
  fill(byId("package"), puzzle?.packageLabel);
}

/** @param {Puzzle | null} puzzle */
function drawHeading(puzzle) {
  byId("shop").classList.add("stocked");
  byId("receipt").hidden = !puzzle;
  if (!puzzle) return;
  fill(byId("number"), say("site.number", { number: puzzle.id }));
  fill(byId("date"), showDate(puzzle.gameDate));
  fill(byId("sign"), moneyParts(0, puzzle.currency).find((part) => part.type === "currency")?.value);
  amount.placeholder = zero(puzzle);
}

/** @param {string} text */
const clueLine = (text) => make("p", { className: "clue" }, text);

/** @type {(feedback: Feedback, puzzle: Puzzle, clue?: string) => HTMLElement} */
function line(feedback, puzzle, clue) {
  const [{ guessCents, band, direction }, { way, nearness }] = [feedback, wordsFor(feedback)];
  const marks = [nearness && make("b", {}, nearness), " ", way && make("span", { className: `way ${direction}` }, way)];
  return make(
    "li",
    { className: band },
    make("span", {}, money(guessCents, puzzle)),
    " ",
    ...marks,
    clue && " ",
    clue && clueLine(clue),
  );
}

/** @param {Game} game a finished one */
function total({ answer, winningRange, puzzle }) {
  /** @type {(className: string, name: string, value: string) => HTMLElement} */
  const sum = (className, name, value) =>
    make("p", { className }, make("span", {}, name), " ", make("span", {}, value));
  return [
    sum("sum total", say("price.price"), money(answer.priceCents, puzzle)),
    sum(
      "sum",
      say("price.winning_range"),
      say("price.range", { low: money(winningRange.minCents, puzzle), high: money(winningRange.maxCents, puzzle) }),
    ),
    make("div", { className: "barcode" }),
  ];
}

/** @type {import("#web/guessing/types.js").Board} */
export const board = {
  /** @param {Puzzle | null} puzzle @param {Game | null} game */
  draw(puzzle, game, fresh) {
    drawItem(puzzle, game);
    drawHeading(puzzle);
    const clues = [...(game?.clues ?? [])];
    const lines =
      game?.guesses.map((feedback) => line(feedback, game.puzzle, feedback.band === "win" ? "" : clues.shift())) ?? [];
    const finished = game?.answer ? game : null;
    byId("prompt").hidden = lines.length > 0;
    byId("receipt").classList.toggle("torn", !!finished);
    byId("receipt").classList.toggle("printing", fresh);
    fill(byId("lines"), ...lines);
    fill(byId("total"), ...(finished ? [...clues.map(clueLine), ...total(finished)] : [])).hidden = !finished;
    drawStory(finished);
    const hidden = decimalsOf(puzzle?.currency ?? "") > 0 ? showNumber(0, 2) : "000";
    fill(byId("tag"), finished ? money(finished.answer.priceCents, finished.puzzle) : hidden.replace(/\p{N}/gu, "?"));
    fill(byId("left"), say("guessing.left", { count: game?.remainingGuesses ?? 6 }));
  },

  /** A browser takes a while to write its first date and amount, so the item is painted before them. */
  async introduce(puzzle) {
    if (shelved) return;
    drawItem(puzzle, null);
    await new Promise((resolve) => {
      requestAnimationFrame(() => setTimeout(resolve));
      setTimeout(resolve, LONGEST_FRAME_MS);
    });
  },

  read: () => amount.value,

  receipt: receiptOf,

  ready() {
    amount.value = "";
    amount.focus({ preventScroll: true });
    byId("guess").scrollIntoView({ block: "nearest" });
  },

  /** @param {Game} game */
  describe({ guesses, puzzle, answer, clues, images }) {
    const last = guesses
      .slice(-1)
      .map((feedback) => [money(feedback.guessCents, puzzle), ...Object.values(wordsFor(feedback))]);
    const price = answer && say("price.the_price_is", { price: money(answer.priceCents, puzzle) });
    const [clue, photo] = [clues, images].map((list) => !answer && list?.[guesses.length - 1]);
    const news = [
      photo && say("price.new_photo"),
      clue && say("price.clue", { clue: `${clue}`.replace(/[.。]$/, "") }),
    ];
    return `${[...last.flat(), ...news, price].filter(Boolean).join(". ")}.`;
  },

  verdict: ({ status, guesses }) => (status === "won" ? say(`price.won.${guesses.length}`) : say("price.lost")),

  /** @param {Game} game */
  accepts: ({ puzzle, answer, winningRange, guesses, clues = [], images = [] }) =>
    [clues, images].every(Array.isArray) &&
    (!answer || guesses.length > 0) &&
    /^[A-Z]{3}$/.test(puzzle.currency) &&
    typeof puzzle.name === "string" &&
    !answer === !winningRange,
};

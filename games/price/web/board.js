// The shelf, the receipt and the till. It draws what the server judged, and judges nothing.
import { showDate } from "#web/common/clock.js";
import { byId, counted, fill, make } from "#web/common/dom.js";
import { showPhoto } from "./photo.js";
import { receiptOf } from "./receipt.js";

/**
 * @typedef {import("./photo.js").Image} Image
 * @typedef {{id: number, gameDate: string, name: string, packageLabel: string | null, currency: string, image: Image | null}} Puzzle
 * @typedef {{guessCents: number, band: "win" | "close" | "far", direction: "higher" | "lower" | "none"}} Feedback
 * @typedef {import("#web/guessing/types.js").Game<Puzzle, Feedback>} Game
 */

const WORDS = { win: "Win", close: "Close", far: "", higher: "Higher", lower: "Lower", none: "" };
const PRAISE = [
  "First try. Uncanny!",
  "Got it in two!",
  "Got it in three!",
  "Got it in four.",
  "Got it in five.",
  "Last guess. Phew!",
];
const LONG_NAME = 44;

const amount = byId("amount", HTMLInputElement);
/** What is on the shelf, so that drawing again does not reload its photo. */
let shelved = "";

/** @param {string} currency */
const formatter = (currency) => new Intl.NumberFormat("en", { style: "currency", currency, minimumFractionDigits: 2 });

/** @type {(cents: number, puzzle: Puzzle) => string} */
const money = (cents, { currency }) => formatter(currency).format(cents / 100);

/** @param {Puzzle | null} puzzle */
function drawItem(puzzle) {
  if (JSON.stringify(puzzle) === shelved) return;
  shelved = JSON.stringify(puzzle);
  showPhoto(puzzle?.image ?? null);
  fill(byId("name"), puzzle?.name ?? "The shelf is empty").className =
    (puzzle?.name.length ?? 0) > LONG_NAME ? "long" : "";
  byId("shop").classList.add("stocked");
  fill(byId("package"), puzzle?.packageLabel);
  byId("receipt").hidden = !puzzle;
  if (!puzzle) return;
  fill(byId("number"), `No. ${puzzle.id}`);
  fill(byId("date"), showDate(puzzle.gameDate));
  fill(
    byId("sign"),
    formatter(puzzle.currency)
      .formatToParts(0)
      .find((part) => part.type === "currency")?.value,
  );
}

/** @type {(feedback: Feedback, puzzle: Puzzle) => HTMLElement} */
const line = ({ guessCents, band, direction }, puzzle) =>
  make(
    "li",
    { className: band },
    make("span", {}, money(guessCents, puzzle)),
    " ",
    band !== "far" && make("b", {}, WORDS[band]),
    " ",
    band !== "win" && make("span", { className: `way ${direction}` }, WORDS[direction]),
  );

/** @param {Game} game a finished one */
function total({ answer, winningRange, puzzle }) {
  /** @type {(className: string, name: string, value: string) => HTMLElement} */
  const sum = (className, name, value) =>
    make("p", { className }, make("span", {}, name), " ", make("span", {}, value));
  return [
    sum("sum total", "Price", money(answer.priceCents, puzzle)),
    sum("sum", "Winning range", `${money(winningRange.minCents, puzzle)} to ${money(winningRange.maxCents, puzzle)}`),
    make("div", { className: "barcode" }),
  ];
}

/** @type {import("#web/guessing/types.js").Board} */
export const board = {
  /** @param {Puzzle | null} puzzle @param {Game | null} game */
  draw(puzzle, game, fresh) {
    drawItem(puzzle);
    const lines = game?.guesses.map((feedback) => line(feedback, game.puzzle)) ?? [];
    const finished = game?.answer ? game : null;
    byId("prompt").hidden = lines.length > 0;
    byId("receipt").classList.toggle("torn", !!finished);
    byId("receipt").classList.toggle("printing", fresh);
    fill(byId("lines"), ...lines);
    fill(byId("total"), ...(finished ? total(finished) : [])).hidden = !finished;
    fill(byId("tag"), finished ? money(finished.answer.priceCents, finished.puzzle) : "?.??");
    fill(byId("left"), `${counted(game?.remainingGuesses ?? 6, "guess", "guesses")} left`);
  },

  read: () => amount.value,

  receipt: receiptOf,

  ready() {
    amount.value = "";
    amount.focus({ preventScroll: true });
    byId("guess").scrollIntoView({ block: "nearest" });
  },

  /** @param {Game} game */
  describe({ guesses, puzzle, answer }) {
    const last = guesses
      .slice(-1)
      .map(({ guessCents, band, direction }) => [money(guessCents, puzzle), WORDS[direction], WORDS[band]]);
    return `${[...last.flat(), answer && `The price is ${money(answer.priceCents, puzzle)}`].filter(Boolean).join(". ")}.`;
  },

  verdict: ({ status, guesses }) => (status === "won" ? (PRAISE[guesses.length - 1] ?? "") : "Out of guesses."),

  /** @param {Game} game */
  accepts: ({ puzzle, answer, winningRange }) =>
    /^[A-Z]{3}$/.test(puzzle.currency) && typeof puzzle.name === "string" && !answer === !winningRange,
};

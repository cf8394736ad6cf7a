// The gauge, the slate and the dials. It draws what was judged, and judges nothing.
import { showDate } from "#web/common/clock.js";
import { byId, counted, fill, make } from "#web/common/dom.js";
import { isObject } from "#web/common/records.js";
import { FIELDS, ratioOf, readDials, recipeOf, setDials } from "./dials.js";

/**
 * @typedef {import("./dials.js").Recipe} Recipe
 * @typedef {{id?: number, gameDate: string}} Puzzle
 * @typedef {{guess: number, band: "exact" | "close" | "far", direction: "higher" | "lower" | "none"}} Mark
 * @typedef {Record<keyof Recipe, Mark> & {hint: {ratio: number, text: string} | null}} Feedback
 * @typedef {import("#web/guessing/types.js").Game<Puzzle, Feedback>} Game
 */

const TRIES = 6;
const UNITS = { dose: "g", yield: "g", time: "s" };
const PRAISE = [
  "First shot. What a palate!",
  "Dialled in with two shots!",
  "Dialled in with three shots!",
  "Dialled in with four shots.",
  "Dialled in with five shots.",
  "The last of the beans. Phew!",
];
const OPENING = byId("hint").textContent;

/** The guess that the dials were last turned to, so that drawing again leaves the player's changes alone. */
let dialled = "";

/** @param {Feedback} feedback */
const guessOf = (feedback) => recipeOf((field) => feedback[field].guess);

/** @param {Mark} mark */
const inWords = ({ band, direction }) => (band === "exact" ? band : `${band}, go ${direction}`);

/** @param {string} text */
const unseen = (text) => make("span", { className: "unseen" }, text);

/** @param {Recipe} recipe */
const spelled = (recipe) => `${recipe.dose} g in, ${recipe.yield} g out, ${recipe.time} s`;

/** @param {Feedback} feedback */
function row(feedback) {
  const cells = FIELDS.map((field) => {
    const mark = feedback[field];
    const figure = [`${mark.guess}`, make("small", {}, ` ${UNITS[field]}`), unseen(`, ${inWords(mark)}`)];
    return make("td", { className: `${mark.band} ${mark.direction}` }, ...figure);
  });
  const steps = feedback.hint?.ratio ?? 0;
  const arrows = Array.from({ length: Math.min(Math.abs(steps), 3) }, () => make("i"));
  const way = make("span", { className: `steps ${["lower", "none", "higher"][Math.sign(steps) + 1]}` }, ...arrows);
  return make(
    "tr",
    {},
    ...cells,
    make("td", { className: "ratio" }, ratioOf(guessOf(feedback)), way, unseen(` ${feedback.hint?.text ?? ""}`)),
  );
}

const blankRow = () =>
  make("tr", { className: "blank", ariaHidden: "true" }, ...[...FIELDS, "ratio"].map(() => make("td")));

/** @param {Game | null} game */
function drawTasting(game) {
  const last = game?.guesses.at(-1);
  // The needle shows the shot, so it leans away from where the ratio should go.
  byId("bar").style.setProperty("--lean", last ? `${-(last.hint?.ratio ?? 0)}` : null);
  byId("bar").classList.toggle("finished", !!game?.answer);
  if (!game?.answer) return fill(byId("hint"), last?.hint?.text ?? OPENING);
  const figures = FIELDS.map((field) => `${game.answer[field]}\u00a0${UNITS[field]}`).join(" · ");
  return fill(byId("hint"), "The recipe is ", make("b", {}, figures), ` at a ratio of ${ratioOf(game.answer)}`);
}

/** @param {Puzzle | null} puzzle @param {Game | null} game */
function drawDials(puzzle, game) {
  const last = game?.guesses.at(-1);
  const state = JSON.stringify([puzzle, last]);
  if (state !== dialled) setDials(last && guessOf(last));
  dialled = state;
  fill(byId("left"), `${counted(game?.remainingGuesses ?? TRIES, "try", "tries")} left`);
}

/** @param {"daily" | "practice"} mode @returns {import("#web/guessing/types.js").Board} */
export const boardFor = (mode) => ({
  /** @param {Puzzle | null} puzzle @param {Game | null} game */
  draw(puzzle, game, fresh) {
    const edition = puzzle && (mode === "daily" ? `No. ${puzzle.id} · ${showDate(puzzle.gameDate)}` : "Practice");
    fill(byId("edition"), edition ?? "Closed for now");
    const rows = game?.guesses.map(row) ?? [];
    rows.at(-1)?.classList.toggle("fresh", fresh);
    const blanks = puzzle && !game?.answer ? TRIES - rows.length : 0;
    fill(byId("log"), ...rows, ...Array.from({ length: blanks }, blankRow));
    byId("slate").hidden = !puzzle;
    drawTasting(game);
    if (!puzzle) fill(byId("hint"), mode === "daily" && "Practice is open, and needs no connection.");
    drawDials(puzzle, game);
  },

  read: readDials,

  /** The dials stay where they are, as the next shot is an adjustment of this one. */
  ready: () => byId("guess").scrollIntoView({ block: "nearest" }),

  /** @param {Game} game */
  describe({ guesses, answer }) {
    const marks = guesses
      .slice(-1)
      .flatMap((last) => FIELDS.map((field) => `${field} ${last[field].guess}: ${inWords(last[field])}.`));
    return [...marks, answer ? `The recipe is ${spelled(answer)}.` : guesses.at(-1)?.hint?.text].join(" ");
  },

  verdict: ({ status, guesses }) => (status === "won" ? (PRAISE[guesses.length - 1] ?? "") : "Out of beans."),

  /** @param {Game} game */
  accepts: ({ guesses }) =>
    guesses.length <= TRIES && guesses.every((feedback) => FIELDS.every((field) => isObject(feedback[field]))),
});

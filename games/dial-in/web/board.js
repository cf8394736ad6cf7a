// The gauge, the slate and the dials. It draws what was judged, and judges nothing.

import { byId, fill, make } from "#web/common/dom.js";
import { isObject } from "#web/common/records.js";
import { around, say, showDate } from "#web/common/words.js";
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

/** The guess that the dials were last turned to, so that drawing again leaves the player's changes alone. */
let dialled = "";

/** @param {Feedback} feedback */
const guessOf = (feedback) => recipeOf((field) => feedback[field].guess);

/** @param {Mark} mark */
const inWords = ({ band, direction }) =>
  say("dial-in.mark", { band, way: direction !== "none" && say(`dial-in.way.${direction}`) });

/** @param {string} text */
const unseen = (text) => make("span", { className: "unseen" }, text);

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
  if (!game?.answer) return fill(byId("hint"), last?.hint?.text ?? say("dial-in.opening"));
  const figures = FIELDS.map((field) => `${game.answer[field]}\u00a0${UNITS[field]}`).join(" · ");
  const ratio = ratioOf(game.answer);
  return fill(byId("hint"), ...around((figures) => say("dial-in.recipe", { figures, ratio }), make("b", {}, figures)));
}

/** @param {Puzzle | null} puzzle @param {Game | null} game */
function drawDials(puzzle, game) {
  const last = game?.guesses.at(-1);
  const state = JSON.stringify([puzzle, last]);
  if (state !== dialled) setDials(last && guessOf(last));
  dialled = state;
  fill(byId("left"), say("dial-in.left", { count: game?.remainingGuesses ?? TRIES }));
}

/** @param {"daily" | "practice"} mode @returns {import("#web/guessing/types.js").Board} */
export const boardFor = (mode) => ({
  /** @param {Puzzle | null} puzzle @param {Game | null} game */
  draw(puzzle, game, fresh) {
    const edition =
      puzzle &&
      (mode === "daily"
        ? `${say("site.number", { number: puzzle.id })} · ${showDate(puzzle.gameDate)}`
        : say("dial-in.practice"));
    fill(byId("edition"), edition ?? say("site.closed"));
    const rows = game?.guesses.map(row) ?? [];
    rows.at(-1)?.classList.toggle("fresh", fresh);
    const blanks = puzzle && !game?.answer ? TRIES - rows.length : 0;
    fill(byId("log"), ...rows, ...Array.from({ length: blanks }, blankRow));
    byId("slate").hidden = !puzzle;
    drawTasting(game);
    if (!puzzle) fill(byId("hint"), mode === "daily" && say("dial-in.practice_is_open"));
    drawDials(puzzle, game);
  },

  read: readDials,

  /** The dials stay where they are, as the next shot is an adjustment of this one. */
  ready: () => byId("guess").scrollIntoView({ block: "nearest" }),

  /** @param {Game} game */
  describe({ guesses, answer }) {
    const marks = guesses
      .slice(-1)
      .flatMap((last) =>
        FIELDS.map(
          (field) => `${say(`dial-in.spoken.${field}`, { value: last[field].guess })}: ${inWords(last[field])}.`,
        ),
      );
    return [...marks, answer ? say("dial-in.recipe_spoken", answer) : guesses.at(-1)?.hint?.text].join(" ");
  },

  verdict: ({ status, guesses }) => (status === "won" ? say(`dial-in.won.${guesses.length}`) : say("dial-in.lost")),

  /** @param {Game} game */
  accepts: ({ guesses }) =>
    guesses.length <= TRIES && guesses.every((feedback) => FIELDS.every((field) => isObject(feedback[field]))),
});

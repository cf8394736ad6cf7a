// Statistics for a game of six guesses.
import { bars } from "../common/charts.js";
import { say, showPercent } from "../common/words.js";

/** @import {Summary} from "../common/shell.js" */

const LOST = "X";

/** @type {(wins: number[], lost: number) => [string, number][]} */
export const guessRows = (wins, lost) =>
  [...wins, lost].map((count, index) => [index < wins.length ? `${index + 1}` : LOST, count]);

/** @param {import("./types.js").AnyGame} game */
export const ownRow = (game) => (game.status === "won" ? `${game.guesses.length}` : LOST);

/** The part of `startShell`'s options that such games share. */
export const guessFigures = {
  /** @type {(summary: Summary) => [string, string]} */
  figure: ({ played, won }) => [say("guessing.win_rate"), played ? showPercent(won / played) : "–"],
  /** @param {Summary} summary */
  details({ played, won, scores }) {
    const wins = [1, 2, 3, 4, 5, 6].map((guesses) => scores.filter((score) => score === guesses).length);
    return bars(say("guessing.wins"), guessRows(wins, played - won));
  },
};

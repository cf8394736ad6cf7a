// Statistics, and what a solved board says for itself.
import { siteOrigin } from "#web/common/copy.js";
import { counted, make } from "#web/common/dom.js";
import { savedBoards, showDuration } from "./game.js";

/** @import {SudokuGame} from "./game.js" */

const solvedBoards = () => savedBoards().filter(({ status }) => status === "won");

/** @param {string} code */
export const pathOf = (code) => `/sudoku/${code}`;

/** @param {string} code */
export const linkTo = (code) => siteOrigin() + pathOf(code);

/** @param {SudokuGame} game */
export function result({ board, date, seconds, hints }) {
  const [time, help] = [showDuration(seconds), hints ? counted(hints, "hint") : "no hints"];
  return {
    verdict: `Solved in ${time} with ${help}`,
    share: `Sudoku · ${date ? `${date} UTC` : board.code}\n${board.level} in ${time}, ${help}\n${linkTo(board.code)}`,
  };
}

/** The part of `startShell`'s options that draws the statistics. @param {string[]} levels */
export const figures = (levels) => ({
  played: () => solvedBoards().length,
  /** @type {(summary: {played: number}) => [string, number]} */
  figure: ({ played }) => ["Daily boards", played],
  details() {
    const boards = solvedBoards();
    const row = (/** @type {string} */ level) => {
      const times = boards
        .filter((board) => board.level === level)
        .map(({ score }) => score ?? 0)
        .sort((a, b) => a - b);
      const shown = [times[0], times[(times.length - 1) >> 1]].map((time) => (times.length ? showDuration(time) : "–"));
      return make(
        "tr",
        {},
        make("th", { scope: "row" }, level),
        ...[`${times.length}`, ...shown].map((text) => make("td", {}, text)),
      );
    };
    const head = ["Level", "Solved", "Best", "Typical"].map((name) => make("th", { scope: "col" }, name));
    return make("table", { className: "times" }, make("tr", {}, ...head), ...levels.map(row));
  },
});

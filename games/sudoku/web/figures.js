// Statistics, and what a solved board says for itself.
import { siteOrigin } from "#web/common/copy.js";
import { make } from "#web/common/dom.js";
import { say } from "#web/common/words.js";
import { levelOf, savedBoards, showDuration } from "./game.js";

/** @import {SudokuGame} from "./game.js" */

const solvedBoards = () => savedBoards().filter(({ status }) => status === "won");

/** @param {string} code */
export const pathOf = (code) => `/sudoku/${code}`;

/** @param {string} code */
export const linkTo = (code) => siteOrigin() + pathOf(code);

/** @param {SudokuGame} game */
export function result({ board, date, seconds, hints }) {
  const values = { time: showDuration(seconds), hints, level: levelOf(board.code) };
  const heading = `${say("sudoku.name")} · ${date ? say("sudoku.share_day", { date }) : board.code}`;
  return {
    verdict: say("sudoku.verdict", values),
    share: [heading, say("sudoku.share", values), linkTo(board.code)].join("\n"),
  };
}

/** The part of `startShell`'s options that draws the statistics. @param {string[]} levels their letters */
export const figures = (levels) => ({
  played: () => solvedBoards().length,
  /** @type {(summary: {played: number}) => [string, number]} */
  figure: ({ played }) => [say("sudoku.dailies"), played],
  details() {
    const boards = solvedBoards();
    const row = (/** @type {string} */ level) => {
      const times = boards
        .filter((board) => board.code[0] === level)
        .map(({ score }) => score ?? 0)
        .sort((a, b) => a - b);
      const shown = [times[0], times[(times.length - 1) >> 1]].map((time) => (times.length ? showDuration(time) : "–"));
      return make(
        "tr",
        {},
        make("th", { scope: "row" }, levelOf(level)),
        ...[`${times.length}`, ...shown].map((text) => make("td", {}, text)),
      );
    };
    const head = [
      say("sudoku.table.level"),
      say("sudoku.table.solved"),
      say("sudoku.table.best"),
      say("sudoku.table.typical"),
    ].map((name) => make("th", { scope: "col" }, name));
    return make("table", { className: "times" }, make("tr", {}, ...head), ...levels.map(row));
  },
});

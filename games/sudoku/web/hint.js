// A hint's facts, as sentences.
import { say, showList } from "#web/common/words.js";
import { columnOf, digitsIn, rowOf } from "./cells.js";

/** @typedef {Omit<import("#built/sudoku.js").Hint, "free" | symbol>} Hint */

/** @param {number} cell */
const cellName = (cell) => say("sudoku.hints.cell", { row: rowOf(cell) + 1, column: columnOf(cell) + 1 });

/** The nine rows come first, then the columns, then the boxes. @param {number} house */
const houseName = (house) =>
  say(["sudoku.hints.row", "sudoku.hints.column", "sudoku.hints.box"][Math.floor(house / 9)], {
    number: (house % 9) + 1,
  });

/** @type {Record<string, (numbers: number[]) => string | number>} */
const KINDS = {
  digits: (digits) => showList(digits.map(String)),
  cells: (cells) => showList(cells.map(cellName)),
  either: (cells) => showList(cells.map(cellName), "disjunction"),
  houses: (houses) => showList(houses.map(houseName)),
  count: ([count]) => count,
};

/** @param {Hint} hint */
export function inWords({ kind, line, facts, verb, digits, targets }) {
  const values = facts
    .map((fact) => fact.split(" "))
    .map(([name, kind, ...numbers]) => [name, KINDS[kind](numbers.map(Number))]);
  return {
    title: say(`sudoku.hints.title.${kind}`),
    sentence: say(`sudoku.hints.why.${line}`, Object.fromEntries(values)),
    action: say(`sudoku.hints.action.${verb}`, {
      digits: KINDS.digits(digitsIn(digits)),
      cells: KINDS.cells([...targets]),
    }),
  };
}

// Draws the board, for the eye and for a screen reader.
import { peers } from "#built/sudoku.js";
import { byId, fill, make } from "#web/common/dom.js";
import { say } from "#web/common/words.js";
import { CELLS, DIGITS, columnOf, digitsIn, maskOf, rowOf } from "./cells.js";

/**
 * @import {SudokuGame} from "./game.js"
 * @import {Hint} from "./hint.js"
 * @typedef {{selected: number | null, lit: number, hint: Hint | null}} View `lit` is the digit to highlight, or 0
 */

export const cellElements = [...byId("grid").querySelectorAll("td")];
/** What each cell holds, so that a move rebuilds only the cells that it changed. @type {string[]} */
const drawn = [];

/** @param {SudokuGame} game @param {View} view */
export function drawGrid({ board, solved }, view) {
  const { digits, givens } = board;
  const [notes, clashes] = [view.hint?.notes ?? board.notes(), board.clashes()];
  const near = view.hint || view.selected === null ? new Uint8Array() : peers(view.selected);
  byId("grid").classList.toggle("hinting", !!view.hint);
  for (const cell of CELLS) {
    const states = { given: givens[cell] !== "0", clash: clashes.includes(cell), peer: near.includes(cell) };
    drawCell(cell, Number(digits[cell]), notes[cell], states, view);
    cellElements[cell].ariaReadOnly = `${states.given || solved}`;
  }
}

/** @type {(cell: number, digit: number, notes: number, own: Record<string, boolean>, view: View) => void} */
function drawCell(cell, digit, notes, own, { selected, lit, hint }) {
  const states = {
    ...own,
    same: !hint && digit > 0 && digit === lit,
    area: hint?.area.includes(cell),
    pattern: hint?.pattern.includes(cell),
    target: hint?.targets.includes(cell),
    wrong: hint?.verb === "erase" && hint.targets.includes(cell),
  };
  const marked = hint ? (states.pattern ? hint.patternDigits : 0) : maskOf(lit);
  const struck = states.target && hint?.verb === "remove" ? hint.digits : 0;
  const note = (/** @type {number} */ noted) => {
    const mask = notes & maskOf(noted);
    return make("i", { className: mask & struck ? "struck" : mask & marked ? "marked" : "" }, mask > 0 && `${noted} `);
  };

  const element = cellElements[cell];
  element.className = Object.entries(states)
    .flatMap(([name, holds]) => (holds ? name : []))
    .join(" ");
  element.tabIndex = cell === (selected ?? 0) ? 0 : -1;
  element.ariaSelected = `${cell === selected}`;
  const parts = [
    digit || say("sudoku.spoken.empty"),
    own.given && say("sudoku.spoken.given"),
    own.clash && say("sudoku.spoken.clash"),
    notes && say("sudoku.spoken.notes", { digits: digitsIn(notes).join(" ") }),
  ];
  element.ariaLabel = `${say("sudoku.spoken.place", { row: rowOf(cell) + 1, column: columnOf(cell) + 1 })}: ${parts.filter(Boolean).join(", ")}`;
  const content = `${[digit, notes, notes & marked, notes & struck]}`;
  if (drawn[cell] === content) return;
  drawn[cell] = content;
  fill(element, digit ? make("b", {}, `${digit}`) : notes > 0 && make("span", {}, ...DIGITS.map(note)));
}

/**
 * Sends a ripple out from `origin`, through the houses that it has just completed or a whole solved board.
 * @param {number} origin
 * @param {SudokuGame} game
 */
export function celebrate(origin, { board, solved }) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const cell of solved ? CELLS : board.completed(origin)) {
    const distance = Math.hypot(rowOf(cell) - rowOf(origin), columnOf(cell) - columnOf(origin));
    cellElements[cell].animate([{ backgroundColor: "var(--ripple)", offset: 0.35 }], {
      duration: 520,
      delay: distance * 45,
    });
  }
}

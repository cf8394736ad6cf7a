// Touch, mouse and keyboard.
import { byId } from "../common/dom.js";
import { DIGITS, columnOf, rowOf } from "./cells.js";
import { cellElements } from "./grid.js";

/** @import {Table} from "./table.js" */

/**
 * Where each key takes the selection from a row and column.
 * @type {Record<string, (row: number, column: number) => number[]>}
 */
const STEPS = {
  ArrowUp: (row, column) => [row + 8, column],
  ArrowDown: (row, column) => [row + 1, column],
  ArrowLeft: (row, column) => [row, column + 8],
  ArrowRight: (row, column) => [row, column + 1],
  Home: (row) => [row, 0],
  End: (row) => [row, 8],
};

/** @param {Table} table */
export function connect(table) {
  cellElements.forEach((element, cell) => {
    element.onfocus = () => table.view.selected === cell || table.select(cell);
    element.onpointerdown = () => table.select(cell);
  });
  for (const digit of DIGITS) byId(`key-${digit}`).onclick = () => table.enter(digit);
  byId("undo").onclick = () => table.undo();
  byId("redo").onclick = () => table.redo();
  byId("erase").onclick = () => table.erase();
  byId("notes").onclick = () => table.toggleNoting();
  byId("automatic").onclick = () => table.toggleAutomatic();
  byId("hint").onclick = byId("follow").onclick = () => table.hint();
  byId("close-hint").onclick = () => table.closeHint();
  byId("pause").onclick = byId("resume").onclick = () => table.togglePause();
  byId("restart").onclick = () => {
    byId("boards", HTMLDialogElement).close();
    table.restart();
  };

  document.addEventListener("keydown", (event) => {
    const inGame = event.target === document.body || byId("sudoku").contains(/** @type {Node} */ (event.target));
    const action = inGame && !event.altKey && !table.game.solved && actionOf(event, table);
    if (!action) return;
    event.preventDefault();
    action();
  });
}

/** @type {(event: KeyboardEvent, table: Table) => (() => unknown) | undefined} */
function actionOf({ key, code, shiftKey, ctrlKey, metaKey }, table) {
  if (ctrlKey || metaKey) {
    return { z: () => (shiftKey ? table.redo() : table.undo()), y: () => table.redo() }[key.toLowerCase()];
  }
  if (key in STEPS) {
    const { selected } = table.view;
    const [row, column] = selected === null ? [0, 0] : STEPS[key](rowOf(selected), columnOf(selected));
    return () => cellElements[(row % 9) * 9 + (column % 9)].focus();
  }
  // Some layouts need Shift to type a digit, so Shift makes a note only where it gives another character.
  if (/^[1-9]$/.test(key)) return () => table.enter(Number(key));
  if (/^Digit[1-9]$/.test(code)) return () => table.enter(Number(code.at(-1)), shiftKey !== table.noting);
  if (["Backspace", "Delete", "0"].includes(key)) return () => table.erase();
  return {
    n: () => table.toggleNoting(),
    a: () => table.toggleAutomatic(),
    h: () => table.hint(),
    p: () => table.togglePause(),
    escape: () => table.closeHint(),
  }[key.toLowerCase()];
}

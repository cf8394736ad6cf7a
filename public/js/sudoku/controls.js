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
  byId("hint").onclick = () => table.showHint();
  byId("follow").onclick = () => table.followHint();
  byId("close-hint").onclick = () => table.closeHint();
  byId("pause").onclick = byId("resume").onclick = () => table.togglePause();
  byId("restart").onclick = () => {
    byId("boards", HTMLDialogElement).close();
    table.restart();
  };

  document.addEventListener("keydown", (event) => {
    const inGame = !document.querySelector("dialog[open]");
    const action = inGame && !event.altKey && !table.game.solved && actionOf(event, table);
    if (!action) return;
    event.preventDefault();
    action();
  });
}

/** @type {(event: KeyboardEvent, table: Table) => (() => unknown) | undefined} */
function actionOf(event, table) {
  const { key, code, shiftKey, ctrlKey, metaKey } = event;
  // A layout with no Latin letters is read by the places of its keys.
  const name = (/^[ -~]+$/.test(key) ? key : code.replace("Key", "")).toLowerCase();
  if (ctrlKey || metaKey) return { z: () => (shiftKey ? table.redo() : table.undo()), y: () => table.redo() }[name];

  const place = Number(/^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1]);
  const isDigit = /^[1-9]$/.test(key);
  const isPad = code.startsWith("Numpad");
  // Windows hides a Shift that is held with the number pad, and only turns the digit into an arrow.
  const shifted = shiftKey || (isPad && !isDigit && event.getModifierState("NumLock"));
  // Some layouts need Shift to type a digit on the top row, so there it makes a note only if it gives another character.
  if (isDigit && !isPad) return () => table.enter(Number(key));
  if (place && (!isPad || isDigit || shifted)) return () => table.enter(place, shifted !== table.noting);

  if (key in STEPS) {
    const { selected } = table.view;
    const [row, column] = selected === null ? [0, 0] : STEPS[key](rowOf(selected), columnOf(selected));
    return () => cellElements[(row % 9) * 9 + (column % 9)].focus();
  }
  if (["Backspace", "Delete", "0"].includes(key)) return () => table.erase();
  if (event.repeat) return undefined;
  return {
    n: () => table.toggleNoting(),
    a: () => table.toggleAutomatic(),
    h: () => (table.view.hint ? table.followHint() : table.showHint()),
    p: () => table.togglePause(),
    escape: () => table.closeHint(),
  }[name];
}

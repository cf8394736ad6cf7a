// Touch, mouse and keyboard.
import { byId } from "#web/common/dom.js";
import { DIGITS, columnOf, rowOf } from "./cells.js";
import { cellElements } from "./grid.js";

/** @import {Controller} from "./controller.js" */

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

/** @param {Controller} controller */
export function connect(controller) {
  cellElements.forEach((element, cell) => {
    element.onfocus = () => controller.view.selected === cell || controller.select(cell);
    element.onpointerdown = () => controller.select(cell);
  });
  for (const digit of DIGITS) byId(`key-${digit}`).onclick = () => controller.enter(digit);
  byId("undo").onclick = () => controller.undo();
  byId("redo").onclick = () => controller.redo();
  byId("erase").onclick = () => controller.erase();
  byId("notes").onclick = () => controller.toggleNoting();
  byId("automatic").onclick = () => controller.toggleAutomatic();
  byId("hint").onclick = () => controller.showHint();
  byId("follow").onclick = () => controller.followHint();
  byId("close-hint").onclick = () => controller.closeHint();
  byId("pause").onclick = byId("resume").onclick = () => controller.togglePause();
  byId("restart").onclick = () => {
    byId("boards", HTMLDialogElement).close();
    controller.restart();
  };

  document.addEventListener("keydown", (event) => {
    const inGame = !document.querySelector("dialog[open]");
    const action = inGame && !event.altKey && !controller.game.solved && actionOf(event, controller);
    if (!action) return;
    event.preventDefault();
    action();
  });
}

/** @type {(event: KeyboardEvent, controller: Controller) => (() => unknown) | undefined} */
function actionOf(event, controller) {
  const { key, code, shiftKey, ctrlKey, metaKey } = event;
  // A layout with no Latin letters is read by the places of its keys.
  const name = (/^[ -~]+$/.test(key) ? key : code.replace("Key", "")).toLowerCase();
  if (ctrlKey || metaKey)
    return { z: () => (shiftKey ? controller.redo() : controller.undo()), y: () => controller.redo() }[name];

  const place = Number(/^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1]);
  const isDigit = /^[1-9]$/.test(key);
  const isPad = code.startsWith("Numpad");
  // Windows hides a Shift that is held with the number pad, and only turns the digit into an arrow.
  const shifted = shiftKey || (isPad && !isDigit && event.getModifierState("NumLock"));
  // Some layouts need Shift to type a digit on the top row, so there it makes a note only if it gives another character.
  if (isDigit && !isPad) return () => controller.enter(Number(key));
  if (place && (!isPad || isDigit || shifted)) return () => controller.enter(place, shifted !== controller.noting);

  if (key in STEPS) {
    const { selected } = controller.view;
    const [row, column] = selected === null ? [0, 0] : STEPS[key](rowOf(selected), columnOf(selected));
    return () => cellElements[(row % 9) * 9 + (column % 9)].focus();
  }
  if (["Backspace", "Delete", "0"].includes(key)) return () => controller.erase();
  if (event.repeat) return undefined;
  return {
    n: () => controller.toggleNoting(),
    a: () => controller.toggleAutomatic(),
    h: () => (controller.view.hint ? controller.followHint() : controller.showHint()),
    p: () => controller.togglePause(),
    escape: () => controller.closeHint(),
  }[name];
}

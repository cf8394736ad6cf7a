// Draws the board, for the eye and for a screen reader.
import { byId, fill, make } from "../common/dom.js";
import { CELLS, DIGITS, HOUSES, PEERS, columnOf, digitsIn, maskOf, rowOf } from "./cells.js";

/**
 * @import {Hint} from "./engine.js"
 * @import {Game} from "./game.js"
 * @typedef {{selected: number | null, lit: number, hint: Hint | null}} View `lit` is the digit to highlight, or 0
 */

export const cellElements = [...byId("grid").querySelectorAll("td")];
/** What each cell holds, so that a move rebuilds only the cells that it changed. @type {string[]} */
const drawn = [];

/** @param {Game} game @param {View} view */
export function drawGrid(game, view) {
  byId("grid").classList.toggle("hinting", !!view.hint);
  for (const cell of CELLS) drawCell(cell, game, view);
}

/** @param {number} cell @param {Game} game @param {View} view */
function drawCell(cell, game, { selected, lit, hint }) {
  const { digit } = game.sheet.at(cell);
  const notes = digit ? 0 : shownNotes(cell, game, hint);
  const states = {
    given: game.sheet.isGiven(cell),
    clash: game.sheet.clashes(cell),
    peer: !hint && selected !== null && PEERS[selected].includes(cell),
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
  element.ariaReadOnly = `${states.given || game.solved}`;
  element.ariaLabel = describe(cell, game, notes);
  const content = `${[digit, notes, notes & marked, notes & struck]}`;
  if (drawn[cell] === content) return;
  drawn[cell] = content;
  fill(element, digit ? make("b", {}, `${digit}`) : notes > 0 && make("span", {}, ...DIGITS.map(note)));
}

/**
 * A hint that argues from candidates shows them, whatever the player has noted.
 * @type {(cell: number, game: Game, hint: Hint | null) => number}
 */
function shownNotes(cell, { sheet, automatic }, hint) {
  const lit = hint ? [...hint.area, ...hint.pattern, ...hint.targets] : [];
  const argued =
    hint?.verb === "remove" ||
    (hint?.verb === "place" && lit.some((at) => !sheet.at(at).digit && sheet.at(at).crossed));
  return automatic || (argued && lit.includes(cell)) ? sheet.candidates(cell) : sheet.at(cell).notes;
}

/** As in "Row 2, column 5: empty, notes 4 7". @param {number} cell @param {Game} game */
export function describe(cell, game, notes = shownNotes(cell, game, null)) {
  const { digit } = game.sheet.at(cell);
  const parts = [
    digit || "empty",
    game.sheet.isGiven(cell) && "given",
    game.sheet.clashes(cell) && "conflict",
    !digit && notes && `notes ${digitsIn(notes).join(" ")}`,
  ];
  return `Row ${rowOf(cell) + 1}, column ${columnOf(cell) + 1}: ${parts.filter(Boolean).join(", ")}`;
}

/**
 * Sends a ripple out from `origin`, through the houses that it has just completed or a whole solved board.
 * @param {number} origin
 * @param {Game} game
 */
export function celebrate(origin, { sheet, solved }) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const complete = HOUSES[origin].filter((house) =>
    house.every((cell) => sheet.at(cell).digit && !sheet.clashes(cell)),
  );
  for (const cell of solved ? CELLS : new Set(complete.flat())) {
    const distance = Math.hypot(rowOf(cell) - rowOf(origin), columnOf(cell) - columnOf(origin));
    cellElements[cell].animate([{ backgroundColor: "var(--ripple)", offset: 0.35 }], {
      duration: 520,
      delay: distance * 45,
    });
  }
}

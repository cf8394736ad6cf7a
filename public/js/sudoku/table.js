// The board in play: what each key and button does, and what is drawn after it.
import { everySecond, showDate } from "../common/clock.js";
import { announce, byId, fill, make, notify } from "../common/dom.js";
import { focusEnding, showEnding } from "../common/ending.js";
import { onOutsideChange } from "../common/history.js";
import { DIGITS } from "./cells.js";
import { engine } from "./engine.js";
import { showDuration } from "./game.js";
import { celebrate, cellElements, describe, drawGrid } from "./grid.js";

/** @import {Game} from "./game.js" */

/** Time spent only thinking is saved this often, in case the browser closes without warning. */
const SAVE_EVERY_SECONDS = 10;
const DAY_AND_MONTH = /** @type {const} */ ({ day: "numeric", month: "short" });

export class Table {
  /** @type {Game} */
  game;
  /** @type {import("./grid.js").View} */
  view = { selected: null, lit: 0, hint: null };
  /** Whether digits go in as notes. */
  noting = false;
  #ending;
  #hintedBoard = "";

  /** @param {Game} game @param {(game: Game) => import("../common/ending.js").Ending} ending */
  constructor(game, ending) {
    this.game = game;
    this.#ending = ending;
    onOutsideChange(() => {
      if (this.game.catchUp()) this.view.hint = null;
      this.draw();
    });
    everySecond(() => {
      this.#drawTimer();
      if (!document.hidden && !this.game.paused && this.game.seconds % SAVE_EVERY_SECONDS === 0) this.#saveTime();
    });
    document.addEventListener("visibilitychange", () => this.#saveTime());
    addEventListener("pagehide", () => this.#saveTime());
    this.draw();
  }

  /** @param {Game} game */
  open(game) {
    this.#saveTime();
    game.catchUp();
    [this.game, this.noting, this.#hintedBoard] = [game, false, ""];
    this.view = { selected: null, lit: 0, hint: null };
    this.draw();
  }

  get #playing() {
    return !this.game.solved && !this.game.paused;
  }

  /** @param {number} cell */
  select(cell) {
    Object.assign(this.view, { selected: cell, lit: this.game.sheet.at(cell).digit });
    this.draw();
  }

  /** A digit's key. With no cell to write in, it highlights that digit. @param {number} digit */
  enter(digit, asNote = this.noting) {
    const { sheet, automatic } = this.game;
    const cell = this.view.selected;
    if (cell === null || sheet.isGiven(cell) || (asNote && sheet.at(cell).digit)) {
      this.view.lit = this.view.lit === digit ? 0 : digit;
      return this.draw();
    }
    if (asNote) return this.#move(() => sheet.toggleNote(cell, digit, automatic) && cell);
    if (sheet.at(cell).digit === digit) return this.erase();
    this.#move(() => sheet.place(cell, digit) && cell);
  }

  erase() {
    const cell = this.view.selected;
    this.#move(() => cell !== null && this.game.sheet.erase(cell, this.game.automatic) && cell);
  }

  undo() {
    this.#move(() => this.game.sheet.undo());
  }

  redo() {
    this.#move(() => this.game.sheet.redo());
  }

  restart() {
    if (this.game.paused) this.togglePause();
    this.#move(() => this.game.sheet.clear() && (this.view.selected ?? 0));
  }

  toggleNoting() {
    this.noting = !this.noting;
    announce(`Notes ${this.noting ? "on" : "off"}`);
    this.draw();
  }

  toggleAutomatic() {
    if (!this.#playing) return;
    this.game.automatic = !this.game.automatic;
    announce(`Automatic notes ${this.game.automatic ? "on" : "off"}`);
    this.#commit();
  }

  togglePause() {
    if (this.game.solved) return;
    this.game.paused = !this.game.paused;
    this.view.hint = null;
    this.#commit();
    (this.game.paused ? byId("resume") : cellElements[this.view.selected ?? 0]).focus();
  }

  /** Shows a hint, or follows the one that is shown. */
  async hint() {
    const { game, view } = this;
    const shown = view.hint;
    if (shown) return this.#move(() => game.sheet.follow(shown) && shown.targets[0]);
    if (!this.#playing) return;
    const { step } = game;
    const asked = /** @type {const} */ ([`${game.sheet}`, Uint16Array.from(game.sheet.ruledOut(game.automatic))]);
    const hint = await engine.hint(game.board.code, ...asked);
    if (!hint || game !== this.game || step !== game.step) return;

    if (this.#hintedBoard !== `${asked}`) game.hints += 1;
    this.#hintedBoard = `${asked}`;
    Object.assign(view, { hint, selected: hint.targets[0] });
    fill(byId("hint-title"), hint.title);
    fill(byId("hint-sentence"), hint.sentence);
    fill(byId("follow"), hint.action);
    announce(`${hint.title}. ${hint.sentence}`);
    this.#commit();
    byId("follow").focus({ preventScroll: true });
    byId("advice").scrollIntoView({ block: "nearest" });
  }

  closeHint() {
    this.view.hint = null;
    this.draw();
  }

  /** @param {() => number | false | undefined} make changes the sheet, and returns the cell that it changed */
  #move(make) {
    const before = `${this.game.sheet}`;
    const cell = this.#playing && make();
    if (typeof cell !== "number") return;
    const { sheet, solved } = this.game;
    const { digit } = sheet.at(cell);
    const inGrid = byId("grid").contains(document.activeElement);
    this.view = { selected: cell, lit: digit, hint: null };
    this.#commit();
    if (digit && before !== `${sheet}`) celebrate(cell, this.game);
    if (solved) return focusEnding();
    if (inGrid) cellElements[cell].focus();
    announce(describe(cell, this.game));
    const full = !`${sheet}`.includes("0");
    if (full) notify("Every cell is filled, but something is wrong.", { label: "Show me", run: () => this.hint() });
  }

  #commit() {
    this.game.step += 1;
    this.game.save();
    this.game.catchUp();
    notify();
    this.draw();
  }

  #saveTime() {
    if (!this.game.solved && (this.game.step > 0 || this.game.seconds > 0)) this.game.save();
  }

  #drawTimer() {
    this.game.time(!document.hidden && !document.querySelector("dialog[open]"));
    fill(byId("timer"), showDuration(this.game.seconds));
  }

  draw() {
    const { game, view } = this;
    const { solved, paused, board, date, sheet } = game;
    const inHint = byId("advice").contains(document.activeElement);
    drawGrid(game, solved ? { selected: null, lit: 0, hint: null } : view);
    fill(byId("caption"), make("b", {}, board.level), " ", date ? showDate(date, DAY_AND_MONTH) : board.code);
    byId("sudoku").className = `sudoku ${solved ? "solved" : paused ? "paused" : view.hint ? "advised" : ""}`;
    byId("sudoku").ariaBusy = "false";
    byId("pad").inert = paused;
    byId("pad").classList.toggle("noting", this.noting);
    byId("pause").ariaLabel = paused ? "Resume" : "Pause";
    byId("notes").ariaPressed = `${this.noting}`;
    byId("automatic").ariaPressed = `${game.automatic}`;
    byId("undo").ariaDisabled = `${sheet.done.length === 0}`;
    byId("redo").ariaDisabled = `${sheet.undone.length === 0}`;
    byId("restart").hidden = solved || sheet.done.length === 0;
    for (const digit of DIGITS) drawKey(digit, `${sheet}`);
    this.#drawTimer();
    showEnding(solved ? this.#ending(game) : null);
    if (inHint && !view.hint && !solved) byId("hint").focus({ preventScroll: true });
  }
}

/** @param {number} digit @param {string} board */
function drawKey(digit, board) {
  const left = Math.max(0, 9 - [...board].filter((written) => written === `${digit}`).length);
  const key = byId(`key-${digit}`);
  key.ariaLabel = `${digit}, ${left} left`;
  key.dataset.left = `${left}`;
}

// The board in play: what each key and button does, and what is drawn after it.
import { everySecond } from "#web/common/clock.js";
import { announce, byId, fill, make } from "#web/common/dom.js";
import { focusEnding, showEnding } from "#web/common/ending.js";
import { onOutsideChange } from "#web/common/history.js";
import { notify } from "#web/common/notice.js";
import { say, showDate } from "#web/common/words.js";
import { DIGITS } from "./cells.js";
import { levelOf, showDuration } from "./game.js";
import { inWords } from "./hint.js";
import { celebrate, cellElements, drawGrid } from "./grid.js";

/** @import {SudokuGame} from "./game.js" */

/** Time spent only thinking is saved this often, in case the browser closes without warning. */
const SAVE_EVERY_SECONDS = 10;

export class Controller {
  /** @type {SudokuGame} */
  game;
  /** @type {import("./grid.js").View} */
  view = { selected: null, lit: 0, hint: null };
  /** Whether digits go in as notes. */
  noting = false;
  #ending;
  #hintedBoard = "";

  /** @param {SudokuGame} game @param {(game: SudokuGame) => import("#web/common/ending.js").Ending} ending */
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

  /** @param {SudokuGame} game */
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
  #digitAt(cell) {
    return Number(this.game.board.digits[cell]);
  }

  /** @param {number} cell */
  select(cell) {
    Object.assign(this.view, { selected: cell, lit: this.#digitAt(cell) });
    this.draw();
  }

  /** A digit's key. With no cell to write in, it highlights that digit. @param {number} digit */
  enter(digit, asNote = this.noting) {
    const { board } = this.game;
    const cell = this.view.selected;
    if (cell === null || board.givens[cell] !== "0" || (asNote && this.#digitAt(cell))) {
      this.view.lit = this.view.lit === digit ? 0 : digit;
      return this.draw();
    }
    this.#edit(() => (this.#digitAt(cell) === digit ? board.erase(cell) : board.write(cell, digit, asNote)));
  }

  erase() {
    const cell = this.view.selected;
    if (cell !== null) this.#edit(() => this.game.board.erase(cell));
  }

  undo() {
    this.#move(() => this.game.moves.undo());
  }

  redo() {
    this.#move(() => this.game.moves.redo());
  }

  restart() {
    if (this.game.paused) this.togglePause();
    this.#edit(() => this.game.board.clear());
  }

  toggleNoting() {
    this.noting = !this.noting;
    announce(say("sudoku.spoken.noting", { on: this.noting }));
    this.draw();
  }

  toggleAutomatic() {
    if (!this.#playing) return;
    this.game.board.automatic = !this.game.board.automatic;
    announce(say("sudoku.spoken.automatic", { on: this.game.board.automatic }));
    this.#commit();
  }

  togglePause() {
    if (this.game.solved) return;
    this.game.paused = !this.game.paused;
    this.view.hint = null;
    this.#commit();
    (this.game.paused ? byId("resume") : cellElements[this.view.selected ?? 0]).focus();
  }

  followHint() {
    if (this.view.hint) this.#edit(() => this.game.board.followHint());
  }

  showHint() {
    const { game, view } = this;
    const hint = /** @type {import("./hint.js").Hint | undefined} */ (
      this.#playing ? game.board.hint()?.toJSON() : undefined
    );
    if (!hint) return;
    const asked = `${game.board.bits()}`;
    if (this.#hintedBoard !== asked) game.hints += 1;
    this.#hintedBoard = asked;
    Object.assign(view, { hint, selected: hint.targets[0] });
    const { title, sentence, action } = inWords(hint);
    fill(byId("hint-title"), title);
    fill(byId("hint-sentence"), sentence);
    fill(byId("follow"), action);
    announce(`${title}. ${sentence}`);
    this.#commit();
    byId("follow").focus({ preventScroll: true });
    for (const part of ["advice", "grid"]) byId(part).scrollIntoView({ block: "nearest" });
  }

  closeHint() {
    this.view.hint = null;
    this.draw();
  }

  /** @param {() => void} edit changes the board */
  #edit(edit) {
    this.#move(() => this.game.moves.make(edit));
  }

  /** @param {() => number | undefined} make changes the board, and returns the cell that it changed */
  #move(make) {
    const before = this.game.board.digits;
    const cell = this.#playing ? make() : undefined;
    if (cell === undefined) return;
    const { board, solved } = this.game;
    const digit = this.#digitAt(cell);
    const inGrid = byId("grid").contains(document.activeElement);
    this.view = { selected: cell, lit: digit, hint: null };
    this.#commit();
    if (digit && before !== board.digits) celebrate(cell, this.game);
    if (solved) return focusEnding();
    if (inGrid) cellElements[cell].focus();
    announce(cellElements[cell].ariaLabel ?? "");
    if (board.digits.includes("0")) return;
    notify(say("sudoku.wrong"), { label: say("sudoku.show_me"), run: () => this.showHint() });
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
    const { solved, paused, board, date, moves } = game;
    const inHint = byId("advice").contains(document.activeElement);
    drawGrid(game, solved ? { selected: null, lit: 0, hint: null } : view);
    fill(byId("caption"), make("b", {}, levelOf(board.code)), " ", date ? showDate(date, "short") : board.code);
    byId("sudoku").className = `sudoku ${solved ? "solved" : paused ? "paused" : view.hint ? "advised" : ""}`;
    byId("sudoku").ariaBusy = "false";
    byId("pad").inert = paused;
    byId("pad").classList.toggle("noting", this.noting);
    byId("pause").ariaLabel = paused ? say("sudoku.resume") : say("sudoku.pause");
    byId("notes").ariaPressed = `${this.noting}`;
    byId("automatic").ariaPressed = `${board.automatic}`;
    byId("undo").ariaDisabled = `${moves.done.length === 0}`;
    byId("redo").ariaDisabled = `${moves.undone.length === 0}`;
    byId("restart").hidden = solved || moves.done.length === 0;
    for (const digit of DIGITS) drawKey(digit, board.digits);
    this.#drawTimer();
    showEnding(solved ? this.#ending(game) : null);
    if (inHint && !view.hint && !solved) byId("hint").focus({ preventScroll: true });
  }
}

/** @param {number} digit @param {string} board */
function drawKey(digit, board) {
  const left = Math.max(0, 9 - [...board].filter((written) => written === `${digit}`).length);
  const key = byId(`key-${digit}`);
  key.ariaLabel = say("sudoku.spoken.key", { digit, count: left });
  key.dataset.left = `${left}`;
}

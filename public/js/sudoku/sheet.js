// What the player has written on a board.
//
// A cell's marks pack into one number, and a move is the bits that it flips in each cell. Flipping them again takes
// the move back, so one list serves undo, redo and saving, and a saved sheet is checked by replaying it.
import { ALL_DIGITS, CELLS, PEERS, digitsIn, maskOf } from "./cells.js";

/**
 * @typedef {object} Marks
 * @property {number} digit 0 for none
 * @property {number} notes the digits that the player has noted
 * @property {number} crossed the digits crossed out of the automatic notes, by the player or by a hint
 *
 * @typedef {[cell: number, flipped: number][]} Move
 */

/** @type {(marks: Marks) => number} */
const pack = ({ digit, notes, crossed }) => digit | (notes << 4) | (crossed << 13);

/** @type {(bits: number) => Marks} */
const unpack = (bits) => ({ digit: bits & 15, notes: (bits >> 4) & ALL_DIGITS, crossed: (bits >> 13) & ALL_DIGITS });

export class Sheet {
  /** @type {Move[]} */
  done = [];
  /** @type {Move[]} */
  undone = [];
  #bits;
  #givens;

  /** @param {string} givens 81 digits */
  constructor(givens) {
    this.#givens = [...givens].map(Number);
    this.#bits = [...this.#givens];
  }

  /**
   * A saved sheet, or a clean one if what was saved does not fit these givens.
   * @param {string} givens
   * @param {{done?: any, undone?: any}} saved
   */
  static restore(givens, { done, undone }) {
    const sheet = new Sheet(givens);
    if (!Array.isArray(done) || !Array.isArray(undone)) return sheet;
    sheet.undone = [...undone, ...done.toReversed()];
    while (sheet.undone.length > 0) {
      if (!sheet.#fits(sheet.undone.at(-1))) return new Sheet(givens);
      sheet.redo();
    }
    for (let left = undone.length; left > 0; left -= 1) sheet.undo();
    return sheet;
  }

  /** @param {unknown} move */
  #fits(move) {
    const isPair = (/** @type {unknown} */ pair) => Array.isArray(pair) && pair.every(Number.isInteger);
    if (!Array.isArray(move) || move.length === 0 || !move.every(isPair)) return false;
    const fits = (/** @type {number[]} */ [cell, flipped]) =>
      this.#givens[cell] === 0 && unpack(this.#bits[cell] ^ flipped).digit <= 9;
    return new Map(move).size === move.length && move.every(fits);
  }

  /** @param {number} cell */
  at = (cell) => unpack(this.#bits[cell]);

  /** @param {number} cell */
  isGiven = (cell) => this.#givens[cell] !== 0;

  /** @param {number} cell */
  clashes = (cell) => (this.#seenFrom(cell) & maskOf(this.at(cell).digit)) !== 0;

  /** The automatic notes: what no peer holds and nobody has crossed out. @param {number} cell */
  candidates = (cell) => ALL_DIGITS & ~this.#seenFrom(cell) & ~this.at(cell).crossed;

  /** @param {number} cell */
  #seenFrom = (cell) => PEERS[cell].reduce((seen, peer) => seen | maskOf(this.at(peer).digit), 0);

  /** The board as 81 digits. */
  toString() {
    return CELLS.map((cell) => this.at(cell).digit).join("");
  }

  /**
   * What a hint may take as ruled out of each cell. Many players note only some candidates, so a digit that is not
   * noted counts only once every empty cell has notes.
   * @param {boolean} automatic
   */
  ruledOut(automatic) {
    const marks = CELLS.map(this.at);
    const complete = !automatic && marks.every(({ digit, notes }) => digit || notes);
    return marks.map(({ notes, crossed }) => (complete ? crossed | (ALL_DIGITS & ~notes) : crossed));
  }

  /** Writes a digit, and rubs it out of its peers' notes. @param {number} cell @param {number} digit */
  place(cell, digit) {
    if (this.isGiven(cell)) return false;
    return this.#edit([cell, ...PEERS[cell]], ({ notes }, at) =>
      at === cell ? { digit } : { notes: notes & ~maskOf(digit) },
    );
  }

  /** @param {number} cell @param {number} digit @param {boolean} automatic */
  toggleNote(cell, digit, automatic) {
    const mask = maskOf(digit);
    if (this.at(cell).digit || (automatic && this.#seenFrom(cell) & mask)) return false;
    return this.#edit([cell], ({ notes, crossed }) =>
      automatic
        ? { crossed: crossed ^ mask }
        : { notes: notes ^ mask, crossed: notes & mask ? crossed : crossed & ~mask },
    );
  }

  /**
   * Takes out the digit, which uncovers the notes, or else the notes.
   * @param {number} cell
   * @param {boolean} automatic
   */
  erase(cell, automatic) {
    return this.#edit([cell], ({ digit }) => (digit ? { digit: 0 } : automatic ? { crossed: 0 } : { notes: 0 }));
  }

  clear() {
    return this.#edit(CELLS, () => unpack(0));
  }

  /**
   * Does as a hint says. A cell that loses a candidate shows the rest as notes.
   * @param {import("./engine.js").Hint} hint
   */
  follow({ verb, digits, targets }) {
    if (verb === "place") return this.place(targets[0], digitsIn(digits)[0]);
    return this.#edit([...targets], ({ notes, crossed }, cell) => {
      if (verb === "erase") return { digit: 0 };
      if (verb === "restore") return { notes: notes && notes | digits, crossed: crossed & ~digits };
      return { notes: notes & ~digits || this.candidates(cell) & ~digits, crossed: crossed | digits };
    });
  }

  /** @returns {number | undefined} the cell that the move was made in */
  undo() {
    return this.#shift(this.done, this.undone);
  }

  redo() {
    return this.#shift(this.undone, this.done);
  }

  /** @param {Move[]} from @param {Move[]} to */
  #shift(from, to) {
    const move = from.pop();
    if (!move) return undefined;
    for (const [cell, flipped] of move) this.#bits[cell] ^= flipped;
    to.push(move);
    return move[0][0];
  }

  /**
   * Makes one move, and says whether it changed anything. Givens never change.
   * @param {number[]} cells
   * @param {(marks: Marks, cell: number) => Partial<Marks>} change
   */
  #edit(cells, change) {
    /** @type {Move} */
    const move = [];
    for (const cell of cells.filter((cell) => !this.isGiven(cell))) {
      const flipped = this.#bits[cell] ^ pack({ ...this.at(cell), ...change(this.at(cell), cell) });
      if (flipped) move.push([cell, flipped]);
    }
    if (move.length === 0) return false;
    this.undone = [move];
    this.redo();
    return true;
  }
}

// Undo, redo and saving.
//
// A move is the bits that it flips in each cell. Flipping them again takes the move back, so one list serves all three,
// and a saved game is checked by replaying it.

/** @typedef {[cell: number, flipped: number][]} Move */

export class Moves {
  /** @type {Move[]} */
  done = [];
  /** @type {Move[]} */
  undone = [];
  #board;

  /**
   * Lays out what was saved, or leaves the board clean if that does not fit it.
   * @param {import("#built/sudoku.js").Board} board
   * @param {{done?: any, undone?: any}} [saved]
   */
  constructor(board, { done, undone } = {}) {
    this.#board = board;
    board.clear();
    if (!Array.isArray(done) || !Array.isArray(undone)) return;
    const moves = [...done, ...[...undone].reverse()];
    if (!moves.every((move) => this.#flip(move))) {
      board.clear();
      return;
    }
    this.done = moves;
    undone.forEach(() => this.undo());
  }

  /** Says whether it was a move. @param {unknown} move */
  #flip(move) {
    const flips = (/** @type {unknown} */ pair) =>
      Array.isArray(pair) && pair.every(Number.isInteger) && this.#board.flip(pair[0], pair[1]);
    return Array.isArray(move) && move.length > 0 && move.every(flips);
  }

  /**
   * Makes what `edit` does to the board one move.
   * @param {() => void} edit
   * @returns {number | undefined} the first cell that changed
   */
  make(edit) {
    const before = this.#board.bits();
    edit();
    /** @type {Move} */
    const flips = [...this.#board.bits()].map((bits, cell) => [cell, bits ^ before[cell]]);
    const move = flips.filter(([, flipped]) => flipped);
    if (move.length === 0) return undefined;
    this.done.push(move);
    this.undone = [];
    return move[0][0];
  }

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
    this.#flip(move);
    to.push(move);
    return move[0][0];
  }
}

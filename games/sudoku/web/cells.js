// The board's shape. Cells are numbered row by row, and a set of digits is a mask with 1 as bit 0.

export const CELLS = Array.from({ length: 81 }, (_, cell) => cell);
export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** @param {number} cell */
export const rowOf = (cell) => Math.floor(cell / 9);

/** @param {number} cell */
export const columnOf = (cell) => cell % 9;

/** A digit as a set; 0 gives the empty set. @param {number} digit */
export const maskOf = (digit) => (1 << digit) >> 1;

/** @param {number} mask */
export const digitsIn = (mask) => DIGITS.filter((digit) => mask & maskOf(digit));

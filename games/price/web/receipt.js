// What is kept of a finished game for good: enough to print its receipt again, in about a hundred bytes.

/** @import {Game, Puzzle} from "./board.js" */

/** @param {Game} game */
export const receiptOf = ({ answer, winningRange, guesses }) =>
  answer && [
    [answer.priceCents, winningRange.minCents, winningRange.maxCents],
    ...guesses.map(({ guessCents, band, direction }) => [guessCents, band, direction]),
  ];

/**
 * The game that an entry's receipt tells of, unless it has none or that is damaged.
 * @param {import("#web/common/records.js").Entry} entry
 * @param {Puzzle} puzzle
 * @returns {Game | null}
 */
export function gameOf({ status, receipt }, puzzle) {
  const isLine = (/** @type {unknown} */ line) => Array.isArray(line) && Number.isFinite(line[0]);
  if (!Array.isArray(receipt) || receipt.length < 2 || !receipt.every(isLine)) return null;
  const [[priceCents, minCents, maxCents], ...lines] = receipt;
  const guesses = lines.map(([guessCents, band, direction]) => ({ guessCents, band, direction }));
  const ending = { answer: { priceCents }, winningRange: { minCents, maxCents } };
  return { token: "", puzzle, status, remainingGuesses: 0, expiresAt: "", guesses, ...ending };
}

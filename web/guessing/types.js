// The shapes that the games of six guesses share. `docs/api.md` describes them.

/**
 * @template Puzzle, Feedback
 * @typedef {object} Game
 * @property {string} token
 * @property {Puzzle} puzzle
 * @property {"playing" | "won" | "lost"} status
 * @property {number} remainingGuesses
 * @property {string} expiresAt
 * @property {Feedback[]} guesses
 * @property {any} [answer]
 * @property {any} [winningRange]
 * @property {string} [share]
 * @property {object} [stats] the day's totals, when the last guess has counted the game
 */

/** @typedef {Game<any, any>} AnyGame */

/**
 * How one game looks. The page holds `form#guess`, and the ending part.
 * @typedef {object} Board
 * @property {(puzzle: any, game: AnyGame | null, fresh: boolean) => void} draw `fresh` when the last guess is news
 * @property {(puzzle: any) => Promise<void>} [introduce] shows what it can of a first visit, before `draw`
 * @property {() => unknown} read the guess in the form, as the server takes it
 * @property {() => void} ready prepares the form for the next guess
 * @property {(game: AnyGame) => string} describe the last guess, in words
 * @property {(game: AnyGame) => string} verdict
 * @property {(game: AnyGame) => boolean} accepts whether a stored game is whole enough to draw
 * @property {(game: AnyGame) => unknown} [receipt] what to keep of a game for good, once it is finished
 */

export {};

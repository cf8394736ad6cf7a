// One board being played, and its place in the history.
import { DAY_MS, now } from "#web/common/clock.js";
import { entriesOf, save } from "#web/common/history.js";
import { isObject } from "#web/common/records.js";
import { say } from "#web/common/words.js";
import { Moves } from "./moves.js";

/** @import {Entry} from "#web/common/records.js" */

/** The history's names for daily boards, which are keyed by date, and for the rest, keyed by code. */
export const DAILY = "sudoku";
const OTHERS = "sudoku:codes";
const KEEP_UNFINISHED_MS = 60 * DAY_MS;

/** @type {(entry?: Entry) => Record<string, any>} */
const dataOf = (entry) => (isObject(entry?.data) ? entry.data : {});

/** @param {unknown} value */
const count = (value) => (typeof value === "number" && Number.isSafeInteger(value) && value > 0 ? value : 0);

/** Every board in the history, the latest first. `date` is set for a daily one. */
export function savedBoards() {
  const boards = [DAILY, OTHERS].flatMap((name) =>
    Object.entries(entriesOf(name)).map(([key, entry]) => ({
      ...entry,
      date: name === DAILY && Date.parse(key) ? key : null,
      code: String(dataOf(entry).code),

      automatic: dataOf(entry).automatic === true,
    })),
  );
  return boards.filter(({ code }) => /^[QENHX]\w{3}-\w{4}$/.test(code)).sort((a, b) => b.at - a.at);
}

/** A code's first letter is its level. @param {string} code */
export const levelOf = (code) => say(`sudoku.level.${code[0]}`);

/** `7:05`, or `1:07:05`. @param {number} seconds */
export function showDuration(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (/** @type {number} */ part) => `${part}`.padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(Math.floor(seconds) % 60)}`;
}

export class SudokuGame {
  /** Counts every change, so that of two copies the further one is kept. */
  step = 0;
  hints = 0;
  paused = false;
  #elapsedMs = 0;
  /** When the timer last started, while it runs. @type {number | null} */
  #since = null;

  /** @param {import("#built/sudoku.js").Board} board @param {string | null} date the day whose board it is, if any */
  constructor(board, date) {
    this.board = board;
    this.date = date;
    this.moves = new Moves(board);
    // A new board follows the last one played.
    board.automatic = savedBoards()[0]?.automatic ?? false;
    this.catchUp();
  }

  get solved() {
    return this.board.digits === this.board.solution;
  }

  /** How many of the board's blanks hold a digit, and how many it has. */
  get progress() {
    const [empty, blanks] = [this.board.digits, this.board.givens].map((digits) => digits.split("0").length - 1);
    return { filled: blanks - empty, blanks };
  }

  get seconds() {
    return Math.floor(this.#millis / 1000);
  }

  get #millis() {
    return Math.round(this.#elapsedMs + (this.#since === null ? 0 : performance.now() - this.#since));
  }

  /** @returns {[name: string, key: string]} */
  get #place() {
    return this.date ? [DAILY, this.date] : [OTHERS, this.board.code];
  }

  /** Runs the timer only while someone can see a board that is left to solve. @param {boolean} watched */
  time(watched) {
    this.#elapsedMs = this.#millis;
    this.#since = watched && !this.paused && !this.solved ? performance.now() : null;
  }

  /** Takes over the saved copy if it has got further, as in another tab, and says whether it had. */
  catchUp() {
    const [name, key] = this.#place;
    const entry = entriesOf(name)[key];
    if (!entry || (entry.status === "playing" && (entry.step ?? 0) < this.step)) return false;
    const data = dataOf(entry);
    const won = entry.status === "won";
    const further = won ? !this.solved : entry.step !== this.step;
    const savedMs = won ? (entry.score ?? 0) * 1000 : count(data.elapsedMs);
    [this.#elapsedMs, this.#since] = [won ? savedMs : Math.max(savedMs, this.#millis), null];
    if (!further) return false;

    this.moves = new Moves(this.board, data);
    if (won) this.board.solve();
    this.step = entry.step ?? 0;
    this.hints = count(data.hints);
    this.paused = data.paused === true;
    this.board.automatic = data.automatic === true;
    return true;
  }

  save() {
    const { board, moves, step, hints, paused } = this;
    const data = { code: board.code, level: board.level, hints, automatic: board.automatic };
    const progress = { done: moves.done, undone: moves.undone, elapsedMs: this.#millis, paused };
    save(
      ...this.#place,
      this.solved
        ? { status: "won", at: now(), score: this.seconds, data }
        : { status: "playing", at: now(), step, keepUntil: now() + KEEP_UNFINISHED_MS, data: { ...data, ...progress } },
    );
  }
}

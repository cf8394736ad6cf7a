// One board being played, and its place in the history.
import { DAY_MS, now } from "../common/clock.js";
import { entriesOf, save } from "../common/history.js";
import { isObject } from "../common/records.js";
import { Sheet } from "./sheet.js";

/** @import {Entry} from "../common/records.js" */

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
      level: String(dataOf(entry).level),
      automatic: dataOf(entry).automatic === true,
    })),
  );
  return boards.filter(({ code }) => /^\w{4}-\w{4}$/.test(code)).sort((a, b) => b.at - a.at);
}

/** `7:05`, or `1:07:05`. @param {number} seconds */
export function showDuration(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (/** @type {number} */ part) => `${part}`.padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(Math.floor(seconds) % 60)}`;
}

export class Game {
  /** Counts every change, so that of two copies the further one is kept. */
  step = 0;
  hints = 0;
  paused = false;
  /** Whether notes are automatic. A new board follows the last one played. */
  automatic = savedBoards()[0]?.automatic ?? false;
  #elapsedMs = 0;
  /** When the timer last started, while it runs. @type {number | null} */
  #since = null;

  /** @param {import("./engine.js").Board} board @param {string | null} date the day whose board it is, if any */
  constructor(board, date) {
    this.board = board;
    this.date = date;
    this.sheet = new Sheet(board.givens);
    this.catchUp();
  }

  get solved() {
    return `${this.sheet}` === this.board.solution;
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
    const { givens, solution } = this.board;
    const won = entry.status === "won";
    const further = won ? !this.solved : entry.step !== this.step;
    const savedMs = won ? (entry.score ?? 0) * 1000 : count(data.elapsedMs);
    [this.#elapsedMs, this.#since] = [won ? savedMs : Math.max(savedMs, this.#millis), null];
    if (!further) return false;

    const filled = [...solution].flatMap((digit, cell) => (givens[cell] === "0" ? [[cell, Number(digit)]] : []));
    this.sheet = Sheet.restore(givens, won ? { done: [filled], undone: [] } : data);
    this.step = entry.step ?? 0;
    this.hints = count(data.hints);
    this.paused = data.paused === true;
    this.automatic = data.automatic === true;
    return true;
  }

  save() {
    const { board, sheet, step, hints, automatic, paused } = this;
    const data = { code: board.code, level: board.level, hints, automatic };
    const progress = { done: sheet.done, undone: sheet.undone, elapsedMs: this.#millis, paused };
    save(
      ...this.#place,
      this.solved
        ? { status: "won", at: now(), score: this.seconds, data }
        : { status: "playing", at: now(), step, keepUntil: now() + KEEP_UNFINISHED_MS, data: { ...data, ...progress } },
    );
  }
}

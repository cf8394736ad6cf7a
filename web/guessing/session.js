// One game in play: its form, its calls to the server, and its entry in the history, which all tabs share.
import { setShownKey } from "../common/address.js";
import { call, refusal } from "../common/api.js";
import { DAY_MS, now } from "../common/clock.js";
import { announce, byId } from "../common/dom.js";
import { focusEnding, showEnding } from "../common/ending.js";
import { entriesOf, forget, onOutsideChange, save } from "../common/history.js";
import { notify } from "../common/notice.js";
import { announceTotals, sendOutbox } from "../common/outbox.js";
import { isObject } from "../common/records.js";
import { say } from "../common/words.js";
import { stopWaiting, waitOut } from "./rate-limit.js";

/** @import {AnyGame, Board} from "./types.js" */
/** @import {ApiError} from "../common/api.js" */

/** How long a game stays whole in the history after it expires. */
const KEEP_MS = 3 * DAY_MS;

/**
 * @typedef {object} Mode
 * @property {string | null} name its key in the history, or null to keep nothing there
 * @property {string} api where its routes are
 * @property {boolean} reported whether it is a daily game, which its first guess starts and its last counts
 * @property {(game: AnyGame) => Partial<import("../common/ending.js").Ending>} ending what a finished game offers next
 * @property {(reason: string | undefined, code: string) => void} redeal called when the game in play cannot go on
 * @property {(call: string, body: object) => Promise<AnyGame>} [judge] stands in for the server
 */

export class Session {
  /** @type {{key: string, puzzle: any, start: object} | null} */
  #deal = null;
  /** @type {AnyGame | null} */
  game = null;
  /** @type {Promise<void> | null} */
  #starting = null;
  /** Whether a guess is on its way. */
  busy = false;
  #form = byId("guess", HTMLFormElement);

  /** @param {Board} board @param {Mode} mode */
  constructor(board, mode) {
    this.board = board;
    this.mode = mode;
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      this.#guess();
    };
    onOutsideChange(() => this.#show(this.game));
  }

  /** @param {string} key */
  #entry(key) {
    return this.mode.name ? entriesOf(this.mode.name)[key] : undefined;
  }

  /** The game stored under `key`, if it is whole. @param {string} key @returns {AnyGame | null} */
  stored(key) {
    const game = /** @type {AnyGame} */ (this.#entry(key)?.data);
    const whole =
      isObject(game) &&
      typeof game.token === "string" &&
      isObject(game.puzzle) &&
      Array.isArray(game.guesses) &&
      game.guesses.every(isObject) &&
      (game.status === "playing" || (isObject(game.answer) && typeof game.share === "string"));
    return whole && this.board.accepts(game) ? game : null;
  }

  /**
   * Lays out a puzzle, with the game stored for it or else `begun`.
   * @param {string} key
   * @param {any} puzzle
   * @param {object} start the body that starts a game of it
   * @param {AnyGame} [begun]
   */
  async open(key, puzzle, start, begun) {
    [this.#deal, this.#starting] = [{ key, puzzle, start }, null];
    stopWaiting();
    setShownKey(key);
    this.#form.reset();
    const stored = this.stored(key);
    if (this.mode.name && !stored && this.#entry(key)?.status === "playing") forget(this.mode.name, key);
    if (begun) return this.#keep(begun);
    this.#show(stored);
    if (stored && (stored.status === "playing" || stored.puzzle.name !== puzzle.name)) await this.#resume(stored);
  }

  /** Shows a finished game that the history no longer holds whole. @param {AnyGame} game */
  review(game) {
    stopWaiting();
    this.#deal = { key: "", puzzle: game.puzzle, start: {} };
    this.#show(game);
  }

  /** Leaves nothing to play. */
  close() {
    stopWaiting();
    this.#deal = null;
    this.#show(null);
  }

  async start() {
    const deal = this.#deal;
    if (!deal || this.game) return;
    this.#starting ??= this.#call("start", deal.start)
      .then((game) => void (deal === this.#deal && this.#keep(game)))
      .finally(() => (this.#starting = null));
    await this.#starting;
  }

  /** Finds out now, rather than at the next guess, whether a stored game still stands. @param {AnyGame} stored */
  async #resume(stored) {
    const deal = this.#deal;
    try {
      const game = await this.#call("resume", { token: stored.token });
      if (deal === this.#deal && game.status === "playing") this.#keep(game);
    } catch (thrown) {
      const error = refusal(thrown);
      if (deal !== this.#deal || (stored.status !== "playing" && error.code !== "NO_PUZZLE")) return;
      // A free game that was left for a day is not one that the player is waiting to hear about.
      this.#abandonOn(error, error.code === "GAME_EXPIRED" && !this.mode.reported);
    }
  }

  async #guess(guess = this.board.read()) {
    const deal = this.#deal;
    if (this.busy || !deal) return;
    stopWaiting();
    this.#form.ariaBusy = `${(this.busy = true)}`;
    try {
      await (this.mode.reported ? this.#starting : this.start());
      this.#show(this.game);
      if (this.game && this.game.status !== "playing") return;
      const from = this.game ? { token: this.game.token } : deal.start;
      const { stats, ...game } = await this.#call("guess", { ...from, guess, report: this.mode.reported });
      if (deal !== this.#deal) return;
      notify();
      if (stats && this.mode.name) announceTotals(this.mode.name, stats);
      this.#keep(game, { fresh: true, isCounted: !!stats });
      this.board.ready();
      const left = game.status === "playing" ? `${say("guessing.left", { count: game.remainingGuesses })}.` : "";
      announce(`${this.board.describe(game)} ${left}`);
      if (game.status !== "playing") focusEnding();
    } catch (thrown) {
      const error = refusal(thrown);
      const retry = { label: say("guessing.send_again"), run: () => this.#guess() };
      if (error.code === "RATE_LIMITED") waitOut(error, "guessing.guess_waits", () => this.#guess(guess));
      else if (error.retryable) notify(say("guessing.not_used", { cause: error.message }), retry);
      else if (!this.#abandonOn(error)) notify(error.message);
    } finally {
      this.#form.ariaBusy = `${(this.busy = false)}`;
    }
  }

  /** Gives up a game that the server will never take again, and says whether this was one. @param {ApiError} error */
  #abandonOn({ code, message }, quietly = false) {
    const reason = {
      INVALID_TOKEN: say("guessing.restarted"),
      NO_PUZZLE: say("guessing.taken_down"),
      PUZZLE_CORRECTED: message,
      GAME_EXPIRED: say("guessing.expired"),
    }[code];
    if (!reason || !this.#deal) return false;
    if (this.mode.name) forget(this.mode.name, this.#deal.key);
    this.game = null;
    this.mode.redeal(quietly ? undefined : reason, code);
    return true;
  }

  /** @param {string} move @param {object} body @returns {Promise<AnyGame>} */
  #call(move, body) {
    return this.mode.judge?.(move, body) ?? call(`${this.mode.api}/${move}`, body);
  }

  /** @param {AnyGame} game */
  #keep(game, { fresh = false, isCounted = false } = {}) {
    if (!this.#deal) return;
    const { status, token, guesses } = game;
    const isOwed = this.mode.reported && status !== "playing" && !isCounted;
    const outbox = isOwed ? { token, calls: [{ path: `${this.mode.api}/result` }] } : undefined;
    const receipt = this.board.receipt?.(game);
    const progress = { score: guesses.length, step: guesses.length, keepUntil: Date.parse(game.expiresAt) + KEEP_MS };
    if (this.mode.name)
      save(this.mode.name, this.#deal.key, { status, at: now(), ...progress, data: game, receipt, outbox });
    this.#show(game, fresh);
    if (outbox) sendOutbox();
  }

  /** The history has the last word, as another tab may be further on. @param {AnyGame | null} own */
  #show(own, fresh = false) {
    const game = (this.game = this.#deal && (this.stored(this.#deal.key) ?? own));
    const finished = !!game && game.status !== "playing";
    this.board.draw(this.#deal?.puzzle ?? null, game, fresh);
    this.#form.hidden = finished || !this.#deal;
    showEnding(
      finished ? { verdict: this.board.verdict(game), share: game.share ?? "", ...this.mode.ending(game) } : null,
    );
  }
}

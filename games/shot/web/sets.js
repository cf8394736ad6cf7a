// Sets in the history, and which one to play. A set is stored as its pours alone, and scored afresh when shown.
import { setShownKey } from "#web/common/address.js";
import { DAY_MS, now } from "#web/common/clock.js";
import { entriesOf, forget, save, unfinishedKeys } from "#web/common/history.js";
import { dayToOpen } from "#web/common/midnight.js";
import { play } from "./engine.js";

/** @import {Pour} from "./engine.js" */

/** The keys in the history. A daily set is stored under its date, and a free one under its seed. */
export const NAMES = { daily: "shot", free: "shot-free" };

const KEEP_MS = 4 * DAY_MS;

/** @param {unknown} pour */
const isPour = (pour) => Array.isArray(pour) && pour.length === 2 && pour.every((n) => Number.isInteger(n) && n >= 0);

export class StoredSet {
  /** What this tab has poured, for when the history has no pours to give. @type {Pour[]} */
  #own = [];

  /** @param {boolean} daily @param {string} key */
  constructor(daily, key) {
    this.daily = daily;
    this.key = key;
    this.name = daily ? NAMES.daily : NAMES.free;
  }

  static today() {
    return new StoredSet(true, dayToOpen(NAMES.daily));
  }

  /** The free set under `key`, or else the one left unfinished, or a new one. @param {string} [key] */
  static free(key = unfinishedKeys(NAMES.free)[0] ?? `${Math.floor(Math.random() * 2 ** 31)}`) {
    setShownKey(key);
    return new StoredSet(false, key);
  }

  /**
   * Read afresh, as another tab may be further on. A damaged set starts again, but a finished one keeps its score.
   * @returns {Pour[]}
   */
  pours() {
    const entry = entriesOf(this.name)[this.key];
    if (Array.isArray(entry?.data) && entry.data.every(isPour)) return entry.data;
    if (entry?.status === "playing") forget(this.name, this.key);
    return this.#own;
  }

  /** @param {Pour[]} pours */
  play(pours) {
    return play(this.daily, this.key, pours);
  }

  /**
   * Finishing is winning: the streak counts days played, and the score is the points.
   * @param {Pour[]} pours
   * @param {boolean} [running] whether the last pour is still going, and will be saved again
   */
  keep(pours, running = false) {
    this.#own = pours;
    const { total, ending } = this.play(pours);
    const status = ending && !running ? "won" : "playing";
    save(this.name, this.key, {
      status,
      at: now(),
      score: total,
      step: pours.length,
      data: pours,
      keepUntil: now() + KEEP_MS,
    });
  }
}

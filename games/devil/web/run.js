// Life after life in one level, ticked 120 times a second whatever the screen's rate.
import { firstPress, inputAt } from "./controls.js";
import { OUTCOMES, TICK_MS, deathOf, newLife, sceneOf } from "./engine.js";

/** @import {Death, Scene} from "./engine.js" */

const RESPAWN_MS = 460;
/** After a longer stall, or in a hidden tab, the game waits rather than playing on unseen. */
const MAX_CATCH_UP_MS = 100;

/**
 * Each is told the time of its tick.
 * @typedef {object} Watcher
 * @property {(before: Scene, after: Scene, time: number) => void} ticked
 * @property {(death: Death, tape: string, ticks: number, time: number) => void} died
 * @property {(tape: string, ticks: number, time: number) => void} cleared
 * @property {() => void} timedOut
 */

export class Run {
  /** @type {typeof OUTCOMES[number]} */
  outcome = null;
  /** When the next tick begins. */
  #next = -Infinity;
  #life;
  #watcher;

  /** @param {string} date @param {Watcher} watcher */
  constructor(date, watcher) {
    this.date = date;
    this.#watcher = watcher;
    this.#life = newLife(date);
    this.scene = sceneOf(this.#life);
  }

  /** Plays every tick that is due by `time`. @param {number} time */
  advance(time) {
    this.#next = Math.max(this.#next, time - MAX_CATCH_UP_MS);
    if (this.outcome === "cleared") inputAt(time);
    while (this.outcome !== "cleared" && this.#next <= time) {
      if (this.outcome) this.#respawn();
      if (this.scene.ticks === 0) this.#next = firstPress(this.#next) ?? time;
      // Input is read in the middle of a tick, as far as can be from the next one.
      if (this.#next + TICK_MS / 2 > time) return;
      this.#tick(this.#next + TICK_MS / 2);
    }
  }

  end() {
    this.#life.free();
  }

  #respawn() {
    this.#life.free();
    this.#life = newLife(this.date);
    this.scene = sceneOf(this.#life);
    this.outcome = null;
  }

  /** @param {number} time */
  #tick(time) {
    const [life, before, { steer, jump }] = [this.#life, this.scene, inputAt(time)];
    this.outcome = OUTCOMES[life.step(steer, jump)];
    this.scene = sceneOf(life);
    this.#next += this.outcome ? RESPAWN_MS : TICK_MS;
    this.#watcher.ticked(before, this.scene, time);
    if (this.outcome === "died") this.#watcher.died(deathOf(life), life.tape(), life.ticks(), time);
    if (this.outcome === "cleared") this.#watcher.cleared(life.tape(), life.ticks(), time);
    if (this.outcome === "timedOut") this.#watcher.timedOut();
  }
}

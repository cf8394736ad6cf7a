// One set in play: ready, pouring, dripping, served, and round again.
//
// A running pour is saved every second as if it had been interrupted there, so not even a crash gives a second go.
import { announce, byId, fill, revealOnOpening } from "#web/common/dom.js";
import { focusEnding, showEnding } from "#web/common/ending.js";
import { onOutsideChange } from "#web/common/history.js";
import { notify } from "#web/common/notice.js";
import { say } from "#web/common/words.js";
import { drawNote, drawTicket, drawTray } from "./counter.js";
import { STOP, decimal, reading, timings } from "./engine.js";
import { watchLever } from "./lever.js";
import { drawMachine } from "./machine.js";

/** @import {Order, Pour} from "./engine.js" */
/** @import {StoredSet} from "./sets.js" */
/** @typedef {"ready" | "pouring" | "dripping" | "served"} Phase */

const SAVE_EVERY_MS = 1000;

/** A screen reader hears the weight at every so many seconds of a pour that it started. */
const SPEAK_EVERY = 2;

const lever = byId("pour", HTMLButtonElement);

export class Shift {
  /** @type {Phase} */
  phase = "ready";
  /** @type {Pour[]} */
  pours = [];
  #timings = timings();
  /** When the running pour began, on the events' clock. */
  #began = 0;
  #timer = 0;
  #frame = 0;

  /**
   * @param {StoredSet} set
   * @param {(set: StoredSet) => Partial<import("#web/common/ending.js").Ending>} onward what a finished set offers next
   */
  constructor(set, onward) {
    this.set = set;
    this.onward = onward;
    this.played = set.play([]);
    watchLever(lever, {
      press: (time, assisted) => this.#press(time, assisted),
      release: (time, stop) => this.#release(time, stop),
    });
    byId("next").onclick = () => this.#takeOrder();
    onOutsideChange(() => this.busy || this.#restore());
    lever.disabled = false;
    this.open(set);
    // Nobody can scroll while pouring, so a short screen starts with the scale and the button in view.
    if (this.phase === "ready") [lever, byId("machine")].forEach(revealOnOpening);
  }

  get busy() {
    return this.phase === "pouring" || this.phase === "dripping";
  }

  /** @param {StoredSet} set */
  open(set) {
    [this.set, this.pours, this.phase] = [set, [], "ready"];
    // A crash in the last pour leaves a whole set that was never closed.
    if (set.play(set.pours()).ending) set.keep(set.pours());
    this.#restore();
  }

  /** Opens a set that the player asked for. @param {StoredSet} set */
  begin(set) {
    this.open(set);
    if (!this.played.ending) this.#takeOrder();
  }

  /** Puts a clean cup under the spout. */
  #takeOrder() {
    this.#enter("ready");
    lever.focus({ preventScroll: true });
    byId("cafe").scrollIntoView({ block: "nearest" });
    const { drink, grind, target } = this.#order;
    announce(say("shot.order_spoken", { drink, grind, target: target / 10 }));
  }

  #restore() {
    const pours = this.set.pours().slice(0, this.played.orders.length);
    const phase = pours.length === 0 ? "ready" : pours.length === this.pours.length ? this.phase : "served";
    this.#setPours(pours);
    this.#enter(phase);
  }

  /** @param {Pour[]} pours */
  #setPours(pours) {
    this.pours = pours;
    this.played = this.set.play(pours);
  }

  get #round() {
    return this.pours.length - (this.phase === "dripping" || this.phase === "served" ? 1 : 0);
  }

  get #order() {
    return /** @type {Order} */ (this.played.orders[this.#round]);
  }

  /** @param {number} time @param {boolean} assisted */
  #press(time, assisted) {
    if (this.phase !== "ready") return false;
    this.#began = time;
    notify();
    this.#enter("pouring");
    this.#animate((now) => drawMachine(this.#order, this.#timings.longest, Math.max(0, now - time)));
    let ticks = 0;
    this.#timer = window.setInterval(() => {
      const held = Math.round(performance.now() - time);
      if (held >= this.#timings.longest) return this.#release(performance.now(), STOP.letGo);
      this.set.keep([...this.pours, [held, STOP.interrupted]], true);
      if (assisted && ++ticks % SPEAK_EVERY === 0) announce(decimal(reading(this.#order, held, held).weight));
    }, SAVE_EVERY_MS);
    return true;
  }

  /** @param {number} time @param {number} stop */
  #release(time, stop) {
    if (this.phase !== "pouring") return;
    const { shortest, longest, settle } = this.#timings;
    const held = Math.min(Math.round(time - this.#began), longest);
    if (held < shortest) {
      this.#enter("ready");
      return notify(say("shot.too_short"));
    }
    this.#setPours([...this.pours, [held, stop]]);
    this.set.keep(this.pours);
    this.#enter("dripping");
    const stopped = performance.now();
    this.#animate((now) => drawMachine(this.#order, held, held + Math.max(0, now - stopped)));
    this.#timer = window.setTimeout(() => this.#serve(), settle);
  }

  #serve() {
    this.phase = "served";
    this.#restore();
    const shot = this.played.shots[this.#round];
    if (!shot) return;
    const { weight, time, taste, advice, points } = shot;
    announce(say("shot.served", { weight: decimal(weight), time: decimal(time), taste, advice, points }));
    if (this.played.ending) return focusEnding();
    byId("next").focus({ preventScroll: true });
    byId("next").scrollIntoView({ block: "nearest" });
  }

  /** @param {(now: number) => void} draw */
  #animate(draw) {
    draw(performance.now());
    this.#frame = requestAnimationFrame(() => this.#animate(draw));
  }

  /** @param {Phase} phase */
  #enter(phase) {
    clearInterval(this.#timer);
    cancelAnimationFrame(this.#frame);
    this.phase = phase;
    const served = phase === "served";
    const { orders, shots, ending } = this.played;
    const [held = 0] = this.pours[this.#round] ?? [];

    byId("cafe").dataset.phase = phase;
    drawTicket(this.#order, this.#round, orders.length);
    drawMachine(this.#order, held, served ? held + this.#timings.settle : held);
    drawNote(served ? shots[this.#round] : undefined);
    drawTray(this.played, this.#round + (served ? 1 : 0));
    fill(lever, !served && say(`shot.lever.${phase}`));
    lever.hidden = byId("how").hidden = served;
    byId("next").hidden = !served || !!ending;
    showEnding(served && ending ? { ...ending, ...this.onward(this.set) } : null);
  }
}

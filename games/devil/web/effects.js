// Shake, squash, particles and sound: what the game feels like, with no say in what happens.
import { GHOST, INK, rect } from "./art.js";
import { FLOOR } from "./engine.js";
import { sound } from "./sound.js";

/** @import {Pen} from "./art.js" */
/** @import {Death, Part, Scene} from "./engine.js" */

/** A death is held still for this long before it bursts. */
export const FREEZE_MS = 60;
const SHAKE_MS = 220;
const SQUASH_MS = 110;
const GHOST_MS = 900;
const GRAVITY = 420;

/** @type {Partial<Record<Part["shape"], Parameters<typeof sound>[0]>>} */
const SPRINGS = { slab: "drop", mirage: "drop", spikes: "snick", block: "drop" };

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
export const isCalm = () => reducedMotion.matches;

export class Effects {
  /** @type {(Record<"x" | "y" | "vx" | "vy" | "size" | "born" | "dies", number> & {colour: string})[]} */
  #particles = [];
  #shake = { pixels: 0, from: -Infinity };
  #squash = { pixels: 0, from: -Infinity };
  /** The latest death. */
  ghost = { x: 0, y: 0, from: -Infinity };

  /** @type {(before: Scene, after: Scene, time: number) => void} */
  ticked(before, { player, door, parts }, time) {
    const landed = player.grounded && before.player.vy > 100;
    if (player.tookOff || landed) {
      sound(landed ? "land" : "jump");
      this.#squash = { pixels: landed ? 2 : -2, from: time };
      this.#burst(player.x + player.w / 2, player.y + player.h, 4, 35, [INK.c], time);
    }
    if (player.reversed !== before.player.reversed) sound("swap");
    if (door.hopping && !before.door.hopping) sound("hop");
    parts.forEach((part, n) => this.#moved(before.parts[n], part, time));
  }

  /** @type {(death: Death, time: number) => void} */
  died({ x, y, cause }, time) {
    sound("death");
    this.ghost = { x, y, from: time };
    this.#shake = { pixels: 3, from: time + FREEZE_MS };
    this.#burst(x, y, 22, 150, cause === "fell" ? [INK.o, INK.y, INK.r] : [INK.c, INK.n, INK.r], time + FREEZE_MS);
  }

  /** @type {(scene: Scene, time: number) => void} */
  cleared({ door }, time) {
    sound("clear");
    for (const delay of [0, 150, 300]) this.#burst(door.x, door.y, 24, 210, [INK.y, INK.g, INK.r, INK.v], time + delay);
  }

  /** How far the whole picture is knocked aside. @param {number} time */
  shake(time) {
    const pixels = this.#fading(this.#shake, SHAKE_MS, time);
    return [Math.round(pixels * Math.sin(time / 9)), Math.round(pixels * Math.cos(time / 13))];
  }

  /** How much wider, and shorter, the player is. @param {number} time */
  squash(time) {
    return Math.round(this.#fading(this.#squash, SQUASH_MS, time));
  }

  /** @param {Pen} pen @param {number} time */
  draw(pen, time) {
    this.#particles = this.#particles.filter(({ dies }) => time < dies);
    for (const { x, y, vx, vy, colour, size, born } of this.#particles) {
      const t = (time - born) / 1000;
      if (t >= 0) rect(pen, colour, Math.round(x + vx * t), Math.round(y + vy * t + (GRAVITY * t * t) / 2), size, size);
    }
    const risen = (time - this.ghost.from - FREEZE_MS) / GHOST_MS;
    if (risen < 0 || risen >= 1) return;
    pen.globalAlpha = 1 - risen * risen;
    pen.drawImage(GHOST, this.ghost.x - 3, this.ghost.y - 6 - (isCalm() ? 0 : Math.round(risen * 34)));
    pen.globalAlpha = 1;
  }

  /** @type {(before: Part, part: Part, time: number) => void} */
  #moved(before, part, time) {
    const spring = part.age === 1 && SPRINGS[part.shape];
    // A spike that was always in sight has nothing to spring.
    if (spring && !(part.shape === "spikes" && part.h === before.h)) sound(spring);
    const landed = part.shape === "block" && part.y + part.h === FLOOR && part.y !== before.y;
    const bit = part.shape === "lowerJaw" && part.h === 26 && before.h < 26;
    if (!landed && !bit) return;
    sound("slam");
    this.#shake = { pixels: landed ? 2 : 1, from: time };
    this.#burst(part.x + part.w / 2, landed ? FLOOR : part.y, 10, 90, [INK.c, INK.S], time);
  }

  /** @type {(x: number, y: number, count: number, speed: number, colours: string[], born: number) => void} */
  #burst(x, y, count, speed, colours, born) {
    for (let n = 0; n < count && !isCalm(); n++) {
      const [angle, pace] = [Math.random() * Math.PI, speed * (0.4 + 0.6 * Math.random())];
      const [vx, vy] = [Math.cos(angle) * pace * 0.7, -Math.sin(angle) * pace];
      const [colour, size] = [colours[n % colours.length], speed > 100 ? 1 + (n % 2) : 1];
      // It lasts until it has fallen back to about where it began.
      this.#particles.push({ x, y, vx, vy, colour, size, born, dies: born + 40 - (2000 * vy) / GRAVITY });
    }
  }

  /** @type {(effect: {pixels: number, from: number}, duration: number, time: number) => number} */
  #fading({ pixels, from }, duration, time) {
    return isCalm() || time < from ? 0 : pixels * Math.max(0, 1 - (time - from) / duration);
  }
}

// The canvas: 320 by 180, drawn from the back wall forward, and enlarged by whole device pixels.
import { CROSS, DOOR, INK, RUNNER, penOf, picture, rect, write } from "./art.js";
import { FREEZE_MS, isCalm } from "./effects.js";
import { HEIGHT, WIDTH } from "./engine.js";
import { MASONRY, backWall, drawFurnishings } from "./room.js";
import { IN_THE_MASONRY, IN_THE_ROOM, drawPit } from "./traps.js";

/** @import {Effects} from "./effects.js" */
/** @import {Scene} from "./engine.js" */
/** @import {Run} from "./run.js" */
/** @typedef {[x: number, y: number]} Mark */

/** The most that fit across the room. */
const LARGE_LETTERS = 37;
const LAUGH_MS = 1100;
const PICTURE = new Path2D(`M0 0H${WIDTH}V${HEIGHT}H0z`);

export class Stage {
  /** What the devil last said. */
  caption = "";
  deaths = 0;
  #pen;
  #wall;
  #marks = picture(WIDTH, HEIGHT, () => {});
  #facing = 1;

  /** @param {HTMLCanvasElement} canvas @param {string} date */
  constructor(canvas, date) {
    this.#pen = penOf(canvas);
    this.#pen.imageSmoothingEnabled = false;
    this.#wall = backWall(date);
  }

  /**
   * The more marks there are the fainter each is, so that a crowd shows as a stain and not a wall.
   * @param {Mark[]} marks
   */
  showMarks(marks) {
    const pen = penOf(this.#marks);
    pen.clearRect(0, 0, WIDTH, HEIGHT);
    pen.globalAlpha = Math.max(0.1, Math.min(0.8, 3 / Math.sqrt(marks.length)));
    for (const [x, y] of marks) pen.drawImage(y > 150 ? CROSS.onBrick : CROSS.onWall, x - 2, y - 2);
  }

  /** @param {Pick<Run, "scene" | "outcome">} run @param {Effects} effects @param {number} time */
  draw({ scene, outcome }, effects, time) {
    const [pen, sinceDeath] = [this.#pen, time - effects.ghost.from];
    const flicker = isCalm() ? 0 : Math.floor(time / 140);
    const mood = outcome === "cleared" ? "sulking" : sinceDeath < LAUGH_MS ? "laughing" : "smirking";
    const [knockX, knockY] = effects.shake(time);
    rect(pen, INK.n, 0, 0, WIDTH, HEIGHT);
    pen.save();
    pen.translate(knockX, knockY);
    // A shake must not bring into view the flames under a floor that has yet to give way.
    pen.clip(PICTURE);

    pen.drawImage(this.#wall, 0, 0);
    drawFurnishings(pen, { mood, watching: scene.player.x, deaths: this.deaths, flicker });
    for (const part of scene.parts) IN_THE_ROOM[part.shape]?.(pen, part);
    pen.drawImage(MASONRY, 0, 0);
    for (const pit of scene.pits) drawPit(pen, pit, flicker);
    for (const part of scene.parts) IN_THE_MASONRY[part.shape]?.(pen, part);
    pen.globalAlpha = 0.7;
    pen.drawImage(this.#marks, 0, 0);
    pen.globalAlpha = 1;

    const { door } = scene;
    pen.drawImage(outcome === "cleared" ? DOOR.open : door.hopping ? DOOR.fleeing : DOOR.shut, door.x, door.y);
    const isGone = outcome === "cleared" ? scene.ticks === 0 : outcome === "died" && sinceDeath >= FREEZE_MS;
    if (!isGone) this.#drawRunner(scene, effects.squash(time));
    effects.draw(pen, time);
    write(pen, INK.c, this.caption, WIDTH / 2, 7, this.caption.length > LARGE_LETTERS ? 1 : 2);
    pen.restore();
  }

  /** @param {Scene} scene @param {number} squash */
  #drawRunner({ player, ticks }, squash) {
    const running = (ticks >> 3) % 2 ? RUNNER.stride : RUNNER.pass;
    const pose = player.grounded ? (player.vx ? running : RUNNER.stand) : player.vy < 60 ? RUNNER.rise : RUNNER.fall;
    const [pen, width, height] = [this.#pen, pose.width + 2 * Math.trunc(squash / 2), pose.height - squash];
    this.#facing = ticks === 0 ? 1 : Math.sign(player.vx) || this.#facing;
    pen.save();
    pen.translate(player.x + player.w / 2, player.y + player.h);
    pen.scale(this.#facing, 1);
    pen.drawImage(pose, -width / 2, -height, width, height);
    pen.restore();
  }
}

/**
 * Keeps `canvas` at the largest whole multiple of device pixels that its parent has room for. If that would waste much
 * of the room, it is filled instead where uneven pixels are too small to see, or the picture would be.
 * @param {HTMLCanvasElement} canvas
 */
export function keepCrisp(canvas) {
  const room = /** @type {HTMLElement} */ (canvas.parentElement);
  function fit() {
    const { width, height } = room.getBoundingClientRect();
    const times = Math.min(width / WIDTH, height / HEIGHT) * devicePixelRatio;
    const whole = Math.floor(times + 0.01);
    const isTiny = whole < devicePixelRatio;
    const fills = whole === 0 || ((devicePixelRatio >= 2 || isTiny) && whole < 0.8 * times);
    canvas.style.width = `${(WIDTH * (fills ? times : whole)) / devicePixelRatio}px`;
  }
  new ResizeObserver(fit).observe(room);
  addEventListener("resize", fit);
}

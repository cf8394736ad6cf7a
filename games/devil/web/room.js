// The parlour that every level is set in. It knows nothing of the traps, so no part of it can give one away.
import { say } from "#web/common/words.js";
import { DEVIL, FLAMES, HEART, INK, MOON, SCONCE, picture, rect, write } from "./art.js";
import { CEILING, FLOOR, HEIGHT, WALL, WIDTH } from "./engine.js";

/** @import {Pen} from "./art.js" */

/** Paper, stripe and panelling, from Sunday on. */
const WALLPAPERS = [
  ["#f6d5d0", "#f0c6c2", "#e3aeae"],
  ["#d6e8d0", "#c7dfc3", "#adcdb0"],
  ["#f6dcae", "#f0d09c", "#e3b987"],
  ["#d3e4ee", "#c4d9e8", "#abc5dc"],
  ["#f8d9bd", "#f4cba9", "#e9b394"],
  ["#e4d8ee", "#d9c9e7", "#c4b0d8"],
  ["#e9e6b8", "#dfdba4", "#cbc78e"],
];
const SHADE = "#24131f22";
const RAIL = 112;
const SCONCES = [84, 128, 187, 231];
const PORTRAIT = { x: 151, y: 54 };
const TALLY = { x: 271, y: 58 };

/** The floor, ceiling and side walls. Loose pieces of floor are cut from this same picture. */
export const MASONRY = picture(WIDTH, HEIGHT, (pen) => {
  rect(pen, INK.n, 0, 0, WIDTH, HEIGHT);
  for (let course = 0; course * 7 < HEIGHT; course++) {
    for (let brick = -1; brick * 16 < WIDTH; brick++) {
      const [x, y] = [brick * 16 + (course % 2) * 8, course * 7 - 1];
      if (y < CEILING - 2) continue;
      rect(pen, INK.b, x, y, 15, 6);
      rect(pen, INK.B, x, y, (brick * 5 + course * 3) % 4 ? 15 : 9, 1);
    }
  }
  rect(pen, INK.b, 0, CEILING - 4, WIDTH, 4);
  rect(pen, INK.B, 0, CEILING - 4, WIDTH, 1);
  for (let x = 1; x < WIDTH; x += 4) rect(pen, INK.n, x, CEILING - 2, 2, 1);
  rect(pen, INK.n, WALL - 1, CEILING, WIDTH - 2 * WALL + 2, FLOOR - CEILING + 5);
  rect(pen, INK.R, WALL, FLOOR, WIDTH - 2 * WALL, 4);
  rect(pen, INK.r, WALL, FLOOR, WIDTH - 2 * WALL, 1);
  for (let x = WALL + 1; x < WIDTH - WALL; x += 4) rect(pen, INK.Y, x, FLOOR + 2, 2, 1);
  pen.clearRect(WALL, CEILING, WIDTH - 2 * WALL, FLOOR - CEILING);
});

/** @type {(pen: Pen, edge: string, inside: string, x: number, y: number, w: number, h: number) => void} */
function frame(pen, edge, inside, x, y, w, h) {
  rect(pen, SHADE, x - 2, y - 1, w + 6, h + 6);
  rect(pen, INK.n, x - 3, y - 3, w + 6, h + 6);
  rect(pen, edge, x - 2, y - 2, w + 4, h + 4);
  rect(pen, inside, x, y, w, h);
}

/** @param {Pen} pen */
function drawWindow(pen) {
  frame(pen, INK.c, INK.u, 30, 50, 28, 36);
  pen.drawImage(MOON, 47, 54);
  for (const [x, y] of [
    [35, 55],
    [40, 62],
    [37, 73],
    [49, 72],
    [53, 78],
  ])
    rect(pen, INK.y, x, y);
  rect(pen, INK.c, 43, 50, 2, 36);
  rect(pen, INK.c, 30, 67, 28, 1);
  for (let y = 0; y < 46; y++) {
    const drape = y < 28 ? 10 - Math.floor((y * y) / 130) : 4 + Math.floor((y - 28) / 6);
    for (const x of [23, 65 - drape]) {
      rect(pen, y === 28 ? INK.y : INK.R, x, 46 + y, drape);
      if (y !== 28) rect(pen, INK.r, x + (drape >> 1), 46 + y);
    }
  }
  rect(pen, INK.Y, 20, 44, 48, 2);
}

/** The back wall, papered for the day of the week. @param {string} date */
export function backWall(date) {
  const [paper, stripe, panelling] = WALLPAPERS[new Date(date).getUTCDay()];
  return picture(WIDTH, HEIGHT, (pen) => {
    rect(pen, paper, 0, 0, WIDTH, RAIL);
    for (let x = 4; x < WIDTH; x += 16) {
      rect(pen, stripe, x, 0, 8, RAIL);
      for (let y = CEILING + 8 + (x % 32 === 4 ? 0 : 7); y < RAIL - 3; y += 14) {
        rect(pen, panelling, x + 11, y, 2, 2);
      }
    }
    rect(pen, panelling, 0, RAIL, WIDTH, FLOOR - RAIL);
    rect(pen, INK.c, 0, RAIL - 2, WIDTH, 2);
    rect(pen, SHADE, 0, RAIL, WIDTH, 1);
    rect(pen, SHADE, 0, CEILING, WIDTH, 2);
    for (let x = 11; x < WIDTH - WALL; x += 19) rect(pen, stripe, x + 6, RAIL + 4, 1, FLOOR - RAIL - 4);

    drawWindow(pen);
    for (const x of SCONCES) pen.drawImage(SCONCE, x, 66);
    frame(pen, INK.Y, INK.G, PORTRAIT.x - 4, PORTRAIT.y - 5, 26, 25);
    frame(pen, INK.Y, INK.c, PORTRAIT.x - 8, PORTRAIT.y + 29, 35, 7);
    write(pen, INK.n, say("devil.pixel.home"), PORTRAIT.x + 9, PORTRAIT.y + 30);
    frame(pen, INK.b, INK.c, 101, 60, 15, 14);
    pen.drawImage(HEART, 105, 64);
    frame(pen, INK.b, INK.c, 201, 58, 21, 17);
    write(pen, INK.G, say("devil.pixel.very"), 212, 60);
    write(pen, INK.G, say("devil.pixel.safe"), 212, 68);
    frame(pen, INK.S, INK.c, TALLY.x - 21, TALLY.y - 2, 43, 22);
    write(pen, INK.n, say("devil.pixel.accidents"), TALLY.x, TALLY.y);
  });
}

/**
 * What moves on the wall: the candles, the tally, and the portrait, whose eyes follow you.
 * @type {(pen: Pen, now: {mood: keyof typeof DEVIL, watching: number, deaths: number, flicker: number}) => void}
 */
export function drawFurnishings(pen, { mood, watching, deaths, flicker }) {
  SCONCES.forEach((x, n) => pen.drawImage(FLAMES[(flicker + n) % FLAMES.length], x + 1, 61));
  pen.drawImage(DEVIL[mood], PORTRAIT.x, PORTRAIT.y);
  const glance = Math.min(2, Math.floor((3 * watching) / WIDTH));
  for (const eye of [3, 11]) rect(pen, INK.n, PORTRAIT.x + eye + glance, PORTRAIT.y + 7, 2, 2);
  write(pen, deaths ? INK.R : INK.G, `${deaths}`, TALLY.x, TALLY.y + 8, 2);
}

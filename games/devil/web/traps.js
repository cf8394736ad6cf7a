// How each part of a trap is drawn. Until it springs, a hidden one must leave every pixel as it was.
import { ARROW, INK, SKULL, SPIKE, rect } from "./art.js";
import { CEILING, FLOOR, HEIGHT } from "./engine.js";
import { MASONRY } from "./room.js";

/** @import {Pen} from "./art.js" */
/** @import {Box, Part} from "./engine.js" */

const SPIKE_HEIGHT = 6;
const GLOW = [INK.n, "#3a1424", "#5c1a2a", INK.R];

/** @type {(pen: Pen, pit: Box, flicker: number) => void} */
export function drawPit(pen, { x, w }, flicker) {
  GLOW.forEach((colour, band) => rect(pen, colour, x, FLOOR + band * 7, w, HEIGHT));
  for (let column = x; column < x + w; column++) {
    const flame = 5 + Math.abs(((column + flicker) % 6) - 3) + ((column * 7 + flicker * 3) % 3);
    rect(pen, INK.o, column, HEIGHT - flame, 1, flame);
    rect(pen, INK.y, column, HEIGHT - flame + 4, 1, flame);
  }
}

/** @type {(pen: Pen, part: Part) => void} */
function floor(pen, { x, y, w, h }) {
  pen.drawImage(MASONRY, x, FLOOR, w, h, x, y, w, h);
}

/** Once it is found out, only a dotted ghost of it is left. @type {typeof floor} */
function mirage(pen, part) {
  pen.globalAlpha = Math.max(0, 1 - part.age / 12);
  floor(pen, part);
  pen.globalAlpha = 1;
  for (let x = part.x; part.age > 0 && x < part.x + part.w; x += 3) rect(pen, INK.c, x, FLOOR, 1, 1);
}

/**
 * A row of points with their tips at `tip`, facing up (1) or down (-1).
 * @type {(pen: Pen, box: Box, tip: number, facing: number) => void}
 */
function points(pen, { x, w }, tip, facing) {
  const point = w > SPIKE.lone.width ? SPIKE.inRow : SPIKE.lone;
  const gaps = Math.round((w - point.width) / 4.5);
  pen.save();
  pen.transform(1, 0, 0, facing, x, tip);
  for (let n = 0; n <= gaps; n++) pen.drawImage(point, n && Math.round((n * (w - point.width)) / gaps), 0);
  pen.restore();
}

/** @type {typeof floor} */
function block(pen, { x, y, w, h }) {
  for (let link = y - 3; link > CEILING - 4; link -= 4) {
    rect(pen, INK.S, x + (w >> 1) - 1, link, 3, 3);
    rect(pen, INK.n, x + (w >> 1), link - 1, 1, 3);
  }
  rect(pen, INK.n, x, y, w, h);
  rect(pen, INK.S, x + 1, y + 1, w - 2, h - 2);
  rect(pen, INK.s, x + 1, y + 1, w - 2, 1);
  pen.drawImage(SKULL, x + ((w - SKULL.width) >> 1), y + ((h - SKULL.height) >> 1));
}

/** @type {(facing: number) => typeof floor} */
const jaw = (facing) => (pen, part) => {
  const { x, y, w, h, age } = part;
  if (age === 0) return;
  const [gum, depth] = [facing > 0 ? y + SPIKE_HEIGHT : y, Math.max(0, h - SPIKE_HEIGHT)];
  rect(pen, INK.n, x, gum, w, depth);
  rect(pen, INK.R, x + 1, gum, w - 2, depth);
  rect(pen, INK.r, x + 3, gum, 2, depth);
  // The sides bite too, and look it.
  for (let along = 1; along < depth - 2; along += 5) {
    const barb = facing > 0 ? gum + along : gum + depth - along - 3;
    for (const [edge, tip] of [
      [x, x - 1],
      [x + w - 1, x + w],
    ]) {
      rect(pen, INK.c, edge, barb, 1, 3);
      rect(pen, INK.n, tip, barb + 1);
    }
  }
  points(pen, part, facing > 0 ? y : y + h, facing);
};

/** Warning stripes stay where a jaw has drawn back. @type {typeof floor} */
function slot(pen, { shape, x, w, age }) {
  if (age === 0) return;
  const y = shape === "lowerJaw" ? FLOOR : CEILING - 4;
  for (let dot = 0; dot < w * 4; dot++) {
    const [across, down] = [dot % w, Math.floor(dot / w)];
    rect(pen, (across + down) % 6 < 3 ? INK.y : INK.n, x + across, y + down);
  }
}

/** It passes for a shaft of light until it takes hold. @type {typeof floor} */
function strip(pen, { x, y, w, h, age }) {
  pen.globalAlpha = age ? 0.5 : 0.12;
  rect(pen, INK.v, x, y, w, h);
  pen.globalAlpha = age ? 1 : 0.5;
  for (let row = y + 6; row < y + h - 14; row += 14) {
    pen.drawImage(ARROW, x + (w >> 1) - (row % 28 < 14 ? 11 : -4), row);
  }
  pen.globalAlpha = 1;
  for (const edge of age ? [x, x + w - 1] : []) rect(pen, INK.v, edge, y, 1, h);
}

/**
 * Drawn behind the masonry, which hides what has yet to come out.
 * @type {Partial<Record<Part["shape"], typeof floor>>}
 */
export const IN_THE_ROOM = {
  spikes: (pen, part) => points(pen, part, part.y, 1),
  block,
  upperJaw: jaw(-1),
  lowerJaw: jaw(1),
  strip,
};

/** @type {typeof IN_THE_ROOM} */
export const IN_THE_MASONRY = { slab: floor, looseSlab: floor, mirage, upperJaw: slot, lowerJaw: slot };

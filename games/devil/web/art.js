// The inks, the sprites and a small alphabet.
import { FONT } from "./engine.js";

/** A sprite is rows of these letters, with a dot where it is clear. */
export const INK = {
  n: "#24131f", // night
  b: "#4d2435", // brick
  B: "#61303f", // lit brick
  c: "#fff8e7", // cream
  r: "#e8504a", // red
  R: "#a82c3c", // deep red
  o: "#f58f35", // orange
  y: "#ffd447", // yellow
  Y: "#c68a2e", // brass
  g: "#4fb06d", // green
  G: "#2e7d55", // deep green
  s: "#c3cbdc", // steel
  S: "#6f7896", // dark steel
  u: "#2f3a6b", // night sky
  v: "#8b46d9", // violet
};

/** @typedef {CanvasRenderingContext2D} Pen */

/** @type {(width: number, height: number, draw: (pen: Pen) => void) => HTMLCanvasElement} */
export function picture(width, height, draw) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  draw(penOf(canvas));
  return canvas;
}

/** @param {HTMLCanvasElement} canvas */
export const penOf = (canvas) => /** @type {Pen} */ (canvas.getContext("2d"));

/** @type {(pen: Pen, colour: string, x: number, y: number, w?: number, h?: number) => void} */
export function rect(pen, colour, x, y, w = 1, h = 1) {
  pen.fillStyle = colour;
  pen.fillRect(x, y, w, h);
}

/** @param {string} text rows, parted by white space */
function sprite(text) {
  const rows = text.trim().split(/\s+/);
  return picture(rows[0].length, rows.length, (pen) => {
    rows.forEach((row, y) => {
      [...row].forEach((letter, x) => letter !== "." && rect(pen, INK[/** @type {keyof typeof INK} */ (letter)], x, y));
    });
  });
}

const HEAD = "..nnnnnn.. .nccccccn. .nccncncn. .nccncncn. .nccccccn.";

export const RUNNER = {
  stand: sprite(`${HEAD} .rrrrrrr.. .rnccccn.. ..nccccn.. ..nnnnnn.. ..nn..nn..`),
  stride: sprite(`${HEAD} rrrrrrrr.. ..nccccn.. ..nccccn.. .nnnnnnnn. .n......n.`),
  pass: sprite(`${HEAD} .rrrrrrr.. r.nccccn.. ..nccccn.. ..nnnnnn.. ....nn....`),
  rise: sprite(`${HEAD} .rrrrrrr.. .rnccccn.. r.nccccn.. ..nnnnnn.. ..n..n....`),
  fall: sprite(
    `r.nnnnnn.. rnccncncn. rnccncncn. .nccccccn. .ncccnccn. .rrrrrrr.. n.nccccn.n .nnccccnn. ..nnnnnn.. .n......n.`,
  ),
};

export const GHOST = sprite(`
  .yyyyy.
  .......
  .ccccc.
  ccccccc
  cncccnc
  ccccccc
  cccnccc
  ccccccc
  c.c.c.c`);

/** @type {(inside: string) => HTMLCanvasElement} */
const door = (inside) => sprite(`..nnnnnn.. .n${inside}n. ${`n${inside[0]}${inside}${inside[0]}n `.repeat(14)}`);

export const DOOR = {
  shut: sprite(`
    ..nnnnnn..
    .nggggggn.
    nggnnnnggn
    nggnyynggn
    nggnyynggn
    nggnnnnggn
    nggggggggn
    nggggggggn
    nggggggygn
    nggggggYgn
    ngGGGGGggn
    ngGgggGggn
    ngGgggGggn
    ngGGGGGggn
    nggggggggn
    nnnnnnnnnn`),
  open: door("yyyyyy"),
  fleeing: sprite(`
    ..nnnnnn..
    .nggggggn.
    ncccgcccgn
    nnccgnccgn
    nnccgnccgn
    nggggggggn
    ngnnnnnggn
    nggnrrnggn
    ngggrrgygn
    nggggggYgn
    ngGGGGGggn
    ngGgggGggn
    ngGgggGggn
    ngGGGGGggn
    nggggggggn
    nnnnnnnnnn
    .n......n.
    n........n
    nn.......n`),
};

/** @param {string} mouth four rows */
const devil = (mouth) =>
  sprite(`
    .c..............c.
    cc..............cc
    ccc...rrrrrr...ccc
    .cccrrrrrrrrrrccc.
    ..crrrrrrrrrrrrc..
    ..rnnrrrrrrrrnnr..
    .rrrrnnrrrrnnrrrr.
    rrryyyyrrrryyyyrrr
    .rryyyyrrrryyyyrr.
    ..rrrrrrRRrrrrrr..
    ${mouth}
    .....rrrnnrrr.....
    ...nnnccnnccnnn...
    .nnnnnncccnnnnnnn.
    nnnnnnRRccRRnnnnnn
    nnnnnnRRRRRRnnnnnn
    nnnnnnnccccnnnnnnn`);

export const DEVIL = {
  smirking: devil("..rrrrrrrrrrrnrr.. ..rrrnnnnnnnnrrr.. ...rrrrrrrcrrrr... ....rrrrrrrrrr...."),
  laughing: devil("..rnnnnnnnnnnnnr.. ..rrnccccccccnrr.. ...rrnnRRRRnnrr... ....rrnnnnnnrr...."),
  sulking: devil("..rrrrrrrrrrrrrr.. ..rrrrnnnnnnrrrr.. ...rrnrrrrrrnrr... ....rrrrrrrrrr...."),
};

export const SCONCE = sprite("..c.. ..c.. ..c.. ..c.. YYYYY .YYY. ..Y.. ..Y.. .YYY. ..Y..");
export const FLAMES = [sprite(".o. .y. oyo oyo .y."), sprite("..o .yo oyo oyo .y."), sprite("... o.. oy. oyo .y.")];
export const MOON = sprite("..ccc.. .ccc... ccc.... ccc.... ccc...c .cccccc ..cccc.");
export const HEART = sprite(".rr.rr. rrrrrrr rrrrrrr .rrrrr. ..rrr.. ...r...");
export const SPIKE = {
  inRow: sprite("..n.. ..n.. .ncn. .ncn. ncsSn ncsSn"),
  lone: sprite("...n... ..ncn.. ..ncn.. .ncsSn. .ncsSn. nccsSSn"),
};
export const SKULL = sprite(".ccccc. ccccccc cnncnnc cnncnnc .ccncc. .c.c.c.");
const cross = (/** @type {string} */ ink) => sprite("x...x .x.x. ..x.. .x.x. x...x".replaceAll("x", ink));
export const CROSS = { onWall: cross("R"), onBrick: cross("c") };
export const ARROW = sprite("..c.... .cc.... ccccccc .cc.... ..c....");

const GLYPHS = new Map(
  FONT.split(/\s+/).map(([character, ...rows]) => [character, rows.map((row) => parseInt(row, 32))]),
);

/**
 * One line in capitals, centred on `middle`.
 * @type {(pen: Pen, colour: string, text: string, middle: number, y: number, size?: number) => void}
 */
export function write(pen, colour, text, middle, y, size = 1) {
  const glyphs = [...text.normalize("NFD").replace(/\p{M}/gu, "").toUpperCase()].map(
    (character) => GLYPHS.get(character) ?? [],
  );
  const widthOf = (/** @type {number[]} */ rows) => Math.max(4, ...rows).toString(2).length;
  let x = middle - ((glyphs.reduce((sum, rows) => sum + widthOf(rows) + 1, -1) * size) >> 1);
  for (const rows of glyphs) {
    const width = widthOf(rows);
    rows.forEach((bits, row) => {
      for (let bit = 0; bit < width; bit++) {
        if (bits & (1 << bit)) rect(pen, colour, x + (width - 1 - bit) * size, y + row * size, size, size);
      }
    });
    x += (width + 1) * size;
  }
}

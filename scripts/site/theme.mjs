// A light and a dark palette from a brand colour and an accent.
//
// The two are used as they are, as backgrounds. Every colour of text is then chosen to read on what is under it.
import { clampChroma, formatHex, oklch, wcagContrast } from "culori";

export const DEFAULT_COLOURS = { brand: "#123f39", accent: "#ffd23f" };
const READABLE = 4.6;

/** @param {string} background */
export const textOn = (background) =>
  ["#211d17", "#fffdf8", "#000000", "#ffffff"].find((text) => wcagContrast(text, background) >= 4.5) ?? "#000000";

/** The names are those of `web/common/base.css`. @param {{brand: string, accent: string}} colours */
export function palettes({ brand, accent }) {
  const { l: lightness = 0, c: chroma = 0, h } = oklch(brand) ?? {};
  /** The brand's hue, at this lightness and no more than this chroma. @type {(l: number, c: number) => string} */
  const tone = (l, c) => formatHex(clampChroma({ mode: "oklch", l, c: Math.min(c, chroma), h }, "oklch"));
  /** The nearest to the brand that reads on `background`. @type {(background: string, step: number) => string} */
  function readableOn(background, step) {
    let l = lightness;
    while (wcagContrast(tone(l, chroma), background) < READABLE) l += step;
    return tone(l, chroma);
  }
  const light = {
    ground: tone(0.965, 0.014),
    surface: tone(0.995, 0.003),
    tint: tone(0.95, 0.018),
    rule: tone(0.86, 0.028),
    quiet: tone(0.45, 0.03),
    accent: readableOn(tone(0.95, 0.018), -0.01),
    strong: readableOn(tone(0.8, 0.018), -0.01),
    counter: brand,
    "on-counter": textOn(brand),
    tag: accent,
    "on-tag": textOn(accent),
    "tag-on-counter": wcagContrast(accent, brand) >= READABLE ? accent : textOn(brand),
    deep: tone(0.19, 0.04),
    glow: tone(0.9, 0.1),
    "dim-glow": tone(0.68, 0.07),
  };
  const dark = {
    ground: tone(0.2, 0.016),
    surface: tone(0.26, 0.02),
    tint: tone(0.31, 0.024),
    rule: tone(0.37, 0.024),
    quiet: tone(0.78, 0.02),
    edge: tone(0.62, 0.024),
    "tag-edge": tone(0.62, 0.024),
    accent: readableOn(tone(0.31, 0.024), 0.01),
    strong: tone(0.66, 0.03),
  };
  return { light, dark };
}

/** @param {{brand: string | null, accent: string | null}} chosen */
export function themeOf(chosen) {
  const colours = { brand: chosen.brand ?? DEFAULT_COLOURS.brand, accent: chosen.accent ?? DEFAULT_COLOURS.accent };
  if (!chosen.brand && !chosen.accent) return { ...colours, ground: "#f6eedd", css: "" };
  const { light, dark } = palettes(colours);
  const rule = (/** @type {object} */ palette) =>
    `{:root{${Object.entries(palette)
      .map(([name, colour]) => `--${name}:${colour}`)
      .join(";")}}}`;
  const css = `@media screen${rule(light)}@media screen and (prefers-color-scheme:dark)${rule(dark)}`;
  return { ...colours, ground: light.ground, css };
}

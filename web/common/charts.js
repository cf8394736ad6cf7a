import { make } from "./dom.js";
import { say, showNumber } from "./words.js";

/** A row of figures, each under its name. @param {[name: string, value: string | number][]} figures */
export const tiles = (figures) =>
  make(
    "dl",
    { className: "tiles" },
    ...figures.map(([name, value]) => make("div", {}, make("dt", {}, name), make("dd", {}, `${value}`))),
  );

/**
 * A bar chart that a screen reader reads as a table.
 * @param {string} caption
 * @param {[label: string, count: number][]} rows
 * @param {string} [own] the label of the player's own bar
 */
export function bars(caption, rows, own) {
  const max = Math.max(1, ...rows.map(([, count]) => count));
  const row = (/** @type {[string, number]} */ [label, count]) =>
    make(
      "tr",
      { className: label === own ? "own" : "" },
      make("th", { scope: "row" }, label),
      make("td", {}, make("progress", { max, value: count, ariaHidden: "true" })),
      make("td", {}, showNumber(count), label === own && make("b", {}, ` ${say("statistics.you")}`)),
    );
  return make("table", { className: "bars" }, make("caption", {}, caption), ...rows.map(row));
}

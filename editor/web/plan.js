// An import's faults and its plan, as tables.
import { make } from "#web/common/dom.js";
import { count, longDate, price, title } from "./format.js";
import { table } from "./parts.js";

/** @import {Item} from "./bank.js" */
/** @import {Fault, Proposal, Step} from "./change.js" */

/** Those that lose something come first. */
const KINDS = {
  remove: "Empty",
  withdraw: "Withdraw",
  replace: "Replace",
  edit: "Change",
  photo: "Set the photos or clues of",
  add: "Add",
};
/** @type {Record<string, (number: number) => string>} */
const COUNTS = {
  unchanged: (rows) => `Unchanged: ${count(rows, "row")}.`,
  played: (rows) => `Already played, so not scheduled again: ${count(rows, "row")}.`,
  overruled: (days) => `Kept as edited here, though the file differs: ${count(days, "puzzle")}.`,
  unlisted: (days) => `Not in the file, and kept: ${count(days, "puzzle")}.`,
  labels: (days) => `Note the sku or the repeats of ${count(days, "puzzle")}.`,
  totals: (days) => `Restore ${count(days, "daily total")}.`,
};

/** @type {(caption: string, faults: Fault[], names: [number, string][]) => HTMLElement} */
export function faultTable(caption, faults, names) {
  const nameOf = new Map(names);
  const inOrder = faults.toSorted((one, other) => (one.row ?? 0) - (other.row ?? 0));
  return table(caption, ["Row", "Item", "Fault"], inOrder, ({ row, text }) => [
    `${row ?? "All"}`,
    nameOf.get(row ?? 0),
    make("span", { className: "fault" }, text),
  ]);
}

/** @param {Item} item */
const full = (item) => `${title(item)}, ${price(item.priceCents, item.currency)}`;

/** @param {Step} step */
function describe({ kind, before, after, movedTo }) {
  const sides = (["edit", "replace"].includes(kind) ? [before, after] : [before ?? after]).flatMap((item) =>
    item ? full(item) : [],
  );
  return sides.join(" → ") + (before && movedTo ? `. ${before.name} moves to ${longDate(movedTo)}.` : "");
}

/** @type {(proposal: Proposal, names: [number, string][], apply: () => void) => Node[]} */
export function planView({ steps, leftOut, counts }, names, apply) {
  const groups = Object.entries(KINDS).map(([kind, verb]) => ({
    verb,
    own: steps.filter((step) => step.kind === kind),
  }));
  const tables = groups
    .filter(({ own }) => own.length > 0)
    .map(({ verb, own }) => ({ caption: `${verb} ${count(own.length, "puzzle")}`, own }));
  const lines = [
    ...tables.map(({ caption }) => `${caption}.`),
    ...(leftOut.length > 0 ? [`Leave out ${count(leftOut.length, "row")}.`] : []),
    ...Object.entries(COUNTS).flatMap(([name, write]) => (counts[name] > 0 ? write(counts[name]) : [])),
  ];
  const hasWork = steps.length + counts.labels + counts.totals > 0;
  return [
    make("h2", {}, "The plan"),
    make("ul", {}, ...lines.map((line) => make("li", {}, line))),
    make(
      "p",
      {},
      hasWork
        ? make("button", { className: "primary", onclick: apply }, "Apply the plan")
        : "There is nothing to change.",
    ),
    ...(leftOut.length > 0 ? [faultTable(`Leave out ${count(leftOut.length, "row")}`, leftOut, names)] : []),
    ...tables.map(({ caption, own }) =>
      table(caption, ["Day", "Item"], own, (step) => [longDate(step.date), describe(step)]),
    ),
  ];
}

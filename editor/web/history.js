// Who changed what, and when.
import { make } from "#web/common/dom.js";
import { count, longDate, moment } from "./format.js";
import { guarded } from "./parts.js";
import { call } from "./server.js";

/** @import {Entry} from "./bank.js" */

/** @type {Record<string, string>} */
const VERBS = {
  import: "imported a list, which changed",
  add: "added",
  move: "made a move, which changed",
  replace: "replaced a puzzle with",
  correct: "edited",
  withdraw: "withdrew",
  photo: "set the photos of",
};

/** @param {Entry} entry */
function describe({ at, editor, action, days, sample }) {
  const named = sample.map(([date, name]) => `${name ?? "an empty day"} on ${longDate(date)}`).join(", ");
  const what = days === 1 ? named : `${count(days, "day")}: ${named}${days > sample.length ? " and more" : ""}`;
  return make(
    "li",
    {},
    make("b", {}, editor ?? "The command"),
    ` ${VERBS[action]} ${what}. `,
    make("time", { className: "quiet", dateTime: at }, moment(at)),
  );
}

/** @param {Entry[]} entries */
export const entryList = (entries) => make("ul", { className: "entries" }, ...entries.map(describe));

/** @param {{history: Entry[], next: string | null}} page the newest */
export function historyView({ history, next }) {
  if (history.length === 0) return [make("p", { className: "quiet" }, "Nothing has been changed yet.")];
  const [entries, older] = [
    entryList(history),
    make("button", { className: "link more", hidden: !next }, "Show older changes"),
  ];
  older.onclick = guarded(async () => {
    const page = await call("GET", `history?after=${next}`);
    entries.append(...page.history.map(describe));
    older.hidden = !(next = page.next);
  });
  return [entries, older];
}

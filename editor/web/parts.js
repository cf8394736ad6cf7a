// What the sections share: messages, questions, progress and long lists.
import { byId, fill, make } from "#web/common/dom.js";
import { refusal } from "./refusal.js";

/** @import {Child} from "#web/common/dom.js" */

const TOAST_MS = 6000;
const PAGE_ROWS = 50;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/** A fault stays until it is dismissed. @param {string} text */
export function toast(text, isFault = false) {
  const clear = () => fill(byId("toast"));
  clearTimeout(timer);
  if (!isFault) timer = setTimeout(clear, TOAST_MS);
  fill(
    byId("toast"),
    make("span", {}, text),
    make("button", { className: "tool", ariaLabel: "Dismiss", onclick: clear }, "×"),
  );
}

/** `work`, with any refusal shown. @type {<A extends unknown[]>(work: (...args: A) => unknown) => (...args: A) => Promise<void>} */
export const guarded =
  (work) =>
  async (...args) => {
    try {
      await work(...args);
    } catch (thrown) {
      toast(refusal(thrown).message, true);
    }
  };

/** Says whether the editor chose `yes`. @type {(heading: string, yes: string, ...content: Child[]) => Promise<boolean>} */
export function ask(heading, yes, ...content) {
  const dialog = byId("question", HTMLDialogElement);
  const no = make(
    "button",
    { value: "", formNoValidate: true, type: "button", onclick: () => dialog.close("") },
    "Cancel",
  );
  const buttons = make(
    "div",
    { className: "actions" },
    no,
    make("button", { value: "yes", className: "primary" }, yes),
  );
  fill(dialog, make("form", { method: "dialog" }, make("h2", { id: "question-title" }, heading), ...content, buttons));
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "yes")));
}

/**
 * Holds the page behind a progress bar while `work` runs.
 * @template T
 * @param {(show: (label: string, done?: number, all?: number) => void) => Promise<T>} work
 */
export async function withProgress(work) {
  const [dialog, bar] = [byId("working", HTMLDialogElement), byId("progress", HTMLProgressElement)];
  dialog.oncancel = (event) => event.preventDefault();
  try {
    return await work((label, done = 0, all = 1) => {
      fill(byId("working-title"), label);
      Object.assign(bar, { max: all, value: done });
      dialog.showModal();
    });
  } finally {
    dialog.close();
  }
}

addEventListener("beforeunload", (event) => byId("working", HTMLDialogElement).open && event.preventDefault());

/**
 * Draws the first rows into `holder`, and gives the button that draws more.
 * @template Row
 * @param {HTMLElement} holder
 * @param {Row[]} rows
 * @param {(row: Row) => Node} draw
 */
export function paged(holder, rows, draw) {
  const more = make("button", { type: "button", className: "link more" });
  const drawMore = () => {
    const drawn = holder.childElementCount;
    holder.append(...rows.slice(drawn, drawn + Math.max(PAGE_ROWS, Math.min(drawn, 10 * PAGE_ROWS))).map(draw));
    const left = rows.length - holder.childElementCount;
    fill(more, `Show more (${left.toLocaleString("en")} left)`).hidden = left === 0;
  };
  drawMore();
  return Object.assign(more, { onclick: drawMore });
}

/** @type {<Row>(caption: string, headings: string[], rows: Row[], cells: (row: Row) => Child[]) => HTMLElement} */
export function table(caption, headings, rows, cells) {
  const body = make("tbody");
  const more = paged(body, rows, (row) => make("tr", {}, ...cells(row).map((cell) => make("td", {}, cell))));
  const head = make("thead", {}, make("tr", {}, ...headings.map((heading) => make("th", { scope: "col" }, heading))));
  return make("div", {}, make("table", {}, make("caption", {}, caption), head, body), more);
}

/** @type {(name: string, content: Blob) => void} */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  make("a", { href, download: name }).click();
  setTimeout(URL.revokeObjectURL, 60_000, href);
}

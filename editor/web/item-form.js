// One day's item: adding it, editing it, replacing it and withdrawing it.
import { byId, fill, make } from "#web/common/dom.js";
import { decimalsOf, showNumber } from "#web/common/words.js";
import { bank, picturesOf } from "./bank.js";
import { carryOut, newestEntry } from "./change.js";
import { arePricesShown, longDate, shortDate } from "./format.js";
import { addPhotos, chosenFiles, chosenPhotos, showPictures } from "./item-photos.js";
import { askToMove } from "./moving.js";
import { ask, toast } from "./parts.js";
import { refusal } from "./refusal.js";

/** @import {Puzzle} from "./bank.js" */

const [dialog, form] = [byId("item", HTMLDialogElement), byId("item-form", HTMLFormElement)];
/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** What the form held when it opened. @type {Record<string, unknown>} */
let opened = {};

const contents = () => ({ ...Object.fromEntries(new FormData(form)), photos: chosenPhotos() });
const changes = () =>
  Object.fromEntries(
    Object.entries(contents()).filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(opened[name])),
  );
const isUnsaved = () => dialog.open && Object.keys(changes()).length > 0;

/** @param {string} [fault] */
function showState(fault) {
  fill(byId("item-state"), fault ? `Not saved. ${fault}` : isUnsaved() && "Not saved yet.").className = fault
    ? "fault"
    : "";
}

/** `work`, with any refusal shown in the form. @param {() => Promise<unknown>} work */
const inForm = (work) => () => work().catch((thrown) => showState(refusal(thrown).message));

const mayLeave = async () => !isUnsaved() || ask("This item is not saved", "Discard the changes");

/**
 * @param {string} heading
 * @param {Puzzle | null} puzzle what the form begins with
 * @param {(form: object) => object} taskOf
 * @param {string} verb
 */
function open(heading, puzzle, taskOf, verb) {
  const { clues = [], note, link } = puzzle?.extras ?? {};
  const values = {
    name: puzzle?.name,
    package: puzzle?.package,
    price: "",
    currency: puzzle?.currency ?? bank.currency,
    clues: clues.join("\n"),
    note,
    link,
  };
  for (const [name, value] of Object.entries(values)) field(name).value = value ?? "";
  showPictures(puzzle ? picturesOf(puzzle) : []);
  opened = contents();
  field("price").placeholder = puzzle ? "•••" : "";
  Object.assign(byId("item-uncover"), { hidden: !puzzle, onclick: () => puzzle && uncover(puzzle) });
  if (puzzle && arePricesShown()) uncover(puzzle);
  byId("item-story", HTMLDetailsElement).open = false;
  fill(byId("item-actions"));
  const known = newestEntry();
  const save = inForm(async () => {
    if (puzzle && !isUnsaved()) return dialog.close();
    const plan = await carryOut(taskOf(changes()), { verb, files: chosenFiles(), known });
    if (!plan) return;
    dialog.close();
    const step = plan.steps.find(({ after }) => after?.name === field("name").value.trim()) ?? plan.steps[0];
    toast(`Saved ${field("name").value} for ${shortDate(step.date)}.`);
  });
  form.onsubmit = (event) => (event.preventDefault(), save());
  dialog.showModal();
  dialog.scrollTop = 0;
  fill(byId("item-title"), heading);
  (puzzle ? byId("item-title") : field("name")).focus();
  showState();
}

/** @param {Puzzle} puzzle */
function uncover({ priceCents, currency }) {
  const typed = field("price").value;
  opened.price = showNumber(priceCents / 10 ** decimalsOf(currency), decimalsOf(currency));
  field("price").value = typed || `${opened.price}`;
  byId("item-uncover").hidden = true;
  if (dialog.open) field("price").focus();
}

/** @param {string | null} date with none, the item takes the first free day */
export const openNew = (date) =>
  open(
    date ? `A new item for ${longDate(date)}` : "A new item for the next free day",
    null,
    (form) => ({ add: { date, form } }),
    "Add it",
  );

/** @param {Puzzle} puzzle */
export function openDay(puzzle) {
  const [target, date] = [puzzle, longDate(puzzle.date)];
  open(date, puzzle, (form) => ({ correct: { target, form } }), "Save");
  /** @type {(label: string, work: () => Promise<unknown>) => HTMLElement} */
  const action = (label, work) =>
    make("button", { type: "button", onclick: inForm(async () => (await mayLeave()) && work()) }, label);
  async function withdraw() {
    if (!(await carryOut({ withdraw: { target } }, { verb: "Withdraw" }))) return;
    dialog.close();
    toast(`${puzzle.name} is withdrawn.`);
  }
  fill(
    byId("item-actions"),
    make("a", { className: "button", href: `/admin/preview?date=${puzzle.date}`, target: "_blank" }, "Play it"),
    puzzle.date > bank.status.days.newestFrozen &&
      action("Move", async () => (await askToMove(puzzle)) && dialog.close()),
    action("Replace", async () =>
      open(`Another item for ${date}`, null, (form) => ({ replace: { target, form } }), "Replace"),
    ),
    action("Withdraw", withdraw),
  );
}

const close = async () => (await mayLeave()) && dialog.close();
byId("item-close").onclick = close;
dialog.oncancel = (event) => {
  // A file picker that is closed sends the same event.
  if (event.target !== dialog) return;
  event.preventDefault();
  close();
};
form.oninput = () => showState();
addEventListener("beforeunload", (event) => isUnsaved() && event.preventDefault());

for (const picker of [byId("item-file", HTMLInputElement), byId("item-camera", HTMLInputElement)]) {
  picker.onchange = inForm(() => addPhotos([...(picker.files ?? [])]).finally(() => (picker.value = "")));
}

// Importing a list: how it was read, its faults, its plan, and applying that.
import { byId, fill, make } from "#web/common/dom.js";
import { bank } from "./bank.js";
import { carryOut, fetchLinkedPhotos, newestEntry } from "./change.js";
import { desk } from "./desk.js";
import { Dropped, filesIn } from "./dropped.js";
import { count } from "./format.js";
import { guarded, toast, withProgress } from "./parts.js";
import { faultTable, planView } from "./plan.js";
import { list } from "./server.js";

/**
 * `editor/src/list.rs` makes this.
 * @typedef {object} Reading
 * @property {[field: string, label: string][]} fields
 * @property {string[]} headings
 * @property {[field: string, heading: string][]} columns
 * @property {[row: number, name: string][]} names
 * @property {import("./change.js").Fault[]} faults
 * @property {number} items
 * @property {string[]} currencies
 * @property {[row: number, path: string, isStored: boolean][]} files
 * @property {[row: number, why: string][]} skipped
 * @property {string | null} shop
 * @property {{headings: string[], choices: {extraPhotos: boolean | null}} | null} chosen
 */

const MAIN_FIELDS = ["name", "price", "package", "image", "date"];
const REMEMBERED = "rollover.columns";
/** The plan that is shown is the one that is applied, and nobody can work its order out from the list. */
const SHUFFLE = crypto.randomUUID();

const [form, picker] = [byId("reading", HTMLFormElement), byId("files", HTMLInputElement)];
/** @param {string} name */
const control = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

let dropped = new Dropped();
/** What the editor has chosen for this list. @type {{columns: Record<string, string>, extraPhotos?: boolean}} */
let chosen = { columns: {} };
/** Counts the readings, so that a slow one does not draw over a newer one. */
let turn = 0;

/** @returns {{headings: string[]}[]} */
const remembered = () => JSON.parse(localStorage.getItem(REMEMBERED) ?? "[]");

/** @param {{headings: string[]}} latest */
function remember(latest) {
  const others = remembered().filter(({ headings }) => `${headings}` !== `${latest.headings}`);
  localStorage.setItem(REMEMBERED, JSON.stringify([...others, latest]));
}

/** @param {Reading} reading */
function drawColumns({ fields, headings, columns, faults, chosen: applied }) {
  const focused = document.activeElement?.id;
  const isInDoubt = (/** @type {string} */ label) =>
    faults.some(({ row, text }) => !row && text.includes(`be the ${label}`));
  const select = (/** @type {string[]} */ [field, label]) => {
    const sources = columns.filter(([own]) => own === field).map(([, heading]) => heading);
    const current = isInDoubt(label) ? "Choose…" : sources.join(" + ");
    const options = ["", ...new Set([...headings, current].filter(Boolean))].map(
      (heading) => new Option(heading || "None", heading),
    );
    const input = make("select", { id: `column-${field}` }, ...options);
    input.value = current;
    input.onchange = () => (chosen.columns[field] = input.value);
    return make("label", {}, `${label[0].toUpperCase()}${label.slice(1)} from `, input);
  };
  const isMain = (/** @type {string[]} */ [field]) =>
    MAIN_FIELDS.includes(field) || field in chosen.columns || columns.some(([own]) => own === field);
  fill(byId("columns"), ...fields.filter(isMain).map(select)).hidden = headings.length === 0;
  fill(byId("more-columns"), ...fields.filter((field) => !isMain(field)).map(select));
  if (applied) control("extraPhotos").checked = !!applied.choices.extraPhotos;
  if (faults.some(({ text }) => /(decimals|month first|sheets).*choose below/.test(text)))
    byId("more-options", HTMLDetailsElement).open = true;
  if (focused?.startsWith("column-")) document.getElementById(focused)?.focus();
}

/** @param {Reading} reading */
function summary({ items, shop, currencies, skipped, faults }) {
  if (faults.length > 0) return "It cannot be imported yet.";
  const kinds = skipped.map(([, why]) => why);
  const skips = [...new Set(kinds)].map((kind) => count(kinds.filter((own) => own === kind).length, kind));
  const what = `${count(items, "item")}${items > 0 ? `, priced in ${currencies.join(", ")}` : ""}.`;
  return `${shop ? `An export from ${shop}. ` : ""}${what}${skips.length > 0 ? ` Skipped: ${skips.join(", ")}.` : ""}`;
}

/** @param {Uint8Array} bytes @returns {Promise<Reading>} */
function read(bytes) {
  const [currency, decimal, dates, sheet] = ["currency", "decimal", "dates", "sheet"].map(
    (name) => control(name).value.trim() || null,
  );

  return desk("read", bytes, {
    choices: chosen,
    currency,
    remembered: remembered(),
    hasDecimalComma: decimal && decimal === "comma",
    dates,
    sheet,
  });
}

export async function drawImport() {
  form.hidden = !dropped.list;
  fill(byId("plan"));
  fill(byId("faults"));
  if (!dropped.list) return;
  const mine = (turn += 1);
  fill(byId("list-name"), dropped.list.name);
  fill(byId("list-summary"), "Reading…");
  byId("numbering").hidden = bank.status.hasRealBank;
  const reading = await read(dropped.list.bytes);
  const { files, faults } = await withProgress((show) =>
    dropped.match(reading.files, (done) => show("Reading photos…", done, reading.files.length)),
  );
  if (mine !== turn) return;
  faults.push(.../** @type {any[]} */ (reading.faults));
  drawColumns(reading);
  fill(byId("list-summary"), summary({ ...reading, faults }));
  if (faults.length > 0)
    return void fill(byId("faults"), faultTable(count(faults.length, "fault"), faults, reading.names));
  const task = {
    import: {
      files: Object.fromEntries([...files].map(([path, { digest }]) => [path, digest])),
      prune: control("prune").checked,
      shuffle: control("inOrder").checked ? null : SHUFFLE,
      startAtOne: control("startAtOne").checked,
      totals: dropped.totals ? [dropped.totals, await list("totals")] : null,
    },
  };
  const [known, proposal] = [newestEntry(), await desk("propose", task)];
  async function apply() {
    const plan = await carryOut(task, { verb: "Apply", files, known, shown: proposal });
    if (!plan) return drawImport();
    dropped = new Dropped();
    location.hash = "calendar";
    toast(
      `Imported ${count(plan.steps.length, "change")}.${plan.leftOut.length > 0 ? ` Left out ${count(plan.leftOut.length, "row")}.` : ""}`,
    );
    if (reading.chosen) remember(reading.chosen);
    await fetchLinkedPhotos();
  }
  if (mine === turn) fill(byId("plan"), ...planView(proposal, reading.names, guarded(apply)));
}

const take = guarded(async (/** @type {File[] | Promise<File[]>} */ files) => {
  // A list that has been mended keeps its choices.
  const before = dropped.list?.name;
  await dropped.add(await files);
  if (dropped.list?.name !== before) {
    form.reset();
    chosen = { columns: {} };
  }
  if (!dropped.list) toast("The photos are here. Now drop in their list.");
  await drawImport();
});

picker.onchange = () => take([...(picker.files ?? [])]).finally(() => (picker.value = ""));
control("extraPhotos").onchange = () => (chosen.extraPhotos = control("extraPhotos").checked);
form.onchange = guarded(drawImport);
form.onsubmit = (event) => event.preventDefault();
byId("import-view").ondragover = (event) => event.preventDefault();
byId("import-view").ondrop = (event) => {
  event.preventDefault();
  const entries = [...(event.dataTransfer?.items ?? [])].flatMap((item) => item.webkitGetAsEntry() ?? []);
  take(entries.length > 0 ? filesIn(entries) : [...(event.dataTransfer?.files ?? [])]);
};

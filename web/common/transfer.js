// Bringing in another browser's games: what would change is shown first, and the player decides.
import { setAddress } from "./address.js";
import { LINK_MARK, makeLink, noteCopied, readLink, readStream, saveFile } from "./backup.js";
import { copy } from "./copy.js";
import { byId, counted, fill, make } from "./dom.js";
import { CLOSED, allGames, merge } from "./history.js";
import { sendOutbox } from "./outbox.js";
import { VERSION, addsTo, validGames } from "./records.js";

/**
 * @import {Change, Games} from "./records.js"
 * @typedef {"finished" | "unfinished" | "result" | "progress" | "closed"} Kind what is added, or what is replaced
 * @typedef {{kind: Kind, title: string, change: Change}} Difference
 */

/** @type {Record<Exclude<Kind, "closed">, (count: number) => string>} */
const PHRASES = {
  finished: (count) => `adds ${counted(count, "finished game")}`,
  unfinished: (count) => `adds ${counted(count, "unfinished game")}`,
  result: (count) => `replaces ${counted(count, "result")} with an earlier go at the same puzzle`,
  progress: (count) => `replaces ${counted(count, "unfinished game")} with a copy that got further`,
};

/** A game's names in the history all begin with its id. @param {string} name */
function titleOf(name) {
  const links = [...document.querySelectorAll("#more a")];
  const link = links.find((link) => name.startsWith(link.getAttribute("data-game") ?? ""));
  return link?.querySelector("b")?.textContent ?? "Other games";
}

/** @param {Games} others @returns {Difference[]} */
function differences(others) {
  const games = allGames();
  return Object.entries(others).flatMap(([name, entries]) =>
    Object.entries(entries).flatMap(([key, entry]) => {
      const kept = games[name]?.[key];
      const added = name.endsWith(CLOSED) ? "closed" : entry.status === "playing" ? "unfinished" : "finished";
      const kind = !kept ? added : kept.status === "playing" ? "progress" : "result";
      return addsTo(entry, kept) ? [{ kind, title: titleOf(name), change: [name, key, entry] }] : [];
    }),
  );
}

/** A line for each game. @param {Difference[]} found */
function summary(found) {
  const line = (/** @type {string} */ title) => {
    const phrases = Object.entries(PHRASES).flatMap(([kind, phrase]) => {
      const { length } = found.filter((one) => one.title === title && one.kind === kind);
      return length ? phrase(length) : [];
    });
    return phrases.length > 0 && make("li", {}, make("b", {}, title), `: ${phrases.join("; ")}.`);
  };
  return make("ul", {}, ...[...new Set(found.map(({ title }) => title))].map(line));
}

/** @type {(text: string, ...rest: import("./dom.js").Child[]) => void} */
function show(text, ...rest) {
  fill(byId("transfer-plan"), make("p", {}, text), ...rest);
  const dialog = byId("transfer", HTMLDialogElement);
  if (!dialog.open) dialog.showModal();
  byId("transfer-plan").focus();
}

/** @param {Difference[]} all */
function offer(all) {
  const additions = all.filter(({ kind }) => kind !== "result" && kind !== "progress");
  const count = (/** @type {Difference[]} */ some) => some.filter(({ kind }) => kind !== "closed").length;
  const [added, replaced] = [count(additions), all.length - additions.length];
  if (added + replaced === 0) return show("Nothing new: those games are already here.");

  /** @type {(label: string, chosen: Difference[]) => HTMLElement} */
  const choice = (label, chosen) => make("button", { onclick: () => accept(chosen) }, label);
  /** @param {Difference[]} chosen */
  function accept(chosen) {
    merge(chosen.map(({ change }) => change));
    sendOutbox();
    const done = [added && `Added ${counted(added, "game")}.`];
    if (chosen !== additions) done.push(`Replaced ${counted(replaced, "game")}.`);
    show(done.filter(Boolean).join(" "));
  }
  const buttons = make(
    "div",
    { className: "actions" },
    added > 0 && choice(replaced ? "Add, and keep mine" : `Add ${counted(added, "game")}`, additions),
    replaced > 0 && choice(added ? "Add and replace" : "Replace", all),
    make("button", { onclick: () => byId("transfer", HTMLDialogElement).close() }, "Cancel"),
  );
  show("Nothing has changed yet. This is what would:", summary(all), buttons);
}

/** @param {Promise<any>} reading @param {string} failure */
async function bringIn(reading, failure) {
  const history = await reading.catch(() => null);
  const games = validGames(history);
  if (games) return offer(differences(games));
  const newer = `Those games were saved in version ${history?.version} of the format, and this page reads version ${VERSION}. Reload it, and try again.`;
  show(`${history?.version > VERSION ? newer : failure} Nothing was changed.`);
}

/** @param {string} text */
const bringInLink = (text) => bringIn(readLink(text), "That link is cut short or damaged.");

/** The link as it was last made. Safari copies only during the press itself, so it is made beforehand. */
let readyLink = "";

export async function prepareLink() {
  readyLink = "";
  return (readyLink = await makeLink());
}

/** Wires up the statistics dialog's transfer controls, and follows a transfer link. */
export function setUpTransfer() {
  const [file, pasted] = [byId("file", HTMLInputElement), byId("pasted", HTMLInputElement)];
  byId("copy-link").onclick = async () => {
    copy(readyLink || (await prepareLink()), byId("transfer-status"), "Link copied. Open it on your other device.");
    noteCopied();
  };
  byId("save-file").onclick = saveFile;
  byId("open-file").onclick = () => file.click();
  file.onchange = async () => {
    const chosen = file.files?.[0];
    if (chosen) await bringIn(readStream(chosen.stream()), "That file is not a saved history.");
    file.value = "";
  };
  byId("paste").onsubmit = (event) => {
    event.preventDefault();
    bringInLink(pasted.value);
  };

  function followLink() {
    const { hash, pathname, search } = location;
    if (!hash.startsWith(LINK_MARK)) return;
    setAddress(pathname + search);
    bringInLink(hash);
  }
  addEventListener("hashchange", followLink);
  followLink();
}

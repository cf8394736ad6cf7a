// Bringing in another browser's games: what would change is shown first, and the player decides.
import { setAddress } from "./address.js";
import { LINK_MARK, makeLink, noteCopied, readLink, readStream, saveFile } from "./backup.js";
import { copy } from "./copy.js";
import { byId, fill, make } from "./dom.js";
import { CLOSED, allGames, merge } from "./history.js";
import { sendOutbox } from "./outbox.js";
import { VERSION, addsTo, validGames } from "./records.js";
import { say } from "./words.js";

/**
 * @import {Change, Games} from "./records.js"
 * @typedef {"finished" | "unfinished" | "result" | "progress" | "closed"} Kind what is added, or what is replaced
 * @typedef {{kind: Kind, title: string, change: Change}} Difference
 */

/** The kinds that the player is told of. */
const TOLD = ["finished", "unfinished", "result", "progress"];

/** A game's names in the history all begin with its id. @param {string} name */
function titleOf(name) {
  const links = [...document.querySelectorAll("#more a")];
  const link = links.find((link) => name.startsWith(link.getAttribute("data-game") ?? ""));
  return link?.querySelector("b")?.textContent ?? say("transfer.other_games");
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
    const phrases = TOLD.flatMap((kind) => {
      const { length } = found.filter((one) => one.title === title && one.kind === kind);
      return length ? say(`transfer.change.${kind}`, { count: length }) : [];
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
  if (added + replaced === 0) return show(say("transfer.nothing_new"));

  /** @type {(label: string, chosen: Difference[]) => HTMLElement} */
  const choice = (label, chosen) => make("button", { onclick: () => accept(chosen) }, label);
  /** @param {Difference[]} chosen */
  function accept(chosen) {
    merge(chosen.map(({ change }) => change));
    sendOutbox();
    const done = [added && say("transfer.added", { count: added })];
    if (chosen !== additions) done.push(say("transfer.replaced", { count: replaced }));
    show(done.filter(Boolean).join(" "));
  }
  const buttons = make(
    "div",
    { className: "actions" },
    added > 0 && choice(replaced ? say("transfer.add_only") : say("transfer.add_all", { count: added }), additions),
    replaced > 0 && choice(added ? say("transfer.add_and_replace") : say("transfer.replace"), all),
    make("button", { onclick: () => byId("transfer", HTMLDialogElement).close() }, say("transfer.cancel")),
  );
  show(say("transfer.plan"), summary(all), buttons);
}

/** @param {Promise<any>} reading @param {string} failure */
async function bringIn(reading, failure) {
  const history = await reading.catch(() => null);
  const games = validGames(history);
  if (games) return offer(differences(games));
  show(history?.version > VERSION ? say("transfer.newer", { theirs: history.version, ours: VERSION }) : failure);
}

/** @param {string} text */
const bringInLink = (text) => bringIn(readLink(text), say("transfer.bad_link"));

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
    copy(readyLink || (await prepareLink()), byId("transfer-status"), say("transfer.copied"));
    noteCopied();
  };
  byId("save-file").onclick = saveFile;
  byId("open-file").onclick = () => file.click();
  file.onchange = async () => {
    const chosen = file.files?.[0];
    if (chosen) await bringIn(readStream(chosen.stream()), say("transfer.bad_file"));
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

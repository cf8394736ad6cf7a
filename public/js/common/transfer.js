// Carrying the history to another browser, as a file or inside a link's fragment, which no server sees.
import { today } from "./clock.js";
import { copy, siteOrigin } from "./copy.js";
import { byId, counted, fill, make } from "./dom.js";
import { allGames, merge } from "./history.js";
import { VERSION, validGames } from "./records.js";

const MARK = "#history=";
/** A lifetime of five games a day is far less. */
const MAX_BYTES = 10_000_000;

const exported = () =>
  new Blob([JSON.stringify({ version: VERSION, games: allGames() })], { type: "application/json" });

/** gzip's checksum also catches a link that was cut short or altered. */
async function link() {
  const packed = await new Response(exported().stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  return `${siteOrigin()}/${MARK}${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** @param {string} text a whole link, or what follows its mark */
function unpack(text) {
  const base64 = (text.split(MARK).at(-1) ?? "").replaceAll("-", "+").replaceAll("_", "/");
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
}

/** @param {() => ReadableStream<Uint8Array>} open @param {string} failure */
async function bringIn(open, failure) {
  let size = 0;
  const capped = new TransformStream({
    transform: (chunk, out) => ((size += chunk.length) > MAX_BYTES ? out.error() : out.enqueue(chunk)),
  });
  const games = await (async () => validGames(await new Response(open().pipeThrough(capped)).json()))().catch(
    () => null,
  );
  const added = games && merge(games);
  const outcome = added ? `Added ${counted(added, "game")}.` : "Nothing new: those games are already here.";
  fill(byId("transfer-status"), games ? outcome : `${failure} Nothing was changed.`);
}

/** @param {string} text */
const bringInLink = (text) => bringIn(() => unpack(text), "That link is cut short or damaged.");

/** Wires up the statistics dialog's transfer controls. @param {() => void} showDialog */
export function setUpTransfer(showDialog) {
  const [file, pasted] = [byId("file", HTMLInputElement), byId("pasted", HTMLInputElement)];
  byId("copy-link").onclick = async () =>
    copy(await link(), byId("transfer-status"), "Link copied. Open it on your other device.");
  byId("save-file").onclick = () =>
    make("a", { href: URL.createObjectURL(exported()), download: `rollover-${today()}.json` }).click();
  byId("open-file").onclick = () => file.click();
  file.onchange = async () => {
    const chosen = file.files?.[0];
    if (chosen) await bringIn(() => chosen.stream(), "That file is not a saved history.");
    file.value = "";
  };
  byId("paste").onsubmit = (event) => {
    event.preventDefault();
    bringInLink(pasted.value);
  };

  async function followLink() {
    const { hash, pathname, search } = location;
    if (!hash.startsWith(MARK)) return;
    history.replaceState(null, "", pathname + search);
    await bringInLink(hash);
    showDialog();
  }
  addEventListener("hashchange", followLink);
  followLink();
}

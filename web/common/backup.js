// A copy of the history, as a file or inside a link's fragment, which no server sees.
import { withoutTail } from "./address.js";
import { today } from "./clock.js";
import { siteOrigin } from "./copy.js";
import { make } from "./dom.js";
import { allGames } from "./history.js";
import { preference, setPreference } from "./preferences.js";
import { VERSION } from "./records.js";

export const LINK_MARK = "#history=";
/** A lifetime of five games a day is far less. */
const MAX_BYTES = 20_000_000;
/** So many games that are in no copy are worth a word. */
const WORTH_KEEPING = 7;

const exported = () =>
  new Blob([JSON.stringify({ version: VERSION, games: allGames() })], { type: "application/json" });

export const finishedCount = () =>
  Object.values(allGames())
    .flatMap(Object.values)
    .filter(({ status }) => status !== "playing").length;

export const noteCopied = () => setPreference("copied-games", finishedCount());

/** Safari erases a site's storage after a week without a visit, unless the site is installed. */
export const isCopyDue = () =>
  navigator.vendor.startsWith("Apple") &&
  !isInstalled() &&
  finishedCount() - Number(preference("copied-games")) >= WORTH_KEEPING;

export const isInstalled = () => matchMedia("(display-mode: standalone)").matches;

export function saveFile() {
  make("a", { href: URL.createObjectURL(exported()), download: `rollover-${today()}.json` }).click();
  noteCopied();
}

/** gzip's checksum also catches a link that was cut short or altered. */
export async function makeLink() {
  const packed = await new Response(exported().stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  return `${siteOrigin()}/${LINK_MARK}${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** @param {string} text a whole link, or what follows its mark */
export async function readLink(text) {
  const [base64] = withoutTail(text.split(LINK_MARK).at(-1) ?? "").split(/[?&]/);
  const bytes = Uint8Array.from(atob(base64.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
  return readStream(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}

/** @param {ReadableStream<Uint8Array>} stream @returns {Promise<any>} whatever JSON it holds */
export function readStream(stream) {
  let size = 0;
  const capped = new TransformStream({
    transform: (chunk, out) => ((size += chunk.length) > MAX_BYTES ? out.error() : out.enqueue(chunk)),
  });
  return new Response(stream.pipeThrough(capped)).json();
}

// The photos in the item form.
import { MAX_CLUES } from "#built/editor-constants.js";
import { byId, fill, make } from "#web/common/dom.js";
import { addressOf, digestOf, drawn } from "./photos.js";

/** @import {Picture} from "./bank.js" */
/** @typedef {{view: HTMLElement} & ({kept: Picture} | {file: File, digest: string})} Chosen */

/** @type {Chosen[]} */
let chosen = [];

function draw() {
  /** @type {(label: string, text: string, edit: () => unknown) => HTMLElement} */
  const button = (ariaLabel, text, edit) =>
    make("button", { type: "button", className: "link", ariaLabel, onclick: () => changed(edit) }, text);
  const row = (/** @type {Chosen} */ { view }, /** @type {number} */ place) =>
    make(
      "li",
      {},
      view,
      place > 0 &&
        button(`Show first: photo ${place + 1}`, "Show first", () => chosen.unshift(...chosen.splice(place, 1))),
      button(`Remove photo ${place + 1}`, "Remove", () => chosen.splice(place, 1)),
    );
  fill(byId("item-photos"), ...chosen.map(row));
  byId("item-pickers").hidden = chosen.length > MAX_CLUES;
}

/** @param {() => unknown} edit */
function changed(edit) {
  edit();
  draw();
  byId("item-form").dispatchEvent(new Event("input"));
}

/** @param {Picture[]} pictures */
export function showPictures(pictures) {
  const viewOf = (/** @type {Picture} */ { photo }) =>
    photo
      ? make("img", { className: "thumb", alt: "", src: addressOf(photo) })
      : make("span", { className: "thumb" }, "Not fetched");
  chosen = pictures.filter(({ source, photo }) => source || photo).map((kept) => ({ kept, view: viewOf(kept) }));
  draw();
}

/** A photo that is added takes the place of a first link that has given none. @param {File[]} files */
export async function addPhotos(files) {
  for (const file of files.slice(0, MAX_CLUES + 1 - chosen.length)) {
    const added = {
      file,
      digest: await digestOf(file),
      view: Object.assign(await drawn(file), { className: "thumb" }),
    };
    const [first] = chosen;
    changed(() => (first && "kept" in first && !first.kept.photo ? (chosen[0] = added) : chosen.push(added)));
  }
}

/** As `editor/src/form.rs` reads them. */
export const chosenPhotos = () => chosen.map((one) => ("kept" in one ? { kept: one.kept } : { file: one.digest }));

export const chosenFiles = () => new Map(chosen.flatMap((one) => ("kept" in one ? [] : [[one.digest, one]])));

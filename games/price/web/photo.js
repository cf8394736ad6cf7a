// The item's photos. The daily page asks for today's before it knows the puzzle, which saves a round trip.
import { byId, fill, make } from "#web/common/dom.js";
import { say } from "#web/common/words.js";

/** @typedef {{url: string, alt: string, width: number, height: number, version: string}} Image */

const early = /** @type {HTMLImageElement | null} */ (document.getElementById("todays-photo"));
early?.remove();

/** Which photo that turned out to be. @type {Promise<string | undefined>} */
const earlyVersion = new Promise((resolve) => {
  if (!early || early.complete) return resolve(null);
  early.onload = early.onerror = resolve;
}).then(() => {
  const [timing] = early?.naturalWidth ? performance.getEntriesByName(early.src) : [];
  const metrics = timing instanceof PerformanceResourceTiming ? timing.serverTiming : [];
  return metrics?.find(({ name }) => name === "photo")?.description;
});

/** @type {Image | null} */
let wanted = null;

/** @type {(Image | null)[]} */
let revealed = [];
let wasOver = false;

/** Shows the newest of a game's photos, or the first once it is over, and lets the player turn through the others in the same frame. @param {(Image | null)[]} images */
export function showPhotos(images, { isNewItem = false, isOver = false }) {
  if (!isNewItem && images.length === revealed.length && isOver === wasOver) return;
  [revealed, wasOver] = [images, isOver];
  if (isNewItem) fill(byId("photo"));
  turnTo(isOver ? 0 : images.length - 1);
}

/** @param {number} index */
function turnTo(index) {
  const [number, count] = [index + 1, revealed.length];
  const ariaLabel = `${number}/${count}: ${say("price.next_photo")}`;
  Object.assign(byId("next-photo"), { hidden: count < 2, ariaLabel, onclick: () => turnTo(number % count) });
  fill(byId("next-photo"), make("span", {}, `${number}/${count}`));
  showPhoto(revealed[index] ?? null);
}

/** @param {Image | null} image */
async function showPhoto(image) {
  const frame = byId("photo");
  wanted = image;
  const version = await earlyVersion;
  if (!image || image !== wanted) return;
  const { alt, width, height, url } = image;
  const photo = early && version === image.version ? early : make("img", { src: url, onerror: () => fill(frame) });
  fill(frame, Object.assign(photo, { alt, width, height, hidden: false }));
}

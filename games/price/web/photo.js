// The item's photo. The daily page asks for today's before it knows the puzzle, which saves a round trip.
import { byId, fill, make } from "#web/common/dom.js";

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

/** @param {Image | null} image */
export async function showPhoto(image) {
  const frame = fill(byId("photo"));
  wanted = image;
  const version = await earlyVersion;
  if (!image || image !== wanted) return;
  const { alt, width, height, url } = image;
  const photo = early && version === image.version ? early : make("img", { src: url, onerror: () => fill(frame) });
  fill(frame, Object.assign(photo, { alt, width, height, hidden: false }));
}

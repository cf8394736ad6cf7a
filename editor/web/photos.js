// Photos on their way to and from the site. `crates/protocol/src/frames.rs` describes a body of several.
import {
  JPEG_QUALITY,
  MAX_CUT_OUT_BYTES,
  MAX_PHOTOS_PER_CALL,
  MAX_SIDE,
  UPLOAD_BATCH_BYTES,
} from "#built/editor-constants.js";
import { desk } from "./desk.js";
import { Refusal } from "./refusal.js";
import { call, request } from "./server.js";

/** @import {Photo} from "./bank.js" */
/** @typedef {Map<string, {file: File, digest: string}>} Files by the paths that a plan gives them */

/** What has gone up from this page, by its file's digest, so that applying again sends nothing twice. @type {Map<string, Photo>} */
const uploaded = new Map();

/** @param {Blob} file */
export async function digestOf(file) {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", await file.arrayBuffer()));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {Photo} photo */
export const addressOf = ({ version }) => `/api/admin/media/${version}`;

/** Upright, in sRGB, and no larger than is served. @param {File} file */
export async function drawn(file) {
  const original = await createImageBitmap(file).catch(() => {
    throw new Refusal(`${file.name} cannot be read as a photo. Save it as a JPEG.`);
  });
  const scale = Math.min(1, MAX_SIDE / Math.max(original.width, original.height));
  const [width, height] = [original.width, original.height].map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  Object.assign(contextOf(canvas), { imageSmoothingQuality: "high" }).drawImage(original, 0, 0, width, height);
  original.close();
  return canvas;
}

/** @param {HTMLCanvasElement} canvas */
const contextOf = (canvas) =>
  /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));

/** A cut-out stays transparent while that is light. Anything else is a JPEG on white. @param {HTMLCanvasElement} canvas */
async function encoded(canvas) {
  /** @type {(type: string) => Promise<Blob>} */
  const as = (type) =>
    new Promise((resolve) => canvas.toBlob((blob) => resolve(blob ?? new Blob()), type, JPEG_QUALITY / 100));
  const context = contextOf(canvas);
  const isCutOut = context
    .getImageData(0, 0, canvas.width, canvas.height)
    .data.some((byte, at) => at % 4 === 3 && byte < 255);
  const png = isCutOut && (await as("image/png"));
  if (png && png.size <= MAX_CUT_OUT_BYTES) return png;
  Object.assign(context, { globalCompositeOperation: "destination-over", fillStyle: "#fff" });
  context.fillRect(0, 0, canvas.width, canvas.height);
  return as("image/jpeg");
}

/**
 * Stores these files, which no puzzle shows yet, and gives each one's photo by its path.
 * @param {string[]} paths
 * @param {Files} files
 * @param {(done: number) => void} onProgress
 */
export async function upload(paths, files, onProgress) {
  const wanted = paths.flatMap((path) => [files.get(path) ?? []].flat().map((found) => ({ path, ...found })));
  /** @type {({raw: boolean} | null)[]} */
  const copies = await desk(
    "copies",
    wanted.map(({ path, digest }) => [path, digest]),
  );
  /** @type {{digest: string, blob: Blob, raw: boolean}[]} */
  const batch = [];
  async function send() {
    const head = (/** @type {number} */ size) => new Uint8Array([size >>> 24, size >>> 16, size >>> 8, size]);
    const photos = await call("POST", "photos", new Blob(batch.flatMap(({ blob }) => [head(blob.size), blob])));
    batch.splice(0).forEach(({ digest, raw }, index) => uploaded.set(digest, { ...photos[index], raw }));
  }
  for (const [index, { file, digest }] of wanted.entries()) {
    onProgress(index);
    if (uploaded.has(digest)) continue;
    const blob = copies[index] ? file : await encoded(await drawn(file));
    const bytes = batch.reduce((sum, waiting) => sum + waiting.blob.size, blob.size);
    if (batch.length === MAX_PHOTOS_PER_CALL || (batch.length > 0 && bytes > UPLOAD_BATCH_BYTES)) await send();
    batch.push({ digest, blob, raw: copies[index]?.raw ?? false });
  }
  if (batch.length > 0) await send();
  return Object.fromEntries(wanted.map(({ path, digest }) => [path, uploaded.get(digest)]));
}

/** Each photo with its bytes, which are empty if the bucket has lost them. @param {Photo[]} photos */
export async function* stored(photos) {
  for (let first = 0; first < photos.length; first += MAX_PHOTOS_PER_CALL) {
    const some = photos.slice(first, first + MAX_PHOTOS_PER_CALL);
    const body = await (
      await request(
        "POST",
        "photos/download",
        some.map(({ version }) => version),
      )
    ).arrayBuffer();
    let at = 0;
    for (const photo of some) {
      const size = new DataView(body).getUint32(at);
      yield { photo, bytes: new Uint8Array(body.slice(at + 4, (at += 4 + size))) };
    }
  }
}

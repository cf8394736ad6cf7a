// The files that an editor has dropped in: one list, its photos, and perhaps a backup's totals.
import { MAX_LIST_BYTES } from "#built/editor-constants.js";
import { unzipSync } from "fflate";
import { digestOf } from "./photos.js";
import { Refusal } from "./refusal.js";

/** @import {Files} from "./photos.js" */

const PHOTO = /\.(jpe?g|jfif|png|webp|gif|avif|hei[cf]|bmp|tiff?)$/i;
const LIST = /\.(csv|tsv|txt|json|xml|xls[xm]?)$/i;
const TOTALS = /-totals\.csv$/i;

/** What a drop holds, with its folders opened. @param {FileSystemEntry[]} entries @returns {Promise<File[]>} */
export async function filesIn(entries) {
  const files = [];
  for (const entry of entries) {
    if (entry.isFile) {
      const file = await new Promise((resolve, reject) =>
        /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
      );
      files.push(new File([file], entry.fullPath.slice(1)));
      continue;
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    const next = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    for (let some = await next(); some.length > 0; some = await next()) files.push(...(await filesIn(some)));
  }
  return files;
}

/** @param {File} file */
async function unpacked(file) {
  if (!/\.zip$/i.test(file.name)) return [file];
  try {
    const entries = Object.entries(unzipSync(new Uint8Array(await file.arrayBuffer())));
    return entries.filter(([name]) => !name.endsWith("/")).map(([name, bytes]) => new File([bytes], name));
  } catch {
    throw new Refusal(`${file.name} is damaged, or is not a zip file.`);
  }
}

/** The parts of a path, however it was typed. @param {string} path */
const partsOf = (path) =>
  path
    .normalize()
    .toLowerCase()
    .split(/[\\/]/)
    .filter((part) => part !== ".");

export class Dropped {
  /** @type {{name: string, bytes: Uint8Array} | null} */
  list = null;
  totals = "";
  /** By their own names, without their folders. @type {Map<string, File[]>} */
  #photos = new Map();
  /** @type {WeakMap<File, string>} */
  #digests = new WeakMap();

  /** Photos add to those already here.  @param {File[]} given */
  async add(given) {
    const all = (await Promise.all(given.map(unpacked)))
      .flat()
      .filter(({ name }) => !/(^|\/)(\.|~\$|__MACOSX)/.test(name));
    const others = all.filter(({ name }) => !PHOTO.test(name) && !(all.length > 1 && TOTALS.test(name)));
    const [list, second] = others.length > 1 ? others.filter(({ name }) => LIST.test(name)) : others;
    if (second) throw new Refusal(`${list.name} and ${second.name} could both be the list. Drop in one at a time.`);
    for (const file of all.filter(({ name }) => PHOTO.test(name))) {
      const own = partsOf(file.name).at(-1) ?? "";
      this.#photos.set(own, [...(this.#photos.get(own) ?? []).filter(({ name }) => name !== file.name), file]);
    }
    if (!list) return;
    // One byte more is enough for the reader to say that it is too large.
    this.list = { name: list.name, bytes: new Uint8Array(await list.slice(0, MAX_LIST_BYTES + 1).arrayBuffer()) };
    this.totals = (await all.find(({ name }) => name === list.name.replace(/\.csv$/i, "-totals.csv"))?.text()) ?? "";
  }

  /**
   * Finds the photo that each row names: the one file whose path ends as the row's does, or the other way round.
   * @param {[row: number, path: string, isStored: boolean][]} named
   * @param {(done: number) => void} onProgress
   */
  async match(named, onProgress) {
    /** @type {Files} */
    const files = new Map();
    /** @type {Map<File, string>} */
    const takenBy = new Map();
    const faults = [];
    for (const [done, [row, path, isStored]] of named.entries()) {
      const parts = partsOf(path).reverse();
      const fits = (/** @type {File} */ { name }) =>
        partsOf(name)
          .reverse()
          .every((part, at) => part === (parts[at] ?? part));
      const [file, second] = (this.#photos.get(parts[0]) ?? []).filter(fits);
      if (!file && isStored) continue;
      if (!file) faults.push({ row, text: `The photo ${path} has not been dropped in.` });
      else if (second || (takenBy.get(file) ?? parts.join()) !== parts.join()) {
        faults.push({ row, text: `Several photos are called ${parts[0]}. Drop in the whole folder, or a zip of it.` });
      } else {
        if (!this.#digests.has(file)) (onProgress(done), this.#digests.set(file, await digestOf(file)));
        files.set(path, { file, digest: this.#digests.get(file) ?? "" });
        takenBy.set(file, parts.join());
      }
    }
    return { files, faults };
  }
}

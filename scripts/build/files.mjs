// Knowing what has changed, and writing only that.
import { createHash } from "node:crypto";
import { existsSync, globSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "../toolchain.mjs";

/** @param {string[]} parts */
export const inRoot = (...parts) => join(ROOT, ...parts);

export const TEST_SITES = inRoot("build/test-sites");

/** The project's files that match, relative to its root and in a fixed order. @param {string[]} patterns */
export const find = (...patterns) =>
  globSync(patterns, { cwd: ROOT })
    .filter((path) => statSync(inRoot(path)).isFile())
    .sort();

/** @param {(string | Uint8Array)[]} parts */
export const digest = (parts) => parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest("hex");

/** Replaces a file in one step, so that a running program keeps its old copy. @type {(path: string, content: string | Uint8Array, mode?: number) => void} */
export function writeIfChanged(path, content, mode) {
  if (existsSync(path) && readFileSync(path).equals(Buffer.from(content))) return;
  mkdirSync(dirname(path), { recursive: true });
  const draft = `${path}.${process.pid}`;
  writeFileSync(draft, content, { mode });
  renameSync(draft, path);
}

/**
 * Runs `work` unless it last succeeded on the very same `inputs`.
 * @param {string} stamp the file that remembers them
 * @param {string[]} inputs
 * @param {() => unknown} work
 */
export async function whenChanged(stamp, inputs, work) {
  const wanted = digest(inputs.flatMap((path) => [path, readFileSync(path)]));
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return false;
  rmSync(stamp, { force: true });
  await work();
  writeIfChanged(stamp, wanted);
  return true;
}

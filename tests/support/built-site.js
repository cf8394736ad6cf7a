// Sites built from settings and files of a test's own, so that the operator's `site/` changes no test.
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "smol-toml";
import { TEST_SITES, digest, inRoot, writeIfChanged } from "../../scripts/build/files.mjs";

/** @typedef {{settings?: object, files?: Record<string, string | Buffer>}} Choices `files` are by their paths under `site/` */

/** Makes `root` a project with these choices, not yet built. @type {(root: string, choices: Choices) => void} */
export function writeProject(root, { settings = {}, files = {} }) {
  cpSync(inRoot("wrangler.toml"), join(root, "wrangler.toml"));
  for (const [path, content] of Object.entries({ "site.toml": stringify(settings), ...files })) {
    writeIfChanged(join(root, "site", path), content);
  }
}

/** The folder of a built site, which all tests that ask for the same one share. @param {Choices} choices */
export async function builtSite({ settings = {}, files = {} } = {}) {
  const name = digest([JSON.stringify([settings, files]), readFileSync(inRoot("public/.written"))]).slice(0, 16);
  const folder = join(TEST_SITES, name);
  if (existsSync(folder)) return folder;
  mkdirSync(TEST_SITES, { recursive: true });
  const draft = mkdtempSync(`${folder}-`);
  writeProject(draft, { settings, files });
  await (await import("../../scripts/site/index.mjs")).buildSite(draft);
  // Another test's process may have got there first.
  if (existsSync(folder)) rmSync(draft, { recursive: true });
  else renameSync(draft, folder);
  return folder;
}

/** A module of browser code, as a site with no settings would bundle it. @param {string} code */
export async function withWording(code) {
  const { givenTo, loadWithWording } = await import("../../scripts/site/index.mjs");
  const root = await builtSite();
  const { settings } = JSON.parse(readFileSync(join(root, "build/site.json"), "utf8"));
  return loadWithWording(code, await givenTo(root, { settings, shifts: [] }));
}

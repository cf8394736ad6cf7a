// Bundling a page's script and styles. Each script carries only the lines of the wording that it uses.
import { build } from "esbuild";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { find, inRoot } from "../build/files.mjs";
import { ROOT } from "../toolchain.mjs";
import { compileLines } from "./wording.mjs";

/** @import {Wording} from "./wording.mjs" */
/** @typedef {{wording: Wording, facts: Record<string, unknown>}} Given what `#site` holds: see `web/site.d.ts` */

/** @type {import("esbuild").BuildOptions & {write: false}} */
const OPTIONS = {
  absWorkingDir: ROOT,
  bundle: true,
  format: "esm",
  charset: "utf8",
  minify: true,
  write: false,
  outdir: "assets",
  // The first with wasm SIMD and `:has`. `.too-old` in `layout.css` tells the rest so.
  target: ["safari16.4", "chrome109", "firefox121"],
  loader: { ".svg": "file" },
  assetNames: "[name]",
};

/** @type {(given: Given, isWanted: (key: string) => boolean) => import("esbuild").Plugin} */
function siteModule({ wording, facts }, isWanted) {
  const constants = Object.entries(facts).map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`);
  /** @type {Record<string, () => string>} */
  const modules = {
    "#site": () => `import all from "#lines"; export const lines = { ...all.en, ...all }; ${constants.join("")}`,
    "#lines": () => compileLines(wording, isWanted),
  };
  return {
    name: "site",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^#(site|lines)$/ }, ({ path }) => ({ path, namespace: "site" }));
      onLoad({ filter: /./, namespace: "site" }, ({ path }) => ({ contents: modules[path](), resolveDir: ROOT }));
    },
  };
}

/** Some code with every line of the wording. @type {(code: string, given: Given) => Promise<string>} */
export async function bundleWithWording(contents, given) {
  const { outputFiles } = await build({
    ...OPTIONS,
    stdin: { contents, resolveDir: ROOT },
    plugins: [siteModule(given, () => true)],
  });
  return outputFiles[0].text;
}

/** A script names a line by its whole key, or by the start of one in a template. @type {(path: string, given: Given) => Promise<string>} */
export async function script(path, given) {
  const bundle = async (/** @type {import("esbuild").BuildOptions} */ options) =>
    (await build({ ...OPTIONS, entryPoints: [path], ...options, write: false })).outputFiles[0].text;
  const named = new Set((await bundle({ external: ["#site"] })).match(/(?<=["`])[a-z][\w-]*\.[\w.-]*(?=["`]|\$\{)/g));
  const isWanted = (/** @type {string} */ key) => named.has(key) || named.has(key.replace(/[^.]+$/, ""));
  return bundle({ plugins: [siteModule(given, isWanted)] });
}

/** @param {string} name */
function sourceOf(name) {
  const found = find(`web/${name}`, `{editor,games/*}/web/${name}`);
  if (found.length !== 1)
    throw new Error(`A page names ${name}, and ${found.length} files in the web/ folders have that name.`);
  return found[0];
}

/**
 * The file that a page names, and any that it brings with it.
 * @param {string} name
 * @param {Given} given
 * @param {string} theme the styles that follow each page's own
 * @returns {Promise<[string, string | Uint8Array][]>}
 */
export async function buildAsset(name, given, theme) {
  if (name.endsWith(".wasm")) return [[name, readFileSync(inRoot("build/bindings", name))]];
  if (name.endsWith(".js")) return [[name, await script(sourceOf(name), given)]];
  const { outputFiles } = await build({ ...OPTIONS, entryPoints: [sourceOf(name)] });
  return outputFiles.map(({ path, text }) => [basename(path), path.endsWith(".css") ? text + theme : text]);
}

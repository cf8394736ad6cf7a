// Bundling JavaScript and CSS.
import { build } from "esbuild";
import { readFileSync, readdirSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { ROOT } from "../toolchain.mjs";
import { digest, find, inRoot, writeIfChanged } from "./files.mjs";
import { BINDINGS } from "./rust.mjs";

/** @type {import("esbuild").BuildOptions & {write: false}} */
const OPTIONS = { absWorkingDir: ROOT, bundle: true, format: "esm", charset: "utf8", write: false };

/** The first with wasm SIMD and `:has`. `.too-old` in `layout.css` tells the rest so. */
const OLDEST_BROWSERS = ["safari16.4", "chrome109", "firefox121"];

/** Writes the islands, styles and browser wasm to `public/assets/<version>/`, and returns that version. */
export async function bundleSite() {
  const own = find("games/*/web/*.{js,css}").filter(
    (path) => basename(path).split(".")[0] === basename(dirname(dirname(path))),
  );
  const entries = [...own, ...find("games/price/web/{unlimited.js,archive.js,reading.css}", "web/plain.js")];
  const { outputFiles } = await build({
    ...OPTIONS,
    entryPoints: entries,
    entryNames: "[name]",
    outdir: "assets",
    minify: true,
    target: OLDEST_BROWSERS,
    external: ["/icons/*"],
  });
  const wasm = find("build/bindings/*_bg.wasm").filter((path) => basename(path) !== "worker_bg.wasm");
  const files = [...outputFiles, ...wasm.map((path) => ({ path, contents: readFileSync(inRoot(path)) }))];

  const version = digest(files.flatMap(({ path, contents }) => [basename(path), contents])).slice(0, 10);
  for (const { path, contents } of files) writeIfChanged(inRoot("public/assets", version, basename(path)), contents);
  for (const old of readdirSync(inRoot("public/assets"))) {
    if (old !== version) rmSync(inRoot("public/assets", old), { recursive: true });
  }
  writeIfChanged(join(BINDINGS, "assets.js"), `export default "${version}";\n`);
  return version;
}

export async function bundleWorker() {
  const { outputFiles } = await build({
    ...OPTIONS,
    entryPoints: ["src/entry.js"],
    outfile: "build/worker/index.js",
    external: ["cloudflare:*"],
    loader: { ".wasm": "copy" },
    assetNames: "[name]",
  });
  for (const { path, contents } of outputFiles) writeIfChanged(path, contents);
}

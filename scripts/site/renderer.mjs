// The Worker's own wasm, run in Node: it checks the settings and renders the pages, so each is written once.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { inRoot } from "../build/files.mjs";

/** @type {Promise<typeof import("#built/worker.js")> | undefined} */
let loaded;

async function load() {
  const worker = await import(pathToFileURL(inRoot("build/renderer.js")).href);
  worker.initSync({ module: readFileSync(inRoot("build/worker/worker_bg.wasm")) });
  return worker;
}

export const renderer = () => (loaded ??= load());

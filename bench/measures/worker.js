// The Worker's size, its cold start, and its memory under load.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { find, inRoot } from "../../scripts/build/files.mjs";
import { workerOptions } from "../../tests/support/runtime.js";
import { startArena } from "../arena.js";
import { median, rounded } from "../figures.js";
import { inspect } from "../inspector.js";
import { drive } from "../load.js";

const WORKERD = createRequire(import.meta.url)("workerd").default;
const STARTS = 21;
const MEMORY_STEPS = 5;
const STEP_REQUESTS = 50_000;

/**
 * From launching workerd to its first answer. It is launched directly, as Miniflare would add its own work.
 * @param {string} folder
 * @param {string} config
 */
async function launchMs(folder, config) {
  const began = performance.now();
  const child = spawn(WORKERD, ["serve", config, "--control-fd=3"], { cwd: folder, stdio: ["ignore", 2, 2, "pipe"] });
  try {
    const [listening] = await once(child.stdio[3] ?? assert.fail(), "data", { signal: AbortSignal.timeout(10_000) });
    const response = await fetch(`http://127.0.0.1:${JSON.parse(listening).port}/api/time`);
    assert.ok((await response.json()).now);
    return performance.now() - began;
  } finally {
    child.kill("SIGKILL");
    await once(child, "exit");
  }
}

/** @param {string} modules */
const workerdConfig = (modules) => `using Workerd = import "/workerd/workerd.capnp";
  const config :Workerd.Config = (
    services = [(name = "main", worker = (compatibilityDate = "${workerOptions(inRoot(""), {}).compatibilityDate}", modules = [${modules}]))],
    sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")]);`;

/** What the Worker adds to the launch of a one-line Worker, and that launch. */
async function coldStart() {
  const folder = mkdtempSync(join(tmpdir(), "rollover-"));
  try {
    cpSync(inRoot("build/worker"), folder, { recursive: true });
    const files = {
      rollover: workerdConfig(
        '(name = "index.js", esModule = embed "index.js"), (name = "site.js", esModule = embed "site.js"), ' +
          '(name = "worker_bg.wasm", wasm = embed "worker_bg.wasm")',
      ),
      empty: workerdConfig(
        '(name = "index.js", esModule = "export default { fetch: () => Response.json({ now: 1 }) }")',
      ),
    };
    for (const [name, config] of Object.entries(files)) writeFileSync(join(folder, name), config);
    const [rollover, empty] = [[], []].map((list) => /** @type {number[]} */ (list));
    for (let start = 0; start < STARTS; start += 1) {
      rollover.push(await launchMs(folder, "rollover"));
      empty.push(await launchMs(folder, "empty"));
    }
    return { coldStartMs: rounded(median(rollover) - median(empty)), emptyLaunchMs: rounded(median(empty)) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The isolate's heap and its wasm memory, in KB, after each step of guesses. */
async function memoryKb() {
  const { runtime, guesses } = await startArena([], { inspectorPort: 0 });
  const { ask, close } = await inspect(await runtime.getInspectorURL());
  try {
    const url = await runtime.unsafeGetDirectURL("rollover");
    const [heap, wasm] = [[], []].map((list) => /** @type {number[]} */ (list));
    for (let step = 0; step < MEMORY_STEPS; step += 1) {
      await drive(
        url,
        guesses.map(({ played }) => played),
        STEP_REQUESTS,
      );
      // Taking a snapshot is the one way to make workerd collect garbage.
      await ask("HeapProfiler.takeHeapSnapshot");
      heap.push(Math.round((await ask("Runtime.getHeapUsage")).usedSize / 1000));
      wasm.push(
        Math.round((await (await fetch(await runtime.unsafeGetDirectURL("rollover", "memory"))).json()) / 1000),
      );
    }
    return { heap, wasm };
  } finally {
    close();
    await runtime.dispose();
  }
}

export default async function measure() {
  const upload = gzipSync(Buffer.concat(find("build/worker/*").map((path) => readFileSync(inRoot(path)))));
  return { gzippedKb: Math.round(upload.length / 1000), ...(await coldStart()), memoryKb: await memoryKb() };
}

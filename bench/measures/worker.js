// The Worker's size, its cold start, and its memory under load.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { find, inRoot } from "../../scripts/build/files.mjs";
import { builtModules, startRuntime, workerOptions } from "../../tests/support/runtime.js";
import { startArena } from "../arena.js";
import { median, rounded, timed } from "../figures.js";
import { drive } from "../load.js";

const STARTS = 11;
const MEMORY_STEPS = 5;
const STEP_REQUESTS = 50_000;

/** From launching workerd to the first answer, less the same for an empty Worker. */
async function coldStartMs() {
  const { compatibilityDate, modulesRoot } = workerOptions({});
  const sides = [
    { modules: builtModules("build/worker/index.js").slice(1) },
    { modules: true, script: "export default { fetch: () => new Response() }" },
  ];
  const samples = sides.map(() => /** @type {number[]} */ ([]));
  for (let start = 0; start < STARTS; start += 1) {
    for (const [index, side] of sides.entries()) {
      const runtime = startRuntime({ compatibilityDate, modulesRoot, ...side });
      samples[index].push(await timed(async () => (await fetch(new URL("/api/time", await runtime.ready))).text()));
      await runtime.dispose();
    }
  }
  return rounded(median(samples[0]) - median(samples[1]));
}

/** The isolate's heap and its wasm memory, in KB, after each step of guesses. */
async function memoryKb() {
  const { runtime, guesses } = await startArena([], { inspectorPort: 0 });
  const inspector = new WebSocket(new URL("/core:user:rollover", await runtime.getInspectorURL()));
  try {
    await once(inspector, "open");
    /** @type {(method: string) => Promise<any>} */
    const ask = (method) =>
      new Promise((resolve) => {
        inspector.onmessage = ({ data }) => JSON.parse(data).id === 1 && resolve(JSON.parse(data).result);
        inspector.send(JSON.stringify({ id: 1, method }));
      });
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
    inspector.close();
    await runtime.dispose();
  }
}

export default async function measure() {
  const upload = gzipSync(Buffer.concat(find("build/worker/*").map((path) => readFileSync(inRoot(path)))));
  return { gzippedKb: Math.round(upload.length / 1000), coldStartMs: await coldStartMs(), memoryKb: await memoryKb() };
}

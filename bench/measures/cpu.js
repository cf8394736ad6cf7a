// The CPU time and memory of every route and job, warm, at the largest input that it accepts.
//
// V8's profiler samples an isolate only while the runtime has entered it. So the samples cover the Worker's scripts, its
// wasm and the runtime's calls for them, and not the local D1 and R2, which are isolates of their own.
import { startSite } from "../../tests/support/site.js";
import { median, rounded } from "../figures.js";
import { FIRST_PUZZLE_DATE, TODAY, heaviest } from "../heaviest.js";
import { inspect } from "../inspector.js";

const [WARM_UPS, ROUNDS] = [4, 9];
const NOON = `${TODAY}T12:00:00.000Z`;
const SAMPLE_MICROSECONDS = 100;

export default async function measure() {
  const site = await startSite({ now: NOON, settings: { first_puzzle_date: FIRST_PUZZLE_DATE }, inspectable: true });
  const work = await heaviest(site);
  const { ask, close } = await inspect(await site.inspectorUrl());
  let minutes = 0;

  /** @param {import("../heaviest.js").Work} work */
  async function profile({ prepare, run, check }) {
    // What the isolate keeps is read again each time.
    await site.setNow(new Date(Date.parse(NOON) + (minutes = (minutes + 2) % 600) * 60_000).toISOString());
    await prepare?.();
    await ask("Profiler.start");
    await run();
    const { profile } = await ask("Profiler.stop");
    await check?.();
    return /** @type {number[]} */ (profile.timeDeltas);
  }

  try {
    // The cache would hide the work.
    await site.fail({ cache: "down" });
    await ask("Profiler.enable");
    await ask("Profiler.setSamplingInterval", { interval: SAMPLE_MICROSECONDS });
    const measured = [];
    /** @type {number[][]} */
    const gaps = [];
    for (const [name, each] of Object.entries(work)) {
      for (let round = 0; round < WARM_UPS + ROUNDS; round += 1) gaps.push(await profile(each));
      const samples = median(gaps.slice(-ROUNDS).map(({ length }) => length));
      measured.push({ name, samples, mb: await memoryMb(site, ask, each) });
    }
    // The profiler samples more slowly than it is asked to. The longer gaps are waits, so a quartile gives its interval.
    const sorted = gaps.flat().sort((a, b) => a - b);
    const sampleMs = sorted[sorted.length >> 2] / 1000;
    const figures = Object.fromEntries(
      measured.map(({ name, samples, mb }) => [name, { ms: rounded(samples * sampleMs), mb }]),
    );
    const most = (/** @type {"ms" | "mb"} */ unit) => Math.max(...Object.values(figures).map((figure) => figure[unit]));
    return { sampleMs, mostMs: most("ms"), mostMb: most("mb"), ...figures };
  } finally {
    close();
    await site.close();
  }
}

/**
 * The heap and its buffers after one call from a collected start, garbage included, and the wasm memory, which never
 * shrinks.
 * @param {import("../../tests/support/site.js").TestSite} site
 * @param {(method: string) => Promise<any>} ask
 * @param {import("../heaviest.js").Work} work
 */
async function memoryMb(site, ask, { prepare, run }) {
  await prepare?.();
  // Taking a snapshot is the one way to make workerd collect garbage.
  await ask("HeapProfiler.takeHeapSnapshot");
  await run();
  const { usedSize, backingStorageSize } = await ask("Runtime.getHeapUsage");
  return rounded((usedSize + backingStorageSize + (await site.wasmBytes())) / 1e6);
}

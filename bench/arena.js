// One workerd that holds the release build and the baselines, each on a socket of its own.
import { build } from "esbuild";
import assert from "node:assert/strict";
import { inRoot } from "../scripts/build/files.mjs";
import { builtSite } from "../tests/support/built-site.js";
import { builtModules, migrationStatements, startRuntime, workerOptions } from "../tests/support/runtime.js";
import { SIGNING_KEYS } from "../tests/support/site.js";
import { claimsOf, seeded, sign } from "../tests/support/tokens.js";
import { exchange } from "./load.js";

const ADMIN_TOKEN = "benchmark-admin-token";
const GAMES = 4000;
const SOCKET = { host: "127.0.0.1" };

/** The baselines' puzzle. */
const PUZZLE = { name: "Mushrooms, 24 oz", currency: "USD", priceCents: 599 };
const PHOTO = { version: "dd56b3fc8a46", width: 300, height: 300, digest: "", raw: false };

/** An entry that gives a Worker the trivial limiter: the local one writes to SQLite on every call. @param {string} path */
const withLimiter = (path) => `
  import worker from "${path}";
  class Ratelimit { async limit() { return { success: true }; } }
  let bindings;
  export default { fetch: (request, env, context) => worker.fetch(request, bindings ??= { ...env, LIMITER: new Ratelimit() }, context) };`;

/** A second entrypoint, on a socket of its own, that tells the size of the Worker's wasm memory. */
const WATCH_MEMORY = `
  import { wasmBytes } from "../tests/support/wasm-memory.js";
  export const memory = { fetch: () => Response.json(wasmBytes()) };`;

/** @param {string} name */
async function baseline(name) {
  const stdin = { contents: withLimiter(`./${name}.js`), resolveDir: inRoot("bench/baseline") };
  const { outputFiles } = await build({ stdin, bundle: true, format: "esm", write: false });
  return { name, modules: true, script: outputFiles[0].text, bindings: { SIGNING_KEYS } };
}

/** @param {string[]} baselines @param {object} [options] Miniflare's */
export async function startArena(baselines, options) {
  const site = await builtSite({ settings: { url: "https://example.org" } });
  const [entry, ...built] = builtModules("bench/entry.js", site);
  const rollover = {
    ...workerOptions(site, { SIGNING_KEYS, ADMIN_TOKEN }),
    assets: undefined,
    unsafeDirectSockets: [SOCKET, { ...SOCKET, entrypoint: "memory" }],
    modules: [{ ...entry, contents: WATCH_MEMORY + withLimiter("../build/worker/index.js") }, ...built],
  };
  const { compatibilityDate } = workerOptions(site, {});
  const sides = [rollover, ...(await Promise.all(baselines.map(baseline)))];
  const runtime = startRuntime({
    ...options,
    workers: sides.map((side) => ({ compatibilityDate, unsafeDirectSockets: [SOCKET], ...side })),
  });
  const url = await runtime.unsafeGetDirectURL("rollover");
  const db = await runtime.getD1Database("DB");
  await db.batch(migrationStatements().map((/** @type {string} */ sql) => db.prepare(sql)));

  /** @type {(method: string, path: string, body: unknown) => Promise<any>} */
  async function send(method, path, body) {
    const response = await fetch(new URL(path, url), {
      method,
      body: JSON.stringify(body),
      headers: { authorization: `Bearer ${ADMIN_TOKEN}` },
    });
    assert.equal(response.status, 200, path);
    return response.json();
  }
  const date = new Date().toISOString().slice(0, 10);
  await send("PUT", "/api/admin/imports/benchmark/0", [{ put: { ...PUZZLE, date, photo: PHOTO } }]);
  await send("POST", "/api/admin/imports/benchmark", {
    baseVersion: "",
    chunks: 1,
    demo: false,
    firstPuzzleDate: "2023-09-20",
  });
  return { runtime, guesses: guesses(claimsOf((await send("POST", "/api/daily/start", {})).token)) };
}

/**
 * Every guess of many different games, which end after one to six guesses. Each answer must hold the right child
 * token, which Node signs for itself.
 * @param {object} opening
 */
function guesses(opening) {
  const random = seeded(1);
  return Array.from({ length: GAMES }, (_, game) => {
    const misses = Array.from({ length: random(7) }, (_, turn) => 700 + turn * 1000 + random(1000));
    const made = [...misses, 570 + random(59)].slice(0, 6);
    const sessionId = `${game}`.padStart(32, "s");
    const tokenAfter = (/** @type {number} */ revision) =>
      sign({ ...opening, sessionId, revision, guesses: made.slice(0, revision) });
    return made.map((cents, turn) => {
      const body = JSON.stringify({ token: tokenAfter(turn), guess: (cents / 100).toFixed(2) });
      return {
        played: exchange("/api/daily/guess", body, tokenAfter(turn + 1)),
        echoed: exchange("/", body, tokenAfter(turn)),
      };
    });
  }).flat();
}

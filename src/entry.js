// What the runtime loads. Moves are nearly all of the traffic, and most of a move's time is spent crossing between
// JavaScript and wasm, so their two waits happen here and Rust is called once. All else goes straight to Rust.
import * as worker from "#built/worker.js";
import module from "#built/worker_bg.wasm";
import * as site from "#built/site.js";

worker.initSync({ module });
worker.configure(site.json, site);
worker.checkStack();

const MOVES = new Set(worker.movePaths());
const MAX_BODY_BYTES = worker.maxPlayerBytes();

/** @typedef {{LIMITER: {limit(options: {key: string}): Promise<{success: boolean}>}}} Env */

/**
 * Waits for Rust, unless a request that was killed has left it unable to answer. See `crates/platform/src/watchdog.rs`.
 * @template T
 * @param {Promise<T>} answer
 */
async function watched(answer) {
  worker.checkProbe(await worker.queueProbe());
  return answer;
}

export default {
  /** @type {(request: Request, env: Env, context: unknown) => Promise<Response>} */
  async fetch(request, env, context) {
    const { url, method, headers } = request;
    const path = url.slice(url.indexOf("/", "https://".length));
    if (
      method !== "POST" ||
      !MOVES.has(path) ||
      !(Number(headers.get("content-length") ?? Infinity) <= MAX_BODY_BYTES)
    ) {
      worker.checkStack();
      return watched(worker.fetch(request, env, context));
    }
    const address = headers.get("cf-connecting-ip") ?? "";
    let admitted;
    try {
      admitted = (await env.LIMITER.limit({ key: address.includes(":") ? worker.networkOf(address) : address }))
        .success;
    } catch {
      // Rust decides what no answer from the limiter means.
    }
    const body = await request.text();
    worker.checkStack();
    const answer = worker.playMove(path, body, admitted, request, env, context);
    return answer instanceof Promise ? watched(answer) : answer;
  },

  /** @type {typeof worker.scheduled} */
  scheduled(event, env, context) {
    worker.checkStack();
    return watched(worker.scheduled(event, env, context));
  },
};

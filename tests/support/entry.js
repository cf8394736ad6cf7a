// Wraps the built Worker for tests: a clock that they set, and bindings that count and fail. None of it ships.
import { wasmBytes } from "./wasm-memory.js";
import worker from "../../build/worker/index.js";

const realNow = Date.now;
const state = { now: null, faults: {}, counts: { d1Calls: 0, rowsRead: 0, rowsWritten: 0, r2Reads: 0 } };
Date.now = () => state.now ?? realNow();

let writes = 0;

function failIf(name) {
  if (state.faults[name] === "down") throw new Error(`injected: ${name} is down`);
  if (state.faults[name] === "spent")
    throw new Error("D1_ERROR: Your account has exceeded D1's free tier daily row write limit.");
}

function counted(result) {
  state.counts.rowsRead += result.meta.rows_read;
  state.counts.rowsWritten += result.meta.rows_written;
  return result;
}

/** `worker` checks a binding by its class's name. */
function wrapBindings(env) {
  class D1Database {
    prepare = (sql) => ({
      bind(...values) {
        const statement = env.DB.prepare(sql).bind(...values);
        async function all() {
          state.counts.d1Calls += 1;
          if (state.faults.d1 === "slow") await scheduler.wait(1500);
          failIf("d1");
          return counted(await statement.all());
        }
        return { statement, all };
      },
    });

    /** "flaky" loses one write in twenty, and saves another but reports it as failed. */
    async batch(statements) {
      state.counts.d1Calls += 1;
      failIf("d1");
      const turn = state.faults.d1 === "flaky" ? (writes += 1) % 20 : -1;
      if (turn === 0) throw new Error("injected: the write was lost");
      const results = (await env.DB.batch(statements.map(({ statement }) => statement))).map(counted);
      if (turn === 10 || state.faults.d1 === "unacknowledged") throw new Error("injected: the answer was lost");
      return results;
    }
  }

  class R2Bucket {
    async get(...args) {
      failIf("r2");
      state.counts.r2Reads += 1;
      // `worker` unwraps this getter, which is the one way to cause a real panic from outside.
      if (state.faults.r2 === "panic")
        return {
          bodyUsed: false,
          get httpMetadata() {
            throw new Error("injected");
          },
        };
      return env.PHOTOS.get(...args);
    }

    put = async (...args) => (failIf("r2"), env.PHOTOS.put(...args));
    delete = async (...args) => (failIf("r2"), env.PHOTOS.delete(...args));
  }

  /** Lets everything in, unless a test asks for the "real" one. */
  class Ratelimit {
    limit = async (options) => (
      failIf("limiter"),
      state.faults.limiter === "real" ? env.LIMITER.limit(options) : { success: true }
    );
  }

  return { ...env, DB: new D1Database(), PHOTOS: new R2Bucket(), LIMITER: new Ratelimit() };
}

const { match, put } = Cache.prototype;

/** As on a custom domain, where the zone's Browser Cache TTL rewrites a hit's lifetime. */
Cache.prototype.match = async function (...args) {
  failIf("cache");
  const kept = await match.apply(this, args);
  const rewritten = kept && new Response(kept.body, kept);
  rewritten?.headers.set("cache-control", "public, max-age=14400");
  return rewritten;
};

Cache.prototype.put = async function (...args) {
  failIf("cache");
  return put.apply(this, args);
};

let bindings;

const controls = {
  wasmBytes,
  set: (changes) => void Object.assign(state, changes),
  /** A change of secrets hands a living isolate a new `env`. */
  vars: (vars) =>
    void (bindings = Object.fromEntries(
      Object.entries({ ...bindings, ...vars }).filter(([, value]) => value !== null),
    )),
  counts() {
    const { counts } = state;
    state.counts = Object.fromEntries(Object.keys(counts).map((name) => [name, 0]));
    return counts;
  },
  sql: async (statements, env) =>
    (await env.DB.batch(statements.map(([sql, ...values]) => env.DB.prepare(sql).bind(...values)))).at(-1).results,
  store: async (objects, env) =>
    void (await Promise.all(objects.map(([key, base64]) => env.PHOTOS.put(key, Uint8Array.fromBase64(base64))))),
  objects: async (_, env) => (await env.PHOTOS.list()).objects.map(({ key }) => key),
  cron: (cron, _, context) =>
    worker.scheduled({ cron, scheduledTime: Date.now(), type: "scheduled" }, bindings, context),
};

export default {
  async fetch(request, env, context) {
    bindings ??= wrapBindings(env);
    const [, control] = request.url.split("/__test/");
    if (!control) return worker.fetch(request, bindings, context);
    return Response.json((await controls[control](await request.json(), env, context)) ?? null);
  },
};

// workerd, with the bindings that wrangler.toml declares. Tests and benchmarks start it the same way.
import { Miniflare, convertV4MiniflareOptions } from "miniflare";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unstable_getMiniflareWorkerOptions, unstable_readConfig, unstable_splitSqlQuery } from "wrangler";
import { find, inRoot } from "../../scripts/build/files.mjs";
import { ROOT } from "../../scripts/toolchain.mjs";

/** The built Worker behind `entry`, a path in the project, as the site that is built in `folder`. @type {(entry: string, folder: string) => object[]} */
export const builtModules = (entry, folder) => [
  ...[entry, "tests/support/wasm-memory.js", "build/worker/index.js"].map((path) => ({
    type: "ESModule",
    path: inRoot(path),
  })),
  {
    type: "ESModule",
    path: inRoot("build/worker/site.js"),
    contents: readFileSync(join(folder, "build/worker/site.js"), "utf8"),
  },
  { type: "CompiledWasm", path: inRoot("build/worker/worker_bg.wasm") },
];

/** @type {(folder: string, secrets: Record<string, string>) => Record<string, any>} */
export function workerOptions(folder, secrets) {
  const { workerOptions } = unstable_getMiniflareWorkerOptions(
    unstable_readConfig({ config: join(folder, "wrangler.json") }),
  );
  return { ...workerOptions, name: "rollover", modulesRoot: ROOT, modulesRules: undefined, bindings: secrets };
}

/** @param {Record<string, any>} options Miniflare's */
export const startRuntime = (options) =>
  new Miniflare(convertV4MiniflareOptions(/** @type {any} */ ({ host: "127.0.0.1", cf: false, ...options })));

/** @param {string} path a file of SQL in the project */
export const statementsIn = (path) => unstable_splitSqlQuery(readFileSync(inRoot(path), "utf8"));

export const migrationStatements = () => find("migrations/*.sql").flatMap(statementsIn);

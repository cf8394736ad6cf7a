// workerd, with the bindings that wrangler.toml declares. Tests and benchmarks start it the same way.
import { Miniflare, convertV4MiniflareOptions } from "miniflare";
import { readFileSync } from "node:fs";
import { unstable_getMiniflareWorkerOptions, unstable_readConfig, unstable_splitSqlQuery } from "wrangler";
import { find, inRoot } from "../../scripts/build/files.mjs";
import { ROOT } from "../../scripts/toolchain.mjs";

/** The built Worker behind `entry`, a path in the project. @param {string} entry */
export const builtModules = (entry) => [
  ...[entry, "tests/support/wasm-memory.js", "build/worker/index.js"].map((path) => ({
    type: "ESModule",
    path: inRoot(path),
  })),
  { type: "CompiledWasm", path: inRoot("build/worker/worker_bg.wasm") },
];

/** The operator's own settings and secrets are left out. @param {Record<string, string>} vars @returns {Record<string, any>} */
export function workerOptions(vars) {
  // wrangler looks for .dev.vars beside this path, and would print a line about the operator's.
  const config = { ...unstable_readConfig({ config: inRoot("wrangler.toml") }), userConfigPath: inRoot("tests/none") };
  const { workerOptions } = unstable_getMiniflareWorkerOptions(config);
  const bindings = { GAME_TITLE: "Price Check", SITE_URL: "", FIRST_PUZZLE_DATE: "2023-09-20", ...vars };
  return { ...workerOptions, name: "rollover", modulesRoot: ROOT, modulesRules: undefined, bindings };
}

/** @param {Record<string, any>} options Miniflare's */
export const startRuntime = (options) =>
  new Miniflare(convertV4MiniflareOptions(/** @type {any} */ ({ host: "127.0.0.1", cf: false, ...options })));

/** @param {string} path a file of SQL in the project */
export const statementsIn = (path) => unstable_splitSqlQuery(readFileSync(inRoot(path), "utf8"));

export const migrationStatements = () => find("migrations/*.sql").flatMap(statementsIn);

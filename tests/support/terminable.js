// Runs each argument as one turn of the runtime, around the built Worker: some code, and then its microtasks. A turn that
// takes a second is terminated. It prints what had happened after each. Node's test runner cannot survive that itself.
import { build } from "esbuild";
import { readFileSync } from "node:fs";
import { createContext, runInContext } from "node:vm";
import { inRoot } from "../../scripts/build/files.mjs";
import { SIGNING_KEYS } from "./site.js";

const STAND_INS = {
  "./site.js": readFileSync(inRoot("build/worker/site.js"), "utf8"),
  "cloudflare:workers": "export const abortIsolate = (reason) => ended.push(reason), tracing = {};",
  "./worker_bg.wasm": "export default new WebAssembly.Module(wasm);",
};

const standIns = {
  name: "stand-ins",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^cloudflare:|\.wasm$|^\.\/site\.js$/ }, ({ path }) => ({ path, namespace: "stand-in" }));
    onLoad({ filter: /./, namespace: "stand-in" }, ({ path }) => ({ contents: STAND_INS[path] }));
  },
};

const { outputFiles } = await build({
  entryPoints: [inRoot("build/worker/index.js")],
  bundle: true,
  globalName: "worker",
  write: false,
  logLevel: "error",
  plugins: [standIns],
});

const host = { Request, Response, Headers, URL, TextEncoder, TextDecoder, SIGNING_KEYS, console: { error() {} } };
const wasm = readFileSync(inRoot("build/worker/worker_bg.wasm"));
const globals = createContext({ ...host, wasm, ended: [], answers: [] }, { microtaskMode: "afterEvaluate" });
runInContext(
  `globalThis.queueMicrotask = (task) => void Promise.resolve().then(task);
   ${outputFiles[0].text}
   const get = (path, env = { SIGNING_KEYS }) =>
     worker.default.fetch(new Request("https://example.com" + path), env, {})
       .then(({ status }) => answers.push(status), () => {});`,
  globals,
);

for (const turn of process.argv.slice(2)) {
  let fate = "ran";
  try {
    runInContext(turn, globals, { timeout: 1000 });
  } catch (error) {
    fate = error.code === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? "killed" : "threw";
  }
  console.log(`${fate}; answers: ${globals.answers}; ${globals.ended.length > 0 ? "ended" : "alive"}`);
}

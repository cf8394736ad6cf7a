// Compiling the command, the games' browser wasm and the Worker. Cargo knows what has changed.
import { build } from "esbuild";
import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { fail, output, runBeside, say } from "../process.mjs";
import { ROLLOVER, ROOT, WASM_TARGET, ensureRust } from "../toolchain.mjs";
import { inRoot, whenChanged, writeIfChanged } from "./files.mjs";

const BINDINGS = inRoot("build/bindings");

const KINDS = {
  browser: { cargo: ["--features=browser"], opt: ["-O2"] },
  worker: {
    cargo: [],

    // Unbounded, every route is inlined into one function, which a cold isolate must compile before its first answer.
    opt: ["-O3", "--inline-max-combined-binary-size=8000", "--enable-exception-handling"],
  },
};

/** @typedef {{name: string, manifest_path: string, features: Record<string, unknown>}} Package */

/** @returns {{target_directory: string, packages: Package[]}} */
function workspace() {
  const metadata = output(
    "cargo",
    "metadata",
    "--no-deps",
    "--format-version=1",
    "--manifest-path",
    inRoot("Cargo.toml"),
  );
  return JSON.parse(metadata ?? fail("Cargo cannot read the workspace."));
}

/** Shows its progress only when there is a first build to wait for. @param {string[]} args */
const cargo = (...args) =>
  runBeside("cargo", [...args, ...(existsSync(inRoot("build/renderer.js")) ? ["--quiet"] : [])], { cwd: ROOT });

/**
 * Builds a package as `build/bindings/<name>.js` and `<name>_bg.wasm`.
 * @param {string} target Cargo's folder
 * @param {string} crate
 * @param {string} name
 * @param {keyof typeof KINDS} kind
 * @param {Promise<void>} tools builds `bindgen`
 */
async function wasm(target, crate, name, kind, tools) {
  const flags = KINDS[kind];
  const what = [`--package=${crate}`, "--lib", "--crate-type=cdylib", "--no-default-features", ...flags.cargo];
  await cargo("rustc", ...what, `--target=${WASM_TARGET}`, `--profile=${kind}`);
  await tools;
  const built = join(target, WASM_TARGET, kind, `${crate.replaceAll("-", "_")}.wasm`);
  await whenChanged(inRoot("build/stamps", `${name}.wasm`), [built, inRoot("scripts/build/rust.mjs")], async () => {
    say(`Optimising ${name}.wasm…`);
    await runBeside(join(target, "command/bindgen"), [built, BINDINGS, name]);
    const bound = join(BINDINGS, `${name}_bg.wasm`);
    await runBeside(process.execPath, [
      inRoot("node_modules/binaryen/bin/wasm-opt"),
      ...flags.opt,
      "--strip-debug",
      bound,
      "-o",
      bound,
    ]);
    if (kind === "browser") await writeConstants(name);
  });
}

/** An engine that exports `constants` gives its page a module of them, so that no limit is stated twice. @param {string} name */
async function writeConstants(name) {
  const engine = await import(pathToFileURL(join(BINDINGS, `${name}.js`)).href);
  engine.initSync({ module: readFileSync(join(BINDINGS, `${name}_bg.wasm`)) });
  if (engine.constants) writeIfChanged(join(BINDINGS, `${name}-constants.js`), engine.constants());
}

/** The Worker's script, and its bindings again for Node, which has no `cloudflare:` modules. */
async function bundleWorker() {
  const options = /** @type {const} */ ({
    absWorkingDir: ROOT,
    bundle: true,
    format: "esm",
    charset: "utf8",
    write: false,
  });
  /** @type {(filter: RegExp, result: import("esbuild").OnResolveResult) => import("esbuild").Plugin} */
  const resolving = (filter, result) => ({
    name: `${filter}`,
    setup: ({ onResolve }) => onResolve({ filter }, () => result),
  });
  const worker = await build({
    ...options,
    entryPoints: ["src/entry.js"],
    outfile: "build/worker/index.js",
    external: ["cloudflare:*"],
    plugins: [resolving(/^#built\/site\.js$/, { path: "./site.js", external: true })],
    loader: { ".wasm": "copy" },
    assetNames: "[name]",
  });
  const renderer = await build({
    ...options,
    entryPoints: [join(BINDINGS, "worker.js")],
    outfile: "build/renderer.js",
    plugins: [resolving(/^cloudflare:/, { path: "data:text/javascript,export const tracing = {};", external: true })],
  });
  for (const { path, contents } of [...worker.outputFiles, ...renderer.outputFiles]) writeIfChanged(path, contents);
}

/** The command, each crate with a `browser` feature under its folder's name, and the Worker. */
export async function compile() {
  ensureRust();
  if (!existsSync(ROLLOVER))
    say("Building the command, the games and the Worker. The first build takes a few minutes…");
  const { target_directory: target, packages } = workspace();
  // Each profile has a folder of its own, so one can use a core that another leaves idle while it links.
  const tools = cargo("build", "--profile=command", "--package=rollover-cli", "--package=bindgen");
  async function engines() {
    for (const { name, manifest_path, features } of packages) {
      if (features.browser) await wasm(target, name, basename(dirname(manifest_path)), "browser", tools);
    }
  }
  await Promise.all([engines(), wasm(target, "rollover-worker", "worker", "worker", tools)]);
  writeIfChanged(ROLLOVER, readFileSync(join(target, "command", basename(ROLLOVER))), 0o755);
  await bundleWorker();
}

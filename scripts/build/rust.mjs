// Compiling the command, the games' browser wasm and the Worker.
import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fail, output, run, say } from "../process.mjs";
import { ROLLOVER, ROOT, WASM_TARGET, ensureBindgen, ensureRust } from "../toolchain.mjs";
import { find, inRoot, whenChanged, writeIfChanged } from "./files.mjs";

export const BINDINGS = inRoot("build/bindings");

const SOURCES = [
  "Cargo.{toml,lock}",
  ".cargo/*",
  "{rules,crates/*,games/*}/{Cargo.toml,src/**,templates/**}",
  "scripts/build/rust.mjs",
];
const WORKER_SOURCES = [...SOURCES, "build.rs", "src/**/*.{rs,sql}"];

const FLAGS = {
  browser: { bindgen: [], opt: ["-O2"] },
  worker: {
    // With the abort handler, `worker` replaces the isolate after any trap, as it does after a panic.
    bindgen: ["--force-enable-abort-handler"],
    // Unbounded, every route is inlined into one function, which a cold isolate must compile before its first answer.
    opt: ["-O3", "--inline-max-combined-binary-size=8000", "--enable-exception-handling"],
  },
};

/** @typedef {{name: string, manifest_path: string, features: Record<string, unknown>}} Package */

/** @returns {{target_directory: string, packages: Package[]}} */
function workspace() {
  ensureRust();
  const manifest = ["--manifest-path", inRoot("Cargo.toml")];
  return JSON.parse(
    output("cargo", "metadata", "--no-deps", "--format-version=1", ...manifest) ??
      fail("Cargo cannot read the workspace."),
  );
}

/** @param {string[]} args */
const cargo = (...args) => run("cargo", args, { cwd: ROOT });

/**
 * Builds a package as `build/bindings/<name>.js` and `<name>_bg.wasm`.
 * @param {string} crate
 * @param {string} name
 * @param {"worker" | "browser"} profile
 */
async function wasm(crate, name, profile) {
  const features = profile === "browser" ? ["--features=browser"] : [];
  cargo(
    "rustc",
    "--lib",
    `--package=${crate}`,
    "--crate-type=cdylib",
    `--target=${WASM_TARGET}`,
    `--profile=${profile}`,
    ...features,
  );
  const built = join(workspace().target_directory, WASM_TARGET, profile, `${crate.replaceAll("-", "_")}.wasm`);
  await whenChanged(inRoot("build/stamps", `${name}.wasm`), [built, inRoot("scripts/build/rust.mjs")], () => {
    say(`Optimising ${name}.wasm…`);
    const flags = FLAGS[profile];
    run(ensureBindgen(), [built, "--target=web", `--out-dir=${BINDINGS}`, `--out-name=${name}`, ...flags.bindgen]);
    const bound = join(BINDINGS, `${name}_bg.wasm`);
    run(process.execPath, [
      inRoot("node_modules/binaryen/bin/wasm-opt"),
      ...flags.opt,
      "--strip-debug",
      bound,
      "-o",
      bound,
    ]);
  });
}

/** @type {(name: string, patterns: string[], work: () => unknown) => Promise<boolean>} */
const step = (name, patterns, work) =>
  whenChanged(
    inRoot("build/stamps", name),
    find(...patterns).map((path) => inRoot(path)),
    work,
  );

/** The command, and each crate with a `browser` feature under its folder's name. */
export const compileCommandAndGames = () =>
  step("command", SOURCES, async () => {
    say("Building the command and the games. The first build takes several minutes…");
    const { target_directory, packages } = workspace();
    cargo("build", "--release", "--package=rollover-cli");
    writeIfChanged(ROLLOVER, readFileSync(join(target_directory, "release", basename(ROLLOVER))), 0o755);
    for (const { name, manifest_path, features } of packages) {
      if (features.browser) await wasm(name, basename(dirname(manifest_path)), "browser");
    }
  });

/** Says whether Cargo ran, and so `build.rs` with it. */
export const compileWorker = () =>
  step("worker", WORKER_SOURCES, () => {
    say("Building the Worker…");
    ensureRust();
    return wasm("rollover-worker", "worker", "worker");
  });

// Finds the tools that the project needs, and installs what is missing into a per-user cache.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { fail, output, run, say } from "./process.mjs";

export const ROOT = dirname(dirname(fileURLToPath(import.meta.url)));
/** A release archive holds what Rust would build, and no Rust source. */
export const IS_PREBUILT = !existsSync(join(ROOT, "Cargo.toml"));
export const ROLLOVER = join(ROOT, "build/bin", process.platform === "win32" ? "rollover.exe" : "rollover");
export const WRANGLER = join(ROOT, "node_modules/wrangler/bin/wrangler.js");
export const WASM_TARGET = "wasm32-unknown-unknown";

const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "rollover");
const OLDEST_NODE = "26";
const OLDEST_RUST = "1.100";

Object.assign(process.env, {
  ROLLOVER_ROOT: ROOT,
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
  WRANGLER_SEND_METRICS: "false",
});

/** @type {(version: string | null | undefined, oldest: string) => boolean} */
const isAtLeast = (version, oldest) =>
  (version?.match(/\d+\.\d+/)?.[0] ?? "0").localeCompare(oldest, "en", { numeric: true }) >= 0;

/**
 * Puts conda-forge's `packages` on the PATH, and says whether that was possible.
 * @param {string} name
 * @param {string[]} packages
 */
export function useConda(name, packages) {
  const [prefix, done] = [join(CACHE, name), join(CACHE, `${name}.installed`)];
  if (!existsSync(done) || !existsSync(prefix)) {
    if (!output("micromamba", "--version")) return false;
    say(`Installing ${name} from conda-forge into ${CACHE}…`);
    run("micromamba", ["create", "--yes", "--quiet", "--prefix", prefix, "--channel", "conda-forge", ...packages]);
    writeFileSync(done, "");
  }
  process.env.PATH = `${join(prefix, "bin")}${delimiter}${process.env.PATH}`;
  return true;
}

/** The first of these programs that is on the PATH. @param {string[]} names */
export const onPath = (...names) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);

/** Installs Debian's packages, on a machine where that needs no password. @param {string[]} packages */
export function aptInstall(...packages) {
  if (process.getuid?.() !== 0 || !onPath("apt-get")) return;
  say(`Installing ${packages.join(", ")}…`);
  output("apt-get", "update");
  output("apt-get", "install", "--yes", "--no-install-recommends", ...packages);
}

export function checkNode() {
  if (isAtLeast(process.version, OLDEST_NODE)) return;
  fail(`Rollover needs Node ${OLDEST_NODE} or later, and this is ${process.version}. Install one from nodejs.org.`);
}

export function ensureModules() {
  const stamp = join(ROOT, "node_modules/.installed");
  const wanted = createHash("sha256")
    .update(readFileSync(join(ROOT, "package-lock.json")))
    .digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return;
  say("Installing the npm packages…");
  const args = ["ci", IS_PREBUILT ? "--omit=dev" : "--include=dev", "--no-audit", "--no-fund", "--loglevel=error"];
  run("npm", args, { cwd: ROOT, shell: process.platform === "win32" });
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, wanted);
}

/** Adds the wasm target if it is missing. */
export function ensureRust() {
  const isRecent = isAtLeast(output("rustc", "--version"), OLDEST_RUST);
  if (isRecent && existsSync(output("rustc", "--print", "target-libdir", "--target", WASM_TARGET) ?? "")) return;
  if (isRecent && output("rustup", "--version")) return run("rustup", ["target", "add", WASM_TARGET]);
  fail(`Rollover needs Rust ${OLDEST_RUST} or later with the ${WASM_TARGET} target. Install it from rustup.rs.`);
}

// `npm run check-release -- [crate] [clone]`: uses each way of getting Rollover as a stranger would.
// It sees only what is committed. The archive has its own tests, in `tests/project/archive.long.js`.
import assert from "node:assert/strict";

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { find, inRoot } from "./build/files.mjs";
import { failUsage, output, run, say } from "./process.mjs";
import { freePort, guessOnce, npmStart } from "./running-site.mjs";
import { ROOT, ensureRust } from "./toolchain.mjs";

const GIT_URL = pathToFileURL(ROOT).href;

/** @type {(archive: string, folder: string) => void} */
function unpack(archive, folder) {
  mkdirSync(folder, { recursive: true });
  run("tar", ["-xzf", archive, "--strip-components=1", "-C", folder]);
}

/** @param {string} folder */
function crate(folder) {
  ensureRust();
  run("cargo", ["package", "--package=rollover-rules", "--no-verify", "--target-dir=target"], { cwd: ROOT });
  unpack(inRoot(find("target/package/rollover-rules-*.crate").at(-1) ?? ""), join(folder, "packaged"));
  const user = join(folder, "user");
  mkdirSync(join(user, "src"), { recursive: true });
  writeFileSync(
    join(user, "src/main.rs"),
    'fn main() { print!("{}", rollover_rules::winning_range("5.99".parse().unwrap()).max_cents); }',
  );
  for (const source of ['path = "../packaged"', `git = "${GIT_URL}"`]) {
    writeFileSync(
      join(user, "Cargo.toml"),
      `[package]\nname = "user"\nedition = "2024"\n[dependencies]\nrollover-rules = { ${source} }\n`,
    );
    assert.equal(output("cargo", "run", "--manifest-path", join(user, "Cargo.toml")), "6.28", source);
  }
  return "usable from cargo package and from git";
}

/** @param {string} folder */
async function clone(folder) {
  run("git", ["clone", "--quiet", GIT_URL, folder]);
  const seconds = [];
  for (let start = 0; start < 2; start += 1) {
    const site = await npmStart(folder, ["--port", await freePort()]);
    assert.equal((await guessOnce(site.url).finally(site.stop)).remainingGuesses, 5);
    seconds.push(site.seconds.toFixed(0));
  }
  assert.equal(output("git", "-C", folder, "status", "--porcelain"), "", "a start changes no tracked file");
  return `playable in ${seconds[0]} s, and again in ${seconds[1]} s`;
}

/** @type {Record<string, (folder: string) => string | Promise<string>>} */
const checks = { crate, clone };
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(checks)) {
  const check = checks[name] ?? failUsage("Usage: npm run check-release -- [crate] [clone]");
  const folder = mkdtempSync(join(tmpdir(), "rollover-"));
  say(`Checking the ${name}…`);
  try {
    console.log(`${name}: ${await check(folder)}`);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

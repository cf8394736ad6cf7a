// `npm run check-release -- [archive] [crate] [clone]`: uses each way of getting Rollover as a stranger would.
// The crate's and the clone's checks see only what is committed.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { appendFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { makeArchive } from "./archive.mjs";
import { find, inRoot } from "./build/files.mjs";
import { failUsage, output, run, say } from "./process.mjs";
import { freePort, guessOnce, npmStart } from "./running-site.mjs";
import { ROOT, ensureRust } from "./toolchain.mjs";

const GIT_URL = pathToFileURL(ROOT).href;
const ITEM = "Left-handed copper kettle";

/** @type {(archive: string, folder: string) => void} */
function unpack(archive, folder) {
  mkdirSync(folder, { recursive: true });
  run("tar", ["-xzf", archive, "--strip-components=1", "-C", folder]);
}

/** @param {string} folder */
async function archive(folder) {
  unpack(await makeArchive(), folder);
  const withoutRust = (process.env.PATH ?? "").split(delimiter).filter((path) => !existsSync(join(path, "cargo")));
  const env = { ...process.env, PATH: withoutRust.join(delimiter) };
  const npm = (/** @type {string[]} */ ...args) =>
    spawnSync("npm", ["run", ...args], { cwd: folder, env, encoding: "utf8" });
  const config = join(folder, "wrangler.toml");
  writeFileSync(config, readFileSync(config, "utf8").replace(/^GAME_TITLE = .*/m, 'GAME_TITLE = "Shelf Life"'));
  writeFileSync(join(folder, "items.csv"), `name,price\n${ITEM},41.50\n`);

  const port = await freePort();
  const { url, stop, seconds } = await npmStart(folder, ["--port", port], env);
  try {
    assert.equal((await guessOnce(url)).remainingGuesses, 5);
    assert.match(await (await fetch(url)).text(), /<title>Shelf Life</);
    const imported = npm("rollover", "--", "bank", "import", "items.csv", "--yes", "--port", port);
    assert.equal(imported.status, 0, imported.stderr);
    assert.equal((await guessOnce(url)).puzzle.name, ITEM);
  } finally {
    await stop();
  }
  const dryRun = npm("deploy", "--", "--dry-run");
  assert.equal(dryRun.status, 0, dryRun.stdout + dryRun.stderr);
  appendFileSync(join(folder, "public/sw.js"), `// ${ITEM}\n`);
  const leaking = npm("deploy", "--", "--dry-run");
  assert.ok(leaking.status !== 0 && leaking.stderr.includes("sw.js"), "a leak stops the deploy");
  return `playable in ${seconds.toFixed(0)} s with no Rust`;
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
const checks = { archive, crate, clone };
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(checks)) {
  const check = checks[name] ?? failUsage("Usage: npm run check-release -- [archive] [crate] [clone]");
  const folder = mkdtempSync(join(tmpdir(), "rollover-"));
  say(`Checking the ${name}…`);
  try {
    console.log(`${name}: ${await check(folder)}`);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

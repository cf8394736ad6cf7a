// The release archive, used as an operator with no Rust would use it.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, globSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { after, test } from "node:test";
import { makeArchive } from "../../scripts/archive.mjs";
import { find, inRoot, writeIfChanged } from "../../scripts/build/files.mjs";
import { freePort, guessOnce, npmStart } from "../../scripts/running-site.mjs";
import { until } from "../support/until.js";

const ITEM = "Left-handed copper kettle";
const archive = await makeArchive();
const cwd = mkdtempSync(join(tmpdir(), "my site "));
after(() => rmSync(cwd, { recursive: true }));

const withoutRust = process.env.PATH.split(delimiter).filter((path) => !existsSync(join(path, "cargo")));
const env = { ...process.env, PATH: withoutRust.join(delimiter) };
const unpack = () => execFileSync("tar", ["-xzf", archive, "--strip-components=1"], { cwd });
const write = (path, text) => writeIfChanged(join(cwd, path), text);
const npm = (...args) => spawnSync("npm", ["run", "--silent", ...args], { cwd, env, encoding: "utf8" });
const textAt = (url) =>
  fetch(url).then(
    (page) => page.text(),
    () => "",
  );
const shows = (url, pattern) => until(async () => pattern.test(await textAt(url)), `${pattern} at ${url}`, 90_000);

function succeeds(...args) {
  const { status, stdout, stderr } = npm(...args);
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

async function started(t) {
  const port = await freePort();
  const { url, stop, printed } = await npmStart(cwd, ["--port", port], env);
  t.after(stop);
  return { url, printed, rollover: (...args) => succeeds("rollover", "--", ...args, "--port", port) };
}

unpack();

test("one archive is the default site, a shop's and Sudoku alone, with no restart between them", async (t) => {
  const { url, printed, rollover } = await started(t);
  assert.equal((await guessOnce(url)).remainingGuesses, 5);
  assert.match(printed(), new RegExp(`Edit at ${url}/admin#[\\w-]{32}`));
  write("items.csv", `name,price\n${ITEM},41.50\n`);
  rollover("bank", "import", "items.csv", "--yes");

  write("site/site.toml", 'currency = "Euro"');
  await until(() => /site.toml, currency: .*\nThe site goes on running/.test(printed()), "the message");
  await shows(url, /<title>Price Check</);
  write("site/site.toml", 'games = ["sudoku"]');
  await shows(url, /<title>Sudoku</);
  write("site/pages/about.md", "# About us");
  write("site/site.toml", 'title = "Shelf Life"\ngames = ["price"]\ncolours = { brand = "#3b1f5c" }');
  await shows(url, /<title>Shelf Life<[^]*About us/);
  assert.equal((await guessOnce(url)).puzzle.name, ITEM);
});

test("unpacked over that site, it keeps what is the operator's and clears stale assets away", async (t) => {
  write("public/assets/0123456789/price.js", "stale");
  unpack();
  const port = await freePort();
  const wrangler = spawn("npx", ["wrangler", "dev", "--port", port, "--inspector-port=0"], {
    cwd,
    env,
    detached: true,
    stdio: "ignore",
  });
  t.after(() => (process.kill(-wrangler.pid, "SIGINT"), once(wrangler, "exit")));
  const url = `http://127.0.0.1:${port}`;
  await shows(url, /<title>Shelf Life<[^]*About us/);
  assert.equal((await guessOnce(url)).puzzle.name, ITEM);
  assert.equal(globSync("public/assets/*", { cwd }).length, 1);
});

test("a deploy can be rehearsed, and a leak in the operator's own page stops it", () => {
  succeeds("deploy", "--", "--dry-run");
  write("site/pages/about.md", `Coming soon: the ${ITEM}`);
  const { status, stderr } = npm("deploy", "--", "--dry-run");
  assert.ok(status !== 0 && stderr.includes("about.html"), stderr);
});

test("a site of 0.1.0 that follows the changelog finds everything whole", async (t) => {
  for (const folder of ["site", "public", "bank", ".wrangler"]) rmSync(join(cwd, folder), { recursive: true });
  const stored = "tests/stored/0.1.0";
  const file =
    ".wrangler/state/v3/d1/miniflare-D1DatabaseObject/4ecf93268950b185e11c36cda159e32d63e737a1ab304bd1c2463f5d6cd174fc.sqlite";
  write(file, "");
  const database = new DatabaseSync(join(cwd, file));
  database.exec(readFileSync(inRoot(stored, "d1.sql"), "utf8"));
  database.close();
  for (const path of find(`${stored}/r2/*`)) {
    succeeds(
      "wrangler",
      "--",
      "r2",
      "object",
      "put",
      `rollover-photos/${path.split("/").at(-1)}`,
      "--file",
      inRoot(path),
      "--local",
    );
  }
  write("wrangler.toml", `${readFileSync(join(cwd, "wrangler.toml"), "utf8")}\n[vars]\nGAME_TITLE = "Shelf Life"\n`);
  assert.match(npm("build").stderr, /GAME_TITLE belongs there as title/);

  const [, settings] = readFileSync(inRoot("CHANGELOG.md"), "utf8").match(/Upgrading from 0.1.0[^]*?```toml([^]*?)```/);
  write("site/site.toml", settings.replace("Price Check", "Shelf Life"));
  unpack();
  const { url, rollover } = await started(t);
  assert.match(await textAt(url), /<title>Shelf Life</);
  assert.match(rollover("bank", "export", "out.csv"), /Wrote 7 puzzles[^]*Saved 2 photos[^]*--first-date 2026-10-24/);
  assert.match(rollover("bank", "import", inRoot(stored, "bank.csv"), "--dry-run"), /Unchanged: 7 rows/);
});

// The deploy's real steps, against fake-wrangler.js. The site on workerd stands for the deployed Worker.
import assert from "node:assert/strict";
import { existsSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { parseEnv } from "node:util";
import { inRoot } from "../../scripts/build/files.mjs";
import { ROLLOVER } from "../../scripts/toolchain.mjs";
import * as operator from "./support.js";

const { account, changeAccount, fails, giveAccount, importing, launch, openSite, read, succeeds, write } = operator;

function deploying(site, task = "deploy", now = undefined) {
  const steps = JSON.stringify(pathToFileURL(inRoot("scripts/deploy/steps.mjs")));
  const project = JSON.stringify({ root: site.root, command: ROLLOVER, patienceMs: 0, now });
  return launch(
    site,
    ["--input-type=module", "-e", `await (await import(${steps})).${task}(${project})`],
    process.execPath,
  );
}

async function deployedOnce(t) {
  const site = await openSite(t);
  giveAccount(site);
  const output = await succeeds(deploying(site));
  return { site, output };
}

function inRemoteDatabase(site, sql) {
  const database = new DatabaseSync(join(site.root, "d1.sqlite"));
  database.exec(sql);
  database.close();
}

test("a first deploy creates everything; a later one, in mid-game and without the secrets file, only uploads", async (t) => {
  const { site, output } = await deployedOnce(t);
  const first = account(site);
  assert.match(output, /no puzzle for today[^]*npm run rollover -- bank import FILE --remote\n$/);
  assert.deepEqual([first.databases, first.buckets], [["rollover"], ["rollover-photos"]]);
  assert.ok(first.deployed.at(-1).includes(`"url":"${site.url}"`));
  assert.deepEqual(first.secrets, { ...parseEnv(read(site, ".remote.vars")) });
  assert.equal(statSync(join(site.root, ".remote.vars")).mode & 0o777, 0o600);
  assert.ok(
    Object.values(first.secrets).every(
      (secret) => !read(site, ".dev.vars").includes(secret) && !output.includes(secret),
    ),
  );

  await site.setVars(first.secrets);
  write(site, "items.csv", "name,price\nGreen tea,1");
  await succeeds(launch(site, ["bank", "import", "items.csv", "--remote"]));
  const { token } = await site.play(["9.00"]);
  rmSync(join(site.root, ".remote.vars"));
  assert.match(await succeeds(deploying(site)), /today's puzzle can be played/);
  assert.equal(account(site).calls.at(-1), "deploy");
  assert.equal(account(site).deployed.length, first.deployed.length + 1);
  assert.ok(!existsSync(join(site.root, ".remote.vars")));
  await site.setVars(account(site).secrets);
  await site.restart();
  assert.equal((await site.post("/api/daily/guess", { token, guess: "1.00" })).body.status, "won");
});

test("a leak of an item that only the deployed database knows stops the deploy, as does a new first date", async (t) => {
  const { site } = await deployedOnce(t);
  inRemoteDatabase(
    site,
    `WITH RECURSIVE days (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM days WHERE n < 5000)
     INSERT INTO puzzles (date, name, currency, price_cents, item_key, reveal_date, bank_version)
     SELECT date('2026-10-15', n || ' days'), 'Brass reading lamp, model ' || n, 'USD', 100, n, '', '' FROM days;
     UPDATE site SET first_date = '2026-10-15', first_date_setting = '2023-09-20'`,
  );
  write(site, "public/teaser.html", "<p>Brass reading lamp, model 5000</p>");
  await fails(deploying(site), /teaser\.html.*5001[^]*Nothing was deployed/);
  rmSync(join(site.root, "public/teaser.html"));
  changeAccount(site, { failBefore: "d1 execute" });
  await fails(deploying(site), /Cannot read the deployed database/);
  changeAccount(site, { failBefore: undefined });
  write(site, "site/site.toml", `first_puzzle_date = 2024-01-01\n${read(site, "site/site.toml")}`);
  await fails(deploying(site), /first_puzzle_date in site\/site\.toml is 2024-01-01/);
  assert.equal(account(site).deployed.length, 2);
});

test("only a secret that the Worker is known to lack is sent", async (t) => {
  const site = await openSite(t);
  giveAccount(site, { secrets: { SIGNING_KEYS: "theirs" }, failBefore: "secret list" });
  await fails(deploying(site), /`wrangler secret list --format json` failed/);
  assert.deepEqual(account(site).deployed, []);
  changeAccount(site, { failBefore: undefined });
  await succeeds(deploying(site));
  const { ADMIN_TOKEN } = parseEnv(read(site, ".remote.vars"));
  assert.deepEqual(account(site).secrets, { SIGNING_KEYS: "theirs", ADMIN_TOKEN });
});

test("a first deploy that loses wrangler's answers can be run again until it is done", async (t) => {
  const site = await openSite(t);
  giveAccount(site);
  for (const step of ["r2 bucket create", "d1 create", "deploy"]) {
    changeAccount(site, { failAfter: step });
    await fails(deploying(site), new RegExp(`\`wrangler ${step}.* failed`));
  }
  changeAccount(site, { failAfter: undefined });
  await succeeds(deploying(site));
  assert.deepEqual(account(site).secrets, { ...parseEnv(read(site, ".remote.vars")) });
});

test("a broken Worker does not block a deploy, which then reports its health", async (t) => {
  const site = await openSite(t);
  await succeeds(importing(site, ["name,price", "Green tea,1"]));
  giveAccount(site, { secrets: site.vars });
  await site.fail({ d1: "down" });
  await fails(deploying(site), /The Worker is deployed, but .*\/api\/health gives: UNAVAILABLE/);
  assert.equal(account(site).deployed.length, 1);
});

test("a dry run asks nothing of the account and writes nothing", async (t) => {
  const site = await openSite(t);
  giveAccount(site);
  const config = read(site, "site/site.toml");
  assert.match(await succeeds(deploying(site, "rehearse")), /nothing was sent/);
  assert.deepEqual(account(site).calls, ["deploy --dry-run"]);
  assert.deepEqual([read(site, "site/site.toml"), existsSync(join(site.root, ".remote.vars"))], [config, false]);
});

test("a new time zone waits until both zones have the same days live, and says when that is", async (t) => {
  const { site } = await deployedOnce(t);
  const { length } = account(site).deployed;
  write(site, "site/site.toml", `time_zone = "Asia/Tokyo"\n${read(site, "site/site.toml")}`);
  await fails(deploying(site, "deploy", Date.parse("2026-10-15T14:40Z")), /Deploy again at 2026-10-16 00:10 UTC/);
  assert.equal(account(site).deployed.length, length);
  await succeeds(deploying(site, "deploy", Date.parse("2026-10-16T00:10Z")));
  await succeeds(deploying(site, "deploy", Date.parse("2026-10-16T16:00Z")));
});

import assert from "node:assert/strict";
import { rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { parseEnv } from "node:util";
import { day, refusal } from "../support/site.js";
import * as operator from "./support.js";

const { account, changeAccount, fails, following, giveAccount, importing, launch, openSite, read, succeeds, write } =
  operator;
const keyIds = (site) => site.vars.SIGNING_KEYS.split(",").map((key) => key.split(":")[0]);
const resume = (site, { token }) => site.post("/api/daily/resume", { token });

async function midGame(t) {
  const site = await openSite(t);
  await succeeds(importing(site, ["name,price", ...operator.widgets(5)]));
  return [site, await site.play(["1.00"])];
}

/** A site in mid-game whose secrets Cloudflare holds, and a way to run `keys` on it. */
async function deployed(t) {
  const [site, game] = await midGame(t);
  giveAccount(site, { secrets: site.vars });
  write(site, ".remote.vars", read(site, ".dev.vars"));
  const keys = (...args) => following(site, () => account(site).secrets, launch(site, ["keys", ...args, "--remote"]));
  return { site, game, keys };
}

test("init writes private secrets that the Worker accepts, and never replaces them", async (t) => {
  const site = await openSite(t);
  await succeeds(site.rollover("keys", "init", "--state", "new/state"));
  const first = read(site, "new/state/.dev.vars");
  assert.equal(statSync(join(site.root, "new/state/.dev.vars")).mode & 0o777, 0o600);
  await succeeds(site.rollover("keys", "init", "--state", "new/state"));
  assert.equal(read(site, "new/state/.dev.vars"), first);

  await site.setVars(parseEnv(first));
  await succeeds(importing(site, ["name,price", "Green tea,1"], "--state", "new/state"));
  assert.equal((await site.play(["1.00"])).status, "won");
});

test("a rotation leaves games playable, and drops a key only when nothing it signed can be used", async (t) => {
  const [site, game] = await midGame(t);
  const rotate = () =>
    succeeds(following(site, () => parseEnv(read(site, ".dev.vars")), site.rollover("keys", "rotate")));
  const configTime = () => statSync(join(site.root, "wrangler.json")).mtimeMs;
  const before = configTime();
  await rotate();
  assert.ok(configTime() > before, "wrangler dev is prompted to reload");
  assert.deepEqual(keyIds(site), ["k1792065600", "k1"]);
  assert.match((await site.play([])).token, /^c1\.k1792065600\./);
  assert.equal((await site.post("/api/daily/guess", { token: game.token, guess: "7.50" })).body.status, "won");

  await site.setNow(`${day(1)}T13:59:00.000Z`);
  await rotate();
  assert.equal(keyIds(site).at(-1), "k1");
  await site.setNow(`${day(1)}T14:00:00.000Z`);
  assert.match(await rotate(), /k1 {2}dropped/);
  assert.deepEqual(keyIds(site), ["k1792159200", "k1792159140", "k1792065600"]);
});

test("a rotation refuses when another machine has rotated", async (t) => {
  const { site, keys } = await deployed(t);
  const secrets = { ...site.vars, SIGNING_KEYS: `k2:${"A".repeat(43)},${site.vars.SIGNING_KEYS}` };
  changeAccount(site, { secrets });
  await site.setVars(secrets);
  await fails(keys("rotate"), /key ids are \[k2, k1\], but .*\.remote\.vars has \[k1\]/);
  assert.deepEqual(account(site).calls, []);
});

test("a remote rotation that fails, before or after Cloudflare took the key, can be run again", async (t) => {
  const { site, game, keys } = await deployed(t);
  for (const fault of ["failBefore", "failAfter"]) {
    changeAccount(site, { [fault]: "secret bulk" });
    await fails(keys("rotate"), /`wrangler secret bulk` failed/);
    changeAccount(site, { [fault]: undefined });
    await succeeds(keys("rotate"));
    assert.deepEqual({ ...parseEnv(read(site, ".remote.vars")) }, account(site).secrets);
  }
  assert.equal(keyIds(site).length, 4);
  assert.equal((await resume(site, game)).status, 200);
});

test("an operator who lost the file gets back in, and chooses whether games end", async (t) => {
  const { site, game, keys } = await deployed(t);
  rmSync(join(site.root, ".remote.vars"));
  await fails(launch(site, ["bank", "list", "--remote"]), /keys reset --admin-only --remote/);
  await fails(keys("reset", "--admin-only"), /Add --yes/);
  await succeeds(keys("reset", "--admin-only", "--yes"));
  await succeeds(launch(site, ["bank", "list", "--remote"]));
  assert.equal((await resume(site, game)).status, 200);

  await fails(keys("rotate"), /keys reset --remote/);
  await succeeds(keys("reset", "--yes"));
  assert.equal(refusal(await resume(site, game)), "401 INVALID_TOKEN");
  await succeeds(keys("rotate"));
});

test("after a rollback, a change of keys says to deploy first", async (t) => {
  const { site, keys } = await deployed(t);
  const before = read(site, ".remote.vars");
  changeAccount(site, { isRolledBack: true });
  for (const args of [["rotate"], ["reset", "--yes"]])
    await fails(keys(...args), /^Nothing was changed.*rolled back.*npm run deploy/);
  assert.equal(read(site, ".remote.vars"), before);
});

import assert from "node:assert/strict";
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { CRONS, TODAY, day } from "../support/site.js";
import { captioned, todaysPhoto } from "./pictures.js";
import { fails, importing, openSite, read, schedule, serve, succeeds, widgets, write } from "./support.js";

test("an export imports to a new site with nothing lost, and to its own with nothing changed", async (t) => {
  const [old, fresh] = [await openSite(t), await openSite(t)];
  const host = await serve(t, ({ url }, response) =>
    (url === "/dead" ? response.writeHead(404) : response).end(captioned(900, 90)),
  );
  write(old, "wide.png", captioned(1000, 100));
  const list = [
    "date,name,package,price,currency,image",
    `${day(-2)},"=1+1, ""quoted""",-5 oz,1299.50,EUR,wide.png`,
    `${TODAY},Unsized lamp,,2,USD,${host.url}/lamp`,
    `${day(1)},Dead link,,3,USD,${host.url}/dead`,
    `${day(2)},Mispelt,,4,GBP,`,
    `${day(4)},Recalled toy,,5,USD,wide.png`,
  ];
  await succeeds(importing(old, list, "--first-date", day(-9)));
  await old.cron(CRONS.photo);
  await succeeds(old.rollover("bank", "correct", day(2), "--name", "Misspelt"));
  await succeeds(old.rollover("bank", "correct", day(2), "--price", "4.40"));
  await succeeds(old.rollover("bank", "withdraw", day(4), "--yes"));
  await succeeds(importing(old, ["name,price,date,sku", `Stand-in,6,${day(4)},S-1`]));
  await old.post("/api/daily/result", { token: (await old.play(["9", "2"])).token });

  assert.match(await succeeds(old.rollover("bank", "export", "out/all.csv")), /--first-date 2026-10-06/);
  assert.doesNotMatch(read(old, "out/all.csv"), /(^|,)"?[=+\-@]/m);
  assert.equal(readdirSync(join(old.root, "out/all-photos")).length, 2);
  assert.match(await succeeds(old.rollover("bank", "import", "out/all.csv", "--prune")), /Nothing to change/);
  await fails(old.rollover("bank", "export", "out/all.csv"), /overwrites out\/all\.csv/);
  await old.counts();
  await succeeds(old.rollover("bank", "export", "out/all.csv", "--yes"));
  assert.equal((await old.counts()).r2Reads, 0);

  cpSync(join(old.root, "out"), join(fresh.root, "moved"), { recursive: true });
  await succeeds(fresh.rollover("bank", "import", "moved/all.csv", "--first-date", day(-9)));
  const bank = async (site) =>
    JSON.parse((await site.admin("GET", "puzzles")).text, (key, value) => (key === "version" ? undefined : value));
  assert.deepEqual(await bank(fresh), await bank(old));
  assert.deepEqual((await todaysPhoto(fresh)).bytes, (await todaysPhoto(old)).bytes);
  assert.equal((await fresh.fetch("/api/daily")).body.puzzle.id, 10);
  assert.deepEqual((await fresh.fetch("/api/daily/stats")).body.distribution, [0, 1, 0, 0, 0, 0]);
});

test("a bank of 10,050 days is exported and restored, with its totals", async (t) => {
  const [old, fresh] = [await openSite(t), await openSite(t)];
  await succeeds(importing(old, ["name,price", ...widgets(10_000)]));
  await succeeds(importing(old, ["name,price", ...widgets(10_050)]));
  await old.sql(`INSERT INTO totals (date, game, played, distribution)
                 SELECT date, value, 9, '[1,2,3,0,0,1]' FROM puzzles, json_each('["price", "dial-in"]') LIMIT 1201`);
  await succeeds(old.rollover("bank", "export", "all.csv"));
  await succeeds(fresh.rollover("bank", "import", join(old.root, "all.csv")));
  assert.deepEqual(await schedule(fresh), await schedule(old));
  assert.deepEqual(await fresh.sql("SELECT * FROM totals"), await old.sql("SELECT * FROM totals"));
});

test("a bank cannot grow past what an export restores", async (t) => {
  const site = await openSite(t);
  await succeeds(importing(site, ["name,price", "Green tea,1"]));
  await fails(importing(site, ["name,price", ...widgets(50_000)], "--yes"), /too large to restore.*50001 puzzles/);
});

test("the longest links and names go up and come down in parts that the Worker takes", async (t) => {
  const site = await openSite(t);
  const lines = widgets(300).map(
    (line, n) => `${"é".repeat(180)}${line},${`https://example.com/${n}/`.padEnd(2000, "a")}`,
  );
  await succeeds(importing(site, ["name,price,image", ...lines]));
  assert.match(await succeeds(importing(site, ["name,price,image", ...lines])), /Unchanged: 300 rows/);
  assert.ok((await site.admin("GET", "puzzles")).text.length < 400_000);
});

// What the Worker itself enforces, whatever the command sends.
import assert from "node:assert/strict";
import { test } from "node:test";
import { item, items, load, stage, startStockedSite } from "#tests/support/bank.js";
import { CRONS, TODAY, day, refusal, startSite } from "#tests/support/site.js";

async function open(t, start = startStockedSite) {
  const site = await start();
  t.after(() => site.close());
  return site;
}

const bankOf = (site) => site.sql("SELECT * FROM puzzles");

test("without the token, every admin address answers alike and changes nothing", async (t) => {
  const site = await open(t);
  const before = await bankOf(site);
  const paths = [
    "status",
    "puzzles",
    "photos",
    "totals",
    "photos/spare",
    "photos/download",
    "photos/attach",
    "imports/abcdefgh",
    "imports/abcdefgh/0",
    "nothing",
    "",
  ];
  const answers = new Set();
  for (const path of [...paths, `puzzles/${TODAY}/withdraw`, `puzzles/${TODAY}/correct`]) {
    for (const method of ["GET", "POST", "PUT"]) {
      for (const authorization of [
        "",
        "Bearer ",
        site.adminToken,
        `Bearer ${site.adminToken.slice(0, -1)}`,
        `Bearer ${site.adminToken}x`,
      ]) {
        const { status, text } = await site.fetch(`/api/admin/${path}`, { method, headers: { authorization } });
        answers.add(`${status} ${text}`);
      }
    }
  }
  assert.deepEqual([...answers], ['401 {"error":{"code":"UNAUTHORIZED","message":"This needs the admin token."}}']);
  assert.deepEqual(await bankOf(site), before);

  await site.setVars({ ADMIN_TOKEN: null });
  assert.equal((await site.admin("GET", "status")).text, (await site.fetch("/api/nothing")).text);
});

const attempt = async (site, ...changes) => refusal(await (await stage(site, changes))());

test("a day freezes at 23:50 the day before, by the clock at the commit", async (t) => {
  const site = await open(t);
  await site.setNow(`${TODAY}T23:49:59.999Z`);
  await load(site, [item(1, { priceCents: 111 })]);
  const before = await bankOf(site);
  const allowed = [{ put: item(2, { priceCents: 333 }) }, { remove: day(3) }, { put: item(-9) }];
  const commit = await stage(site, [...allowed, { put: item(1, { priceCents: 222 }) }]);
  await site.setNow(`${TODAY}T23:50:00.000Z`);
  assert.equal(refusal(await commit()), "409 CONFLICT");
  assert.equal(await attempt(site, ...allowed, { remove: TODAY }), "409 CONFLICT");
  assert.equal(refusal(await (await stage(site, allowed))({ plannedOn: day(-9) })), "409 CONFLICT");
  assert.deepEqual(await bankOf(site), before);

  assert.equal((await (await stage(site, allowed))({ plannedOn: TODAY })).status, 200);
  const prices = Object.fromEntries((await bankOf(site)).map((row) => [row.date, row.price_cents]));
  assert.deepEqual(
    [0, 1, 2, 3, -9].map((offset) => prices[day(offset)]),
    [599, 111, 333, undefined, item(-9).priceCents],
  );
});

test("an item whose price is published is refused, under any name that it has had", async (t) => {
  const site = await open(t);
  assert.equal(
    (await site.admin("POST", `puzzles/${day(-2)}/correct`, { name: "Better name", package: null })).status,
    200,
  );
  for (const put of [item(7, { name: item(-2).name }), item(8, { name: "better  NAME" }), item(-2000)]) {
    assert.equal(await attempt(site, { put }), "409 CONFLICT", put.name);
  }
  await load(site, [item(9, { name: item(3).name })]);
  const telling = { name: "Mushrooms, $5.99", package: null };
  assert.equal(refusal(await site.admin("POST", `puzzles/${TODAY}/correct`, telling)), "400 BAD_REQUEST");
  assert.equal(
    refusal(await site.admin("PUT", "imports/abcdefgh/0", [{ put: item(10, { ...telling, priceCents: 599 }) }])),
    "400 BAD_REQUEST",
  );
});

test("an import goes live whole or not at all", async (t) => {
  const site = await open(t);
  const before = await bankOf(site);
  const commit = await stage(
    site,
    items(2, 600).map((put) => ({ put })),
  );
  for (const wrong of [
    { chunks: 4 },
    { chunks: 2 },
    { baseVersion: "stale" },
    { demo: true },
    { firstPuzzleDate: TODAY },
  ]) {
    assert.equal(refusal(await commit(wrong)), "409 CONFLICT", JSON.stringify(wrong));
  }
  await site.fail({ d1: "down" });
  assert.equal(refusal(await commit()), "503 UNAVAILABLE");
  assert.deepEqual(await bankOf(site), before);

  await site.fail({ d1: "unacknowledged" });
  assert.equal(refusal(await commit()), "503 UNAVAILABLE");
  await site.fail();
  assert.deepEqual((await commit()).body, { leftOut: [] });
  assert.equal((await site.admin("GET", "status")).body.daysLeft, 601);
  const first = (await site.admin("GET", "puzzles")).body;
  const second = (await site.admin("GET", `puzzles?after=${first.next}`)).body;
  assert.deepEqual([first.puzzles.length, second.puzzles.length, second.next], [500, 106, null]);
  assert.deepEqual(second.puzzles.at(-1), {
    ...item(600),
    sku: null,
    itemKey: "fixture 2028 06 06 widget",
    formerKeys: [],
    wrongPrices: [],
    withdrawn: false,
    unseen: false,
    extras: {},
  });
});

test("a game goes on through an import, a correction and a restart, but not a withdrawal", async (t) => {
  const site = await open(t);
  const { token, puzzle } = await site.play(["4"]);
  await site.fetch(puzzle.image.url);
  await load(site, items(2, 30));
  await site.admin("POST", `puzzles/${TODAY}/correct`, { name: "Brown mushrooms", package: "24 oz" });
  await site.restart();
  const { body } = await site.post("/api/daily/guess", { token, guess: "6" });
  assert.deepEqual([body.status, body.puzzle.name], ["won", "Brown mushrooms"]);

  assert.equal((await site.admin("POST", `puzzles/${TODAY}/withdraw`)).status, 200);
  assert.equal(refusal(await site.post("/api/daily/resume", { token })), "404 NO_PUZZLE");
  assert.equal((await site.fetch(puzzle.image.url)).status, 404);
  await load(site, [item(0, { name: "Stand-in" })]);
  assert.equal(refusal(await site.post("/api/daily/resume", { token })), "404 NO_PUZZLE");
  assert.equal(refusal(await site.admin("POST", `puzzles/${day(99)}/withdraw`)), "404 NO_PUZZLE");
});

test("the demo repeats rather than run dry, and the first real import removes it and its totals", async (t) => {
  const site = await open(t, startSite);
  await load(site, items(-2, 2), { demo: true });
  await site.setNow(`${day(400)}T12:00:00.000Z`);
  await site.cron(CRONS.catchUp);
  const won = await site.play(["6"]);
  assert.equal(won.puzzle.name, item(0).name);
  assert.equal((await site.post("/api/daily/result", { token: won.token })).body.stats.played, 1);

  await load(site, [item(400, { name: item(-1).name })], { firstPuzzleDate: day(400) });
  assert.equal((await bankOf(site)).length, 1);
  assert.equal((await site.fetch("/api/daily/stats")).body.played, 0);
  assert.equal(refusal(await site.post("/api/daily/resume", { token: won.token })), "404 NO_PUZZLE");
  assert.equal((await site.play([])).puzzle.id, 1);
});

test("a changed first_puzzle_date renumbers nothing, and is refused", async (t) => {
  const site = await open(t);
  await site.redeploy({ first_puzzle_date: "2025-01-01" });
  assert.equal((await site.play([])).puzzle.id, 1122);
  assert.match((await site.admin("GET", "status")).body.problems[0], /2023-09-20.*first_puzzle_date/);
  assert.equal(refusal(await (await stage(site, []))()), "409 CONFLICT");
});

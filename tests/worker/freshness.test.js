// What an isolate may answer from memory. A change that another isolate makes is stood in for by SQL.
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { item, stage, stock } from "../support/bank.js";
import { site } from "../support/own-site.js";
import { CRONS, TODAY, day, refusal } from "../support/site.js";

beforeEach(() => stock(site));

test("an idle isolate asks D1 before its first answers", async () => {
  await site.play([]);
  await site.sql("DELETE FROM puzzles WHERE date = ?", TODAY);
  await site.setNow(`${TODAY}T15:00:00.000Z`);
  const first = await Promise.all([site.fetch("/api/daily"), site.post("/api/daily/start"), site.fetch("/api/daily")]);
  assert.deepEqual(first.map(refusal), Array(3).fill("404 NO_PUZZLE"));
});

test("with D1 down, a warm game goes on through every job and a failed admin write", async () => {
  const commit = await stage(site, [{ put: item(9) }]);
  await site.play([]);
  await site.fail({ d1: "down" });
  for (const trouble of [...Object.values(CRONS).map((cron) => () => site.cron(cron)), commit]) {
    await trouble();
    assert.equal((await site.play(["4", "6"])).status, "won");
  }
  await site.counts();
  await site.play(["4", "6"]);
  assert.equal((await site.counts()).d1Calls, 0);
});

test("Unlimited does not deal yesterday's item from a copy made before it was scheduled again", async () => {
  const yesterday = () => site.post("/api/unlimited/start", { puzzleId: 1121 });
  await site.setNow(`${TODAY}T00:09:20.000Z`);
  assert.equal(refusal(await yesterday()), "404 NO_PUZZLE");
  await site.sql("UPDATE puzzles SET reveal_date = ? WHERE date = ?", TODAY, day(-1));
  await site.setNow(`${TODAY}T00:10:05.000Z`);
  await site.fail({ d1: "down" });
  assert.equal(refusal(await yesterday()), "503 UNAVAILABLE");
  await site.fail();
  assert.equal(refusal(await yesterday()), "404 NO_PUZZLE");
});

test("a job whose writes are all sent three times counts one failure, and takes one bite of the old rows", async () => {
  const many = "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 45000)";
  await site.sql(`${many} INSERT INTO results SELECT '2020-01-01', 'price', i FROM n`);
  await site.sql(`${many} INSERT INTO devil_games SELECT '2020-01-01', i, 1, 1 FROM n`);
  await site.redeploy({ devil: { rows_per_day: 1001 } });
  await site.fail({ d1: "unacknowledged" });
  await site.cron(CRONS.catchUp);
  const counts = `SELECT (SELECT failures FROM jobs) AS failures, (SELECT count(*) FROM results) AS results,
                  (SELECT count(*) FROM devil_games) AS games, (SELECT spent FROM devil_days) AS spent`;
  assert.deepEqual(await site.sql(counts), [{ failures: 1, results: 25_000, games: 44_000, spent: 1001 }]);
});

test("whatever costs a D1 call or a drawing is limited, and a warm game is not", async () => {
  const { puzzle } = await site.play([]);
  await site.fetch(puzzle.image.url);
  await site.fail({ limiter: "real" });
  const get = (path) => site.fetch(path, { headers: { "cf-connecting-ip": "192.0.2.9" } });
  const costly = [
    "/api/health",
    "/api/daily/stats",
    "/api/dial-in/stats",
    `/api/devil/day/${day(-1)}`,
    "/media/puzzles/7/x",
  ];
  const statuses = () => Promise.all([...costly, `/devil/r/${TODAY}.0-2-9-3.${Date.now() % 9999}.png`].map(get));
  // The local limiter starts afresh each minute, so the last of these may need sending again.
  let refused = [];
  for (let sent = 0; sent < 1300 && !(refused.length > 0 && refused.every(({ status }) => status === 429)); sent += 1) {
    if ((await get("/api/health")).status === 429) refused = await statuses();
  }
  assert.deepEqual(
    refused.map(({ status }) => status),
    Array(6).fill(429),
  );
  for (const path of ["/api/daily", "/media/today", puzzle.image.url])
    assert.equal((await get(path)).status, 200, path);
});

test("once D1's free allowance is spent, warm games go on, and everyone else is told why and until when", async () => {
  await site.play([]);
  await site.fail({ d1: "spent" });
  await site.setNow(`${TODAY}T23:00:00.000Z`);
  const { token } = await site.play(["6"]);
  await site.counts();
  const { status, body, headers } = await site.post("/api/daily/result", { token });
  assert.deepEqual([status, headers.get("retry-after"), (await site.counts()).d1Calls], [503, "3601", 1]);
  assert.match(body.error.message, /free allowance.*00:00 UTC/);
  assert.match((await site.fetch("/answers")).text, /<html[^]*free allowance/);
  assert.match((await site.rollover("status")).stderr, /free allowance/);
});

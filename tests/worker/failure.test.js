// What the Worker costs D1, and what it does when the platform fails.
import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { startStockedSite } from "../support/bank.js";
import { CRONS, NOON, SIGNING_KEYS, TODAY, day, refusal } from "../support/site.js";
import { claimsOf, inParallel, seeded, sign } from "../support/tokens.js";

const site = await startStockedSite();
after(() => site.close());
afterEach(() => site.fail());

const afterNoon = (seconds) => site.setNow(new Date(Date.parse(NOON) + seconds * 1000).toISOString());

test("warm moves call D1 only for the refresh once a minute", async () => {
  await site.play([]);
  for (const [seconds, calls] of [
    [59, 0],
    [60, 1],
    [119, 0],
    [120, 1],
  ]) {
    await afterNoon(seconds);
    await site.counts();
    await inParallel(20, 10, async () =>
      site.post("/api/daily/resume", { token: (await site.play(["1", "6"])).token }),
    );
    assert.equal((await site.counts()).d1Calls, calls, `after ${seconds} s`);
  }
});

test("a warm guess does not wait for the refresh", async () => {
  await site.sql("UPDATE puzzles SET name = 'Renamed' WHERE date = ?", TODAY);
  await site.fail({ d1: "slow" });
  await afterNoon(180);
  assert.equal((await site.play([])).puzzle.name, "Chestnut mushrooms");
  let name;
  for (let tries = 0; tries < 5000 && name !== "Renamed"; tries += 1) name = (await site.play([])).puzzle.name;
  assert.equal(name, "Renamed");
});

test("a finished game writes at most three rows, its pruning included", async () => {
  const { token } = await site.play(["6"]);
  const written = async (work) => (await site.counts(), await work(), (await site.counts()).rowsWritten);
  assert.equal(await written(() => site.post("/api/daily/result", { token })), 2);
  assert.equal(await written(() => site.post("/api/daily/result", { token })), 0);
  await site.sql("UPDATE results SET date = '2020-01-01'");
  await site.sql("UPDATE site SET published_through = ?", day(-1));
  const [pruning, idle] = [
    await written(() => site.cron(CRONS.catchUp)),
    await written(() => site.cron(CRONS.catchUp)),
  ];
  assert.equal(pruning - idle, 1);
});

test("with D1 down, warm games go on, the rest get 503, and all recovers without a restart", async () => {
  await site.play([]);
  await site.fail({ d1: "down" });
  await afterNoon(3600);
  const { token, status } = await site.play(["4", "7", "6"]);
  assert.equal(status, "won");
  const { body } = await site.post("/api/daily/guess", {
    token: (await site.play([])).token,
    guess: "6",
    report: true,
  });
  assert.deepEqual([body.status, body.stats], ["won", undefined]);
  const needD1 = () =>
    Promise.all([
      site.post("/api/daily/result", { token }),
      site.post("/api/unlimited/start"),
      site.fetch("/answers"),
      site.fetch("/api/health"),
    ]);
  for (const answer of await needD1()) assert.deepEqual([answer.status, answer.headers.get("retry-after")], [503, "5"]);
  await site.cron(CRONS.catchUp);
  await site.fail();
  for (const answer of await needD1()) assert.equal(answer.status, 200);

  await site.restart();
  await site.fail({ d1: "down" });
  assert.equal(refusal(await site.post("/api/daily/resume", { token })), "503 UNAVAILABLE");
  await site.fail();
  assert.equal((await site.post("/api/daily/resume", { token })).status, 200);
});

test("with R2 or the cache down, the game is played all the same", async () => {
  await site.fail({ r2: "down", cache: "down" });
  const { status, puzzle } = await site.play(["6"]);
  assert.equal(status, "won");
  assert.equal(refusal(await site.fetch(puzzle.image.url)), "503 UNAVAILABLE");
  await site.fail({ cache: "down" });
  for (const path of [puzzle.image.url, "/answers/1121"]) assert.equal((await site.fetch(path)).status, 200);
});

test("with the limiter down, players play and admin calls are refused", async () => {
  await site.fail({ limiter: "down" });
  assert.equal((await site.post("/api/daily/result", { token: (await site.play(["6"])).token })).status, 200);
  assert.equal(refusal(await site.admin("GET", "status")), "503 UNAVAILABLE");
});

test("logs are structured, and hold no token, key, price or address", async () => {
  await site.play(["4"]);
  const before = site.logs.length;
  await site.fail({ d1: "down", limiter: "down" });
  await site.post("/api/daily/result", { token: (await site.play(["6"])).token }, { "cf-connecting-ip": "192.0.2.7" });
  await site.fail();
  await site.sql("UPDATE puzzles SET photo = '{\"version\": 59999}' WHERE date = ?", day(-4));
  assert.equal(refusal(await site.post("/api/unlimited/start", { puzzleId: 1118 })), "503 UNAVAILABLE");
  await site.logged(/wrong shape/);
  const events = site.logs.slice(before).map((line) => JSON.parse(line).event);
  assert.ok(events.includes("limiter_down") && events.includes("unavailable"), `${events}`);
  for (const line of site.logs) {
    assert.deepEqual(Object.keys(JSON.parse(line)).sort(), ["detail", "event", "level"]);
    for (const secret of ["c1.", SIGNING_KEYS.slice(3), site.adminToken, "599", "5.99", "192.0.2", "127.0.0.1"])
      assert.ok(!line.includes(secret), line);
  }
});

test("after a panic, the next requests are served and games go on", async () => {
  await site.setNow(NOON);
  const { token, puzzle } = await site.play(["4"]);
  await site.fail({ r2: "panic", cache: "down" });
  assert.notEqual((await site.fetch(puzzle.image.url).catch(() => null))?.status, 200);
  await site.logged(/panic/);
  await site.revived();
  assert.equal((await site.post("/api/daily/guess", { token, guess: "6" })).body.status, "won");
});

test("500 requests at midnight on a cold isolate all get the right day", async () => {
  await site.setNow(`${day(1)}T00:00:00.000Z`);
  await site.restart();
  const rush = Array.from({ length: 500 }, (_, index) =>
    index % 2 ? site.fetch("/api/daily") : site.post("/api/daily/start"),
  );
  assert.deepEqual(new Set((await Promise.all(rush)).map(({ body }) => body.puzzle?.id)), new Set([1123]));
});

test("5,000 games are counted exactly, through lost writes, rewinds and a killed runtime", async () => {
  await site.setNow(`${day(2)}T12:00:00.000Z`);
  const start = claimsOf((await site.play([])).token);
  const random = seeded(5);
  const expected = { gameDate: day(2), played: 5000, won: 0, distribution: [0, 0, 0, 0, 0, 0] };
  const reports = [];
  for (let game = 0; game < 5000; game += 1) {
    const misses = random(7);
    if (misses < 6)
      [expected.won, expected.distribution[misses]] = [expected.won + 1, expected.distribution[misses] + 1];
    // Each copy is another branch of the same game, with the same outcome.
    for (let copy = random(3); copy >= 0; copy -= 1) {
      const guesses = [...Array.from({ length: misses }, (_, turn) => 1 + turn + 10 * copy), 70_014 + copy].slice(0, 6);
      reports.splice(
        reports.length - random(Math.min(20, reports.length)),
        0,
        sign({ ...start, sessionId: `game-${game}`, revision: guesses.length, guesses }),
      );
    }
  }

  await site.fail({ d1: "flaky" });
  let restarted;
  await inParallel(reports.length, 100, async (index) => {
    if (index === reports.length >> 1) restarted = site.restart().then(() => site.fail({ d1: "flaky" }));
    for (let tries = 0; tries < 10; tries += 1) {
      await restarted;
      const answer = await site.post("/api/daily/result", { token: reports[index] }).catch(() => null);
      if (answer?.status === 200) return;
    }
    assert.fail(`report ${index} was never accepted`);
  });
  assert.deepEqual((await site.fetch("/api/daily/stats")).body, expected);
});

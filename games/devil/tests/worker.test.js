// Daily Devil's routes, on workerd and D1.
import assert from "node:assert/strict";
import { after, beforeEach, test } from "node:test";
import { FIRST, LEVELS, at, stretched } from "./levels.js";
import { CRONS, refusal, startSite } from "#tests/support/site.js";

const { date, death, clear, mark } = FIRST;
const site = await startSite({ now: at(date) });
after(() => site.close());

/** The crowd is cached by the quarter minute, so each look is taken a little later than any before. */
let looks = 0;
async function crowd(day = date) {
  await site.setNow(new Date(Date.parse(site.now) + (looks += 1) * 15_000).toISOString());
  return (await site.fetch(`/api/devil/day/${day}`)).body;
}

let tests = 0;
beforeEach(async () => {
  await site.batch([["DELETE FROM devil_games"], ["DELETE FROM devil_days"]]);
  await site.setNow(new Date(Date.parse(at(date, "01:00:00")) + (tests += 1) * 3_600_000).toISOString());
  await Promise.all([site.fail(), site.counts()]);
  looks = 0;
});

const start = async (body) => (await site.post("/api/devil/start", body)).body.token;
const die = (token, count = 1, tape = death) =>
  site.post("/api/devil/deaths", { token, tapes: Array(count).fill(tape) });
const getOut = (token, tape = clear) => site.post("/api/devil/clear", { token, tape });
const written = async () => (await site.counts()).rowsWritten;

async function playGame(deaths, tape = clear) {
  const token = await start();
  return getOut(deaths ? (await die(token, deaths)).body.token : token, tape);
}

test("starting gives a devil:daily token, with no cookie and no database call", async () => {
  const { body, headers } = await site.post("/api/devil/start");
  const claims = JSON.parse(Buffer.from(body.token.split(".")[2], "base64url"));
  assert.deepEqual([claims.aud, claims.puzzleId, body.gameDate], ["devil:daily", 1, date]);
  assert.equal(headers.get("set-cookie"), null);
  assert.equal((await site.counts()).d1Calls, 0);
});

test("a browser may name its game, in 32 characters", async () => {
  const start = (sessionId) => site.post("/api/devil/start", { sessionId });
  assert.equal((await start("a".repeat(32))).body.token, (await start("a".repeat(32))).body.token);
  for (const name of ["short", "'".repeat(32)]) assert.equal(refusal(await start(name)), "400 BAD_REQUEST");
});

test("every pinned level replays in the Worker as it does natively, a day before the first included", async () => {
  for (const level of LEVELS) {
    await site.setNow(at(level.date, "00:20:00"));
    const { token } = (await die(await start(), 1, level.death)).body;
    assert.equal((await getOut(token, level.clear)).body.timeMs, Math.floor(level.ticks / 12) * 100);
    assert.deepEqual((await crowd(level.date)).marks, [level.mark]);
  }
});

test("the day's figures follow from the replayed games", async () => {
  for (const [deaths, ticks] of [
    [0, 2400],
    [9, 1200],
    [2, 3600],
    [3, 1800],
  ])
    await playGame(deaths, stretched(clear, ticks));
  await die(await start(), 5);
  const { marks, ...stats } = await crowd();
  assert.deepEqual(marks, Array(19).fill(mark));
  assert.deepEqual(stats, {
    gameDate: date,
    players: 5,
    clears: 4,
    totalDeaths: 19,
    meanDeaths: 3.5,
    medianDeaths: 2,
    medianTimeMs: 15_000,
  });
});

test("forged, cut, overlong and wrong-day tapes are refused, with nothing stored", async () => {
  const token = await start();
  const other = LEVELS.find((level) => level.date === "2026-10-28");
  const refused = [
    ["a run straight to the door", getOut(token, "r500"), 400],
    ["a death as a clear", getOut(token, death), 400],
    ["a clear as a death", die(token, 1, clear), 400],
    ["a cut clear", getOut(token, clear.slice(0, -1)), 400],
    ["a cut death", die(token, 1, death.slice(0, -1)), 400],
    ["a clear that goes on", getOut(token, `${clear}n1`), 400],
    ["another day's clear", getOut(token, other.clear), 400],
    ["another day's death", die(token, 1, other.death), 400],
    ["not a tape", getOut(token, "' OR 1=1"), 400],
    ["one bad tape among good ones", site.post("/api/devil/deaths", { token, tapes: [death, "r1", death] }), 400],
    ["a claimed time", site.post("/api/devil/clear", { token, tape: clear, timeMs: 1 }), 400],
    ["no deaths", die(token, 0), 400],
    ["51 deaths", die(token, 51), 400],
    ["a life over 200 s", getOut(token, stretched(clear, 24_001)), 413],
    ["a batch over 200 s", die(token, 50, stretched(death, 481)), 413],
    ["a body over 8 KiB", getOut(token, "r1l1".repeat(3000)), 413],
    ["an altered token", getOut(token.replace(".ey", ".ez")), 401],
  ];
  for (const [name, answer, status] of refused) assert.equal((await answer).status, status, name);
  assert.equal((await site.counts()).d1Calls, 0);
  assert.equal((await die(token, 50, stretched(death, 480))).status, 200);
  assert.equal((await getOut(token, stretched(clear, 24_000))).body.timeMs, 200_000);
});

test("the price game refuses a devil token, and each route takes one method", async () => {
  assert.equal(refusal(await site.post("/api/daily/resume", { token: await start() })), "401 INVALID_TOKEN");
  assert.equal(refusal(await site.fetch("/api/devil/clear")), "405 METHOD_NOT_ALLOWED");
  assert.equal(refusal(await site.post(`/api/devil/day/${date}`)), "405 METHOD_NOT_ALLOWED");
  assert.equal(refusal(await site.fetch("/api/devil/day/today")), "400 BAD_REQUEST");
  assert.equal(refusal(await site.fetch("/api/devil/day/2026-10-28")), "404 NO_PUZZLE");
});

test("a game can be reported until ten past midnight, and not begun early", async () => {
  const token = await start();
  assert.equal(refusal(await site.post("/api/devil/start", { gameDate: "2026-10-28" })), "410 GAME_EXPIRED");
  await site.setNow("2026-10-28T00:09:59.999Z");
  assert.equal((await getOut(await start({ gameDate: date }))).body.stats.gameDate, date);
  await site.setNow("2026-10-28T00:10:00.000Z");
  assert.equal(refusal(await getOut(token)), "410 GAME_EXPIRED");
  assert.equal(refusal(await site.post("/api/devil/start", { gameDate: date })), "410 GAME_EXPIRED");
});

test("repeated, overlapping and simultaneous reports count once", async () => {
  const token = await start();
  const [first, again] = [await die(token, 2), await die(token, 2)];
  assert.deepEqual([first.body.recorded, again.body.recorded, again.body.token], [true, false, first.body.token]);
  await die(token, 3);
  const clears = await Promise.all([token, first.body.token, token].map((held) => getOut(held)));
  assert.equal(clears.filter(({ body }) => body.recorded).length, 1);
  await site.counts();
  await Promise.all([die(token, 9), getOut(token, stretched(clear, 2400))]);
  assert.equal(await written(), 0);
  const { players, clears: cleared, totalDeaths, medianDeaths, marks } = await crowd();
  assert.deepEqual([players, cleared, totalDeaths, medianDeaths, marks.length], [1, 1, 3, 3, 3]);
});

test("lost writes and lost answers neither drop nor double a report", async () => {
  await site.fail({ d1: "unacknowledged" });
  const token = await start();
  assert.equal(refusal(await die(token, 2)), "503 UNAVAILABLE");
  await site.fail({ d1: "flaky" });
  await getOut((await die(token, 2)).body.token);
  for (let games = 1; games < 20; games++) await playGame(2);
  const { players, clears, totalDeaths, marks } = await crowd();
  assert.deepEqual([players, clears, totalDeaths, marks.length], [20, 20, 40, 40]);
});

test("the newest 5,000 marks are kept and 2,000 served, and rows read do not grow with the crowd", async () => {
  const cost = async () => {
    await site.counts();
    await playGame(1);
    await crowd();
    return (await site.counts()).rowsRead;
  };
  await playGame(1);
  await playGame(1);
  const early = await cost();
  await site.sql("UPDATE devil_days SET marks = ?", "00a14".repeat(4999));
  const many =
    "WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < 3000) " +
    "INSERT INTO devil_games SELECT ?, i, 1, 1 FROM n";
  await site.sql(many, date);
  await die(await start(), 50);
  assert.ok((await cost()) <= early + 2);
  const { marks } = await crowd();
  assert.deepEqual(await site.sql("SELECT length(marks) / 5 AS kept FROM devil_days"), [{ kept: 5000 }]);
  assert.deepEqual(
    [marks.length, marks[0], marks.at(-1), marks.filter(([x]) => x === mark[0]).length],
    [2000, [10, 20], mark, 20],
  );
});

test("the crowd is cached for 15 s", async () => {
  await crowd();
  await playGame(1);
  await site.counts();
  const { body, headers } = await site.fetch(`/api/devil/day/${date}`);
  assert.deepEqual(
    [body.players, headers.get("cache-control"), (await site.counts()).d1Calls],
    [0, "public, max-age=15", 0],
  );
  assert.equal((await crowd()).players, 1);
});

async function allowRows(t, rows_per_day) {
  await site.redeploy({ devil: { rows_per_day } });
  t.after(() => site.redeploy({}));
}

test("the write allowance drops marks, then clears, and is whole again the next day", async (t) => {
  await allowRows(t, 40);
  const games = [];
  for (let n = 0; n < 16; n++) {
    const { recorded, token } = (await die(await start(), 3)).body;
    games.push(`${recorded} ${(await getOut(token)).body.recorded}`);
  }
  assert.deepEqual([...new Set(games)], ["true true", "false true", "false false"]);
  assert.equal(await written(), 39);
  const { clears, meanDeaths, totalDeaths, marks } = await crowd();
  assert.deepEqual([clears, meanDeaths, totalDeaths, marks.length], [12, 3, 36, 21]);

  await site.setNow("2026-10-28T00:05:00.000Z");
  assert.equal((await getOut(await start({ gameDate: date }))).body.recorded, true);
});

test("an allowance of 0 stores nothing", async (t) => {
  await allowRows(t, 0);
  assert.deepEqual([(await playGame(1)).body.recorded, await written()], [false, 0]);
});

test("pruning is paid for from the allowance of its own day", async (t) => {
  for (let n = 0; n < 10; n++) await playGame(0);
  await allowRows(t, 7);
  const left = async (day) => {
    await site.setNow(at(day, "00:30:00"));
    await site.cron(CRONS.catchUp);
    await site.cron(CRONS.catchUp);
    return (await site.sql("SELECT count(*) AS games FROM devil_games"))[0].games;
  };
  assert.equal(await left(date), 10);
  assert.equal(await left("2026-10-28"), 4);
  assert.equal(
    (await getOut(await start(), LEVELS.find((level) => level.date === "2026-10-28").clear)).body.recorded,
    false,
  );
  assert.equal(await left("2026-10-29"), 0);
});

test("marks last three days and totals thirty", async () => {
  await playGame(1);
  const kept = async (day) => {
    await site.setNow(at(day));
    const served = (await crowd()).marks.length;
    await site.cron(CRONS.catchUp);
    return [
      served,
      ...(await site.sql("SELECT length(marks) / 5 AS n FROM devil_days WHERE date = ?", date)).map(({ n }) => n),
    ];
  };
  assert.deepEqual(await kept("2026-10-29"), [1, 1]);
  assert.deepEqual(await kept("2026-10-30"), [0, 0]);
  assert.deepEqual(await kept("2026-11-25"), [0, 0]);
  assert.deepEqual(await kept("2026-11-26"), [0]);
});

test("a shared link names its result and has a PNG preview, with no database", async () => {
  await site.fail({ d1: "down" });
  const path = "/devil/r/2026-10-27.0-2-9-3.5087";
  const { text, headers } = await site.fetch(path);
  assert.match(text, /<meta property="og:title" content="Daily Devil #1: 14 deaths · 42.3s">/);
  assert.ok(text.includes(`<meta property="og:image" content="${site.url}${path}.png">`));
  assert.match(headers.get("content-security-policy"), /default-src 'none'/);

  const [picture, other] = await Promise.all(
    [path, "/devil/r/2026-10-27.0-2-9-4.5087"].map((page) => site.fetch(`${page}.png`)),
  );
  assert.deepEqual(
    [picture.headers.get("content-type"), picture.bytes.readUInt32BE(16), picture.bytes.readUInt32BE(20)],
    ["image/png", 1280, 672],
  );
  assert.ok(!picture.bytes.equals(other.bytes));
  for (const bad of ["2026-10-28.0-0-0-0.600", "2026-10-27.0-0-0.600", "%3Cscript%3E", "2026-10-27.0-0-0-0.0.png"]) {
    assert.equal((await site.fetch(`/devil/r/${bad}`)).status, 404, bad);
  }
});

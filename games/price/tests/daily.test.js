import assert from "node:assert/strict";
import { after, beforeEach, test } from "node:test";
import { picture, startStockedSite } from "#tests/support/bank.js";
import { NOON, TODAY, day, refusal } from "#tests/support/site.js";

const site = await startStockedSite();
after(() => site.close());
beforeEach(() => Promise.all([site.setNow(NOON), site.fail()]));

const guess = (game, typed, headers) => site.post("/api/daily/guess", { token: game.token, guess: typed }, headers);
const PLAYING_KEYS = ["token", "puzzle", "status", "revision", "remainingGuesses", "expiresAt", "guesses"];

test("today's puzzle has exactly its public keys", async () => {
  const { body, headers } = await site.fetch("/api/daily");
  const { version } = body.puzzle.image;
  assert.deepEqual(body, {
    puzzle: {
      id: 1122,
      gameDate: TODAY,
      name: "Chestnut mushrooms",
      packageLabel: "24 oz",
      currency: "USD",
      image: { url: `/media/puzzles/1122/${version}`, alt: "Chestnut mushrooms", width: 320, height: 320, version },
    },
    now: NOON,
    nextRolloverAt: "2026-10-16T00:00:00.000Z",
  });
  assert.equal(headers.get("cache-control"), "no-store");
});

test("4.00, 7.00 and 6.00 give higher; close and lower; a win at 5.99", async () => {
  const playing = await site.play(["4.00", "7.00"]);
  assert.deepEqual(Object.keys(playing), PLAYING_KEYS);
  const { body: won } = await guess(playing, "6.00");
  assert.deepEqual(won, {
    token: won.token,
    puzzle: playing.puzzle,
    status: "won",
    revision: 3,
    remainingGuesses: 3,
    expiresAt: "2026-10-16T00:10:00.000Z",
    guesses: [
      { guessCents: 400, band: "far", direction: "higher" },
      { guessCents: 700, band: "close", direction: "lower" },
      { guessCents: 600, band: "win", direction: "none" },
    ],
    answer: { priceCents: 599, currency: "USD" },
    winningRange: { minCents: 570, maxCents: 628 },
    share: `Price Check #1122 · 2026-10-15 UTC\n3/6\n⬜ ↑\n🟨 ↓\n🟩\n${site.url}/`,
  });
  assert.deepEqual((await site.post("/api/daily/resume", { token: won.token })).body, won);
  assert.equal(refusal(await guess(won, "8")), "409 GAME_FINISHED");
});

test("the sixth miss loses, and only then shows the price", async () => {
  const five = await site.play(["1", "2", "3", "4", "5"]);
  assert.deepEqual(Object.keys(five), PLAYING_KEYS);
  const { body } = await guess(five, "9");
  assert.deepEqual([body.status, body.remainingGuesses, body.answer.priceCents], ["lost", 0, 599]);
});

test("a repeated or unreadable guess is refused with its reason", async () => {
  const game = await site.play(["4"]);
  assert.equal(refusal(await guess(game, "4.00")), "409 DUPLICATE_GUESS");
  for (const typed of ["", "0", "1,2,3", "1e2", "10000000000", "9".repeat(4000), "\u0000"]) {
    assert.equal(refusal(await guess(game, typed)), "400 INVALID_GUESS", typed);
  }
  assert.match((await guess(game, "1.299")).body.error.message, /thousands or cents/);
});

test("a retry gives the same bytes, by either way in", async () => {
  const game = await site.play(["4"]);
  const [first, second] = [await guess(game, "7"), await guess(game, "7.00")];
  const streamed = new Blob([JSON.stringify({ token: game.token, guess: "7" })]).stream();
  const third = await site.fetch("/api/daily/guess", { method: "POST", body: streamed, duplex: "half" });
  assert.deepEqual([second.text, third.text], [first.text, first.text]);
});

test("a game begun at 23:59 ends at 00:09:59 and is refused at 00:10:00", async () => {
  await site.setNow(`${TODAY}T23:59:00.000Z`);
  const game = await site.play(["4"], "/api/daily", { gameDate: TODAY });
  await site.setNow(`${day(1)}T00:09:59.999Z`);
  const { body } = await guess(game, "6");
  assert.deepEqual([body.status, body.puzzle.id], ["won", 1122]);
  assert.equal(refusal(await site.post("/api/daily/start", { gameDate: TODAY })), "410 GAME_EXPIRED");
  assert.equal((await site.play([])).puzzle.id, 1123);
  await site.setNow(`${day(1)}T00:10:00.000Z`);
  assert.equal(refusal(await guess(game, "6")), "410 GAME_EXPIRED");
  assert.equal(refusal(await site.post("/api/daily/resume", { token: game.token })), "410 GAME_EXPIRED");
});

test("a photo is immutable, and tomorrow's answers exactly as an unknown one", async () => {
  const { url, version } = (await site.fetch("/api/daily")).body.puzzle.image;
  const photo = await site.fetch(url);
  assert.deepEqual(photo.bytes.subarray(0, 24), picture(5).subarray(0, 24));
  assert.deepEqual(
    ["content-type", "etag"].map((name) => photo.headers.get(name)),
    ["image/png", `"${version}"`],
  );
  assert.match(photo.headers.get("cache-control"), /immutable/);
  assert.equal((await site.fetch(url, { headers: { "if-none-match": `W/"${version}"` } })).status, 304);

  await site.setNow(`${day(1)}T12:00:00.000Z`);
  const tomorrows = (await site.fetch("/api/daily")).body.puzzle.image.url;
  assert.equal((await site.fetch(tomorrows)).status, 200);
  await site.setNow(`${TODAY}T23:59:59.999Z`);
  const seen = async (path) =>
    (({ status, text, headers }) => [status, text, headers.get("cache-control")])(await site.fetch(path));
  const unknown = await seen("/media/puzzles/999999/x");
  assert.equal(unknown[0], 404);
  for (const path of [
    tomorrows,
    tomorrows.replace("1123", "1122"),
    "/media/puzzles/0/x",
    "/media/puzzles/4294967295/x",
  ]) {
    assert.deepEqual(await seen(path), unknown, path);
  }
});

test("a result counts once, from whichever branch, until an hour past expiry", async () => {
  const start = await site.play([]);
  const report = (game) => site.post("/api/daily/result", { token: game.token });
  assert.equal(refusal(await report(start)), "409 GAME_NOT_FINISHED");
  const inTwo = (await guess((await guess(start, "1")).body, "6")).body;
  const stats = { gameDate: TODAY, played: 1, won: 1, distribution: [0, 1, 0, 0, 0, 0] };
  const finished = { ...stats, firstGuesses: [[85, 1]] };
  assert.deepEqual((await report(inTwo)).body, { recorded: true, stats: finished });
  assert.deepEqual((await report(inTwo)).body, { recorded: false, stats: finished });
  assert.deepEqual((await report((await guess(start, "6")).body)).body, { recorded: false, stats: finished });

  const [lost, late] = [await site.play(["1", "2", "3", "4", "5", "9"]), await site.play(["6"])];
  await site.setNow(`${day(1)}T01:09:59.999Z`);
  assert.equal((await report(lost)).body.recorded, true);
  await site.setNow(`${day(1)}T01:10:00.000Z`);
  assert.equal(refusal(await report(late)), "410 GAME_EXPIRED");
  assert.deepEqual((await site.fetch(`/api/daily/stats?date=${TODAY}`)).body, { ...stats, played: 2 });
  assert.equal((await site.fetch("/api/daily/stats")).body.played, 0);
});

test("a first guess can start its game and a last one count it, once, and no other guess writes", async () => {
  await site.setNow(`${day(3)}T12:00:00.000Z`);
  const send = async (body) => (await site.post("/api/daily/guess", { ...body, report: true })).body;
  await site.counts();
  assert.deepEqual(Object.keys(await send({ gameDate: day(3), guess: "700" })).slice(7), [
    "answer",
    "winningRange",
    "share",
  ]);
  const first = await send({ gameDate: day(3), guess: "1" });
  const { token, ...second } = await send({ token: first.token, guess: "2" });
  assert.deepEqual([second.revision, (await site.counts()).rowsWritten], [2, 0]);

  const [won, again] = [await send({ token, guess: "700" }), await send({ token, guess: "700" })];
  assert.deepEqual(won.stats, {
    gameDate: day(3),
    played: 1,
    won: 1,
    distribution: [0, 0, 1, 0, 0, 0],
    firstGuesses: [[100, 1]],
  });
  assert.deepEqual(again, won);
  assert.deepEqual((await site.post("/api/daily/result", { token: won.token })).body, {
    recorded: false,
    stats: won.stats,
  });

  for (const [body, code] of [
    [{ gameDate: TODAY }, "GAME_EXPIRED"],
    [{}, "BAD_REQUEST"],
    [{ token, gameDate: day(3) }, "BAD_REQUEST"],
  ]) {
    assert.equal((await send({ ...body, guess: "1" })).error.code, code);
  }
});

test("today's photo names its version, and is kept until midnight and never shown before it", async () => {
  await site.setNow(`${TODAY}T23:59:00.000Z`);
  const { url, version } = (await site.fetch("/api/daily")).body.puzzle.image;
  const { bytes, headers } = await site.fetch("/media/today");
  assert.deepEqual(bytes, (await site.fetch(url)).bytes);
  assert.deepEqual(
    ["server-timing", "cache-control"].map((name) => headers.get(name)),
    [`photo;desc=${version}`, "private, max-age=60"],
  );
  await site.setNow(`${day(2)}T12:00:00.000Z`);
  assert.equal((await site.fetch("/media/today")).status, 204);
});

test("moves share 300 a minute for each network, apart from reports", async () => {
  const won = await site.play(["6"]);
  await site.fail({ limiter: "real" });
  const from = (address) => ({ "cf-connecting-ip": address });
  let answer;
  let sent = 0;
  do {
    const [move, body] = [
      ["start", {}],
      ["resume", { token: won.token }],
      ["guess", {}],
    ][sent % 3];
    answer = await site.post(`/api/daily/${move}`, body, from(`2001:db8::${(sent += 1)}`));
  } while (answer.status !== 429 && sent <= 601);
  assert.equal(refusal(answer), "429 RATE_LIMITED");
  assert.ok(sent > 300);
  assert.equal(answer.headers.get("retry-after"), "60");
  assert.equal((await site.post("/api/daily/start", {}, from("2001:db8:0:1::1"))).status, 200);
  assert.equal((await site.post("/api/daily/result", { token: won.token }, from("2001:db8::1"))).status, 200);
});

test("a bad request gets its documented error", async () => {
  // The runtime drops a connection whose body was not read to its end.
  const raw = (path, body) =>
    site.fetch(path, { method: "POST", body, duplex: "half", headers: { connection: "close" } });
  const bodies = [
    "",
    "{",
    "[]",
    "null",
    '["a","7"]',
    '{"token":1}',
    '{"token":"a","guess":7}',
    '{"gameDate":"2026-02-30"}',
  ];
  for (const route of [
    "daily/start",
    "daily/guess",
    "daily/resume",
    "daily/result",
    "unlimited/start",
    "unlimited/guess",
  ]) {
    for (const body of [...bodies, Buffer.from([0x7b, 0xff, 0x7d]), `{"token":${"[".repeat(8000)}`]) {
      assert.equal(refusal(await raw(`/api/${route}`, body)), "400 BAD_REQUEST", `${route} ${body}`);
    }
    const wrong = await site.fetch(`/api/${route}`);
    assert.deepEqual([refusal(wrong), wrong.headers.get("allow")], ["405 METHOD_NOT_ALLOWED", "POST"]);
  }
  assert.equal((await raw("/api/daily/start", "{}".padEnd(8192))).status, 200);
  assert.equal(refusal(await raw("/api/daily/start", "{}".padEnd(8193))), "413 TOO_LARGE");
  assert.equal(refusal(await raw("/api/daily/guess", new Blob(["x".repeat(60_000)]).stream())), "413 TOO_LARGE");
  assert.equal(refusal(await site.post("/api/daily")), "405 METHOD_NOT_ALLOWED");
  assert.equal(refusal(await site.fetch("/api/daily/stats?date=soon")), "400 BAD_REQUEST");
  assert.equal(refusal(await site.fetch("/api/nothing")), "404 NOT_FOUND");
  assert.deepEqual(site.logs, []);
});

test("when the bank has run out, no past item is dealt and health says so", async () => {
  assert.deepEqual((await site.fetch("/api/health")).body, { status: "ok" });
  await site.setNow(`${day(6)}T12:00:00.000Z`);
  assert.equal(refusal(await site.fetch("/api/daily")), "404 NO_PUZZLE");
  assert.equal(refusal(await site.post("/api/daily/start")), "404 NO_PUZZLE");
  assert.equal(refusal(await site.fetch("/api/health")), "503 UNAVAILABLE");
});

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { item, items, load } from "#tests/support/bank.js";
import { CRONS, NOON, TODAY, day, refusal, startSite } from "#tests/support/site.js";

const site = await startSite();
after(() => site.close());
// #1119 is scheduled again as #1124, and #1117 was never filled.
await load(site, [item(-6), ...items(-4, 1), item(2, { name: item(-3).name.toUpperCase(), priceCents: 123 })]);

const start = (body) => site.post("/api/unlimited/start", body);
const ranges = async () => (await site.fetch("/api/archive")).body.ranges;

test("it deals every puzzle that is over, and no other", async () => {
  assert.deepEqual((await site.fetch("/api/archive")).body, {
    firstPuzzleDate: "2023-09-20",
    ranges: [
      [1116, 1116],
      [1118, 1118],
      [1120, 1121],
    ],
  });
  const dealt = new Set();
  for (let deal = 0; deal < 80; deal += 1) dealt.add((await start({})).body.puzzle.id);
  assert.deepEqual([...dealt].sort(), [1116, 1118, 1120, 1121]);
  for (const puzzleId of [1, 1117, 1119, 1122, 1123, 2 ** 32 - 1])
    assert.equal(refusal(await start({ puzzleId })), "404 NO_PUZZLE");
});

test("it has its own audience, lives 24 hours and reports nothing", async () => {
  const [game, daily] = [await site.play(["1"], "/api/unlimited", { puzzleId: 1121 }), await site.play([])];
  assert.equal(game.expiresAt, `${day(1)}T12:00:00.000Z`);
  for (const route of ["daily/resume", "daily/result"])
    assert.equal(refusal(await site.post(`/api/${route}`, { token: game.token })), "401 INVALID_TOKEN");
  assert.equal(refusal(await site.post("/api/unlimited/resume", { token: daily.token })), "401 INVALID_TOKEN");
  const { body } = await site.post("/api/unlimited/guess", { token: game.token, guess: "700" });
  assert.equal(body.share, `Price Check Unlimited 2/6\n⬜ ↑\n🟩\n${site.url}/unlimited`);
});

test("yesterday is dealt only once it can no longer be finished", async () => {
  await site.setNow(`${TODAY}T00:09:59.999Z`);
  assert.equal(refusal(await start({ puzzleId: 1121 })), "404 NO_PUZZLE");
  assert.deepEqual((await ranges()).at(-1), [1120, 1120]);
  await site.setNow(`${TODAY}T00:10:00.000Z`);
  assert.equal((await start({ puzzleId: 1121 })).status, 200);
  await site.setNow(NOON);
});

test("a repeated item stays out of Unlimited and the answers until its last day is over", async () => {
  for (const [now, status] of [
    [`${day(3)}T00:09:59.999Z`, 404],
    [`${day(3)}T00:10:00.000Z`, 200],
  ]) {
    await site.setNow(now);
    await site.cron(CRONS.publish);
    assert.equal((await start({ puzzleId: 1119 })).status, status);
    assert.equal((await site.fetch("/answers/1119")).status, status);
    for (const path of ["/answers", "/feed.xml", "/sitemap.xml"])
      assert.equal((await site.fetch(path)).text.includes("/1119"), status === 200, path);
  }
});

// A site's own midnight. The instants here come from `Temporal`, and not from the table that the site is given.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { openSite } from "../operator/support.js";
import { item, load } from "../support/bank.js";
import { newDevice, openTab, sees } from "../support/browser.js";
import { guess, travel } from "../support/price-page.js";
import { refusal } from "../support/site.js";

const MINUTE_MS = 60_000;
const iso = (millis) => new Date(millis).toISOString();

for (const [zone, first] of [
  ["Europe/Berlin", "2027-03-01"],
  ["Europe/Berlin", "2027-10-10"],
  ["America/New_York", "2027-03-01"],
  ["America/New_York", "2027-10-10"],
  ["Asia/Kolkata", "2027-03-01"],
  ["Pacific/Kiritimati", "2027-12-10"],
  ["America/Santiago", "2027-03-10"],
  ["America/Santiago", "2027-08-20"],
]) {
  test(`forty days in ${zone} from ${first}: none is skipped, doubled or shown early`, async (t) => {
    const dates = Array.from({ length: 41 }, (_, days) => Temporal.PlainDate.from(first).add({ days }));
    const starts = dates.map((date) => date.toZonedDateTime(zone).epochMilliseconds);
    const site = await openSite(t, { now: iso(starts[0]), settings: { time_zone: zone, games: ["price"] } });
    await load(
      site,
      dates.map((date, index) => item(1, { date: `${date}`, name: `Widget ${date}`, priceCents: 500 + index })),
      { firstPuzzleDate: first },
    );
    const { crons } = JSON.parse(readFileSync(join(site.built, "wrangler.json"), "utf8")).triggers;
    const publish = crons.find((cron) => /^(11|41) /.test(cron));
    const [minutes, hours] = publish.split(" ").map((list) => list.split(",").map(Number));

    for (let number = 1; number <= 40; number += 1) {
      const midnight = starts[number];
      const at = (millis) => site.setNow(iso(midnight + millis));
      const isOut = async () => [
        (await site.fetch(`/answers/${number}`)).status,
        (await site.post("/api/unlimited/start", { puzzleId: number })).status,
      ];
      await at(-1);
      const { token, puzzle, expiresAt } = await site.play([]);
      assert.deepEqual(
        [puzzle.id, puzzle.gameDate, expiresAt],
        [number, `${dates[number - 1]}`, iso(midnight + 10 * MINUTE_MS)],
      );
      assert.equal((await site.fetch("/api/daily")).body.nextRolloverAt, iso(midnight));
      await at(0);
      assert.equal((await site.fetch("/api/daily")).body.puzzle.id, number + 1);
      await at(10 * MINUTE_MS - 1);
      await site.cron(publish);
      assert.deepEqual(
        [(await site.post("/api/daily/guess", { token, guess: "1" })).status, ...(await isOut())],
        [200, 404, 404],
      );
      await at(11 * MINUTE_MS);
      assert.ok(
        minutes.includes(new Date(site.now).getUTCMinutes()) && hours.includes(new Date(site.now).getUTCHours()),
        `${publish} at ${site.now}`,
      );
      await site.cron(publish);
      assert.deepEqual(
        [refusal(await site.post("/api/daily/resume", { token })), ...(await isOut())],
        ["410 GAME_EXPIRED", 200, 200],
      );
    }
  });
}

test("a player in any zone counts down to the site's midnight, and every game turns there", async (t) => {
  const before = "2026-10-15T14:58:00.000Z";
  const site = await openSite(t, { now: before, settings: { time_zone: "Asia/Tokyo" } });
  await load(site, [item(0), item(1)]);
  const context = await newDevice(t, site, { deviceTime: before, timezoneId: "America/Los_Angeles" });
  const page = await openTab(context, "/");
  await guess(page, "6");
  assert.match(await page.textContent("#countdown"), /00:0[12]:\d\d.*8:00\sAM/);
  await travel(site, context, "2026-10-15T15:00:01.000Z");
  for (const path of ["/", "/dial-in", "/sudoku"]) await sees(await openTab(context, path), /16 Oct/);
});

test("a browser knows the site's midnight on both sides of a change of the clocks", async (t) => {
  const site = await openSite(t, { settings: { time_zone: "Europe/Berlin" } });
  await load(site, [item(0), item(20)]);
  for (const [offset, midnight] of [
    [0, /10:00\sPM/],
    [20, /11:00\sPM/],
  ]) {
    await site.setNow(`${item(offset).date}T12:00:00.000Z`);
    const page = await openTab(await newDevice(t, site, { timezoneId: "UTC" }), "/");
    await guess(page, `${item(offset).priceCents / 100}`);
    assert.match(await page.textContent("#countdown"), midnight);
  }
});

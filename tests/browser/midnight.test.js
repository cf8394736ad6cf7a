// Clocks, time zones and the turn of the day.
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { item, load, stock } from "../support/bank.js";
import { newDevice, openTab, sees, storedGames, visit } from "../support/browser.js";
import { site } from "../support/own-site.js";
import { figures, guess, lines, printed, shelved, storeGames, travel, type } from "../support/price-page.js";
import { NOON, TODAY, day } from "../support/site.js";

const DAY_MS = 86_400_000;

beforeEach(async () => {
  await stock(site);
  await load(
    site,
    ["2026-03-08", "2026-03-09", "2026-11-01", "2026-11-02", "2027-01-10"].map((date) =>
      item(1, { date, name: `Thing of ${date}` }),
    ),
  );
});

async function openAt(t, instant, options = {}, deviceError = 0) {
  await site.setNow(instant);
  const context = await newDevice(t, site, { deviceTime: Date.parse(instant) + deviceError, ...options });
  return { context, page: await openTab(context, "/") };
}

for (const [timezoneId, deviceError, localMidnight] of [
  ["America/New_York", DAY_MS, "8:00 PM"],
  ["Pacific/Auckland", -DAY_MS, "1:00 PM"],
  ["Asia/Kolkata", DAY_MS, "5:30 AM"],
]) {
  test(`in ${timezoneId}, with the device a day wrong, a win in the grace window counts for its own day`, async (t) => {
    const { context, page } = await openAt(t, `${TODAY}T23:59:00.000Z`, { timezoneId }, deviceError);
    await sees(page, "No. 1122");
    await guess(page, "4");
    await travel(site, context, `${day(1)}T00:01:00.000Z`, deviceError);
    await sees(page, "A new day has begun");
    await page.reload();
    await printed(page, 1);
    await guess(page, "6");
    assert.deepEqual(Object.keys((await storedGames(page)).price), [TODAY]);

    await page.getByRole("button", { name: "Play the new day" }).click();
    await sees(page, "No. 1123");
    assert.deepEqual(await lines(page), []);
    await guess(page, "700");
    await sees(page, new RegExp(`Next in 23:5\\d:\\d\\d at ${localMidnight.replace(" ", "\\s")} your time`));
    assert.deepEqual(await figures(page), { Played: "2", "Win rate": "100%", Streak: "2", "Best streak": "2" });
  });
}

for (const [date, next, time] of [
  ["2026-03-08", "2026-03-09", "8:00"],
  ["2026-11-01", "2026-11-02", "7:00"],
]) {
  test(`when New York's clocks change on ${date}, the number rises as the countdown ends`, async (t) => {
    const { context, page } = await openAt(t, `${date}T23:59:00.000Z`, { timezoneId: "America/New_York" });
    await guess(page, "700");
    await sees(page, new RegExp(`Next in 00:0[01]:\\d\\d at ${time}\\sPM`));
    const number = Number((await page.locator("#number").textContent()).slice(4));
    assert.ok(await page.locator("#again").isHidden());
    await travel(site, context, `${next}T00:00:00.000Z`);
    await page.getByRole("button", { name: "Play the new day" }).click();
    await sees(page, `No. ${number + 1}`);
  });
}

test("in Chicago at 17:30 in January, the next puzzle is at 18:00", async (t) => {
  const { page } = await openAt(t, "2027-01-10T23:30:00.000Z", { timezoneId: "America/Chicago", locale: "en-GB" });
  await guess(page, "700");
  await sees(page, /Next in 00:(30|29):\d\d at 18:00 your time/);
});

test("an item on screen at 23:59 can be guessed for the first time at 00:01", async (t) => {
  await site.setNow(`${TODAY}T23:59:00.000Z`);
  const context = await newDevice(t, site, { deviceTime: site.now });
  const started = context.waitForEvent("response", (response) => response.url().endsWith("/start"));
  const page = await openTab(context, "/");
  await started;
  await travel(site, context, `${day(1)}T00:01:00.000Z`);
  await guess(page, "6");
  assert.equal((await storedGames(page)).price[TODAY].status, "won");
});

test("a half-played tab left overnight offers the new day with an empty board", async (t) => {
  const { context, page } = await openAt(t, NOON);
  await guess(page, "4");
  page.on("load", () => assert.fail("the page reloaded"));
  await travel(site, context, `${day(1)}T12:00:00.000Z`);
  await sees(page, "No. 1123");
  await sees(page, "Time ran out");
  assert.deepEqual(await lines(page), []);
  await guess(page, "700");
  assert.equal((await figures(page)).Played, "1");
});

test("a page that loads across the rollover ends up playable", async (t) => {
  const { context, page } = await openAt(t, `${TODAY}T23:54:00.000Z`);
  await shelved(page);
  await site.setNow(`${day(1)}T00:00:00.001Z`);
  await page.getByLabel("Your guess").fill("4");
  await page.keyboard.press("Enter");
  await sees(page, "No. 1123");
  await guess(page, "700");
  await context.close();
});

test("when the bank has run out, the page says so and offers Unlimited", async (t) => {
  const { page } = await openAt(t, `${day(6)}T12:00:00.000Z`);
  await sees(page, "no puzzle today");
  await page.getByRole("link", { name: "Play Unlimited" }).click();
  await guess(page, "1");
});

test("an empty day that the operator fills is found without a reload", async (t) => {
  const { context, page } = await openAt(t, `${day(9)}T12:00:00.000Z`);
  await sees(page, "no puzzle today");
  await load(site, [item(9)]);
  await travel(site, context, `${day(9)}T12:05:30.000Z`);
  await sees(page, item(9).name);
});

test("a win that the server judged in time counts, however late its answer comes", async (t) => {
  const { context, page } = await openAt(t, `${TODAY}T23:59:00.000Z`);
  await storeGames(page, { price: { [day(-1)]: { status: "won", at: 1, score: 1 } } });
  await guess(page, "4");
  await travel(site, context, `${day(1)}T00:09:00.000Z`);
  await sees(page, "A new day has begun");
  assert.equal((await figures(page)).Streak, "1");

  await page.route("**/guess", async (route) => {
    const response = await route.fetch();
    await travel(site, context, `${day(1)}T00:10:01.000Z`);
    await sees(page, "The site is slow to answer.");
    await route.fulfill({ response });
  });
  await type(page, "6");
  await sees(page, "No. 1123");
  assert.equal((await storedGames(page)).price[TODAY].status, "won");
});

for (const [path, shown] of [
  ["/dial-in", "15 Oct"],
  ["/shot", "33 g"],
  ["/sudoku", "15 Oct"],
  ["/devil", "15 Oct"],
]) {
  test(`${path} deals the server's day to a device in Auckland that is a day ahead`, async (t) => {
    await sees(
      await visit(t, site, path, { timezoneId: "Pacific/Auckland", deviceTime: Date.parse(NOON) + DAY_MS }),
      shown,
    );
  });
}

test("a game that ran out while the page was closed is mentioned once", async (t) => {
  const { context, page } = await openAt(t, NOON);
  await guess(page, "4");
  await page.goto("/answers");
  await travel(site, context, `${day(1)}T12:00:00.000Z`);
  await page.goto("/");
  await sees(page, "Time ran out on your game of 15 October.");
  await page.reload();
  await sees(page, "No. 1123");
  assert.equal(await page.textContent("#notice"), "");
});

test("an open tab learns of later players, and loses its tick at midnight", async (t) => {
  const { context, page } = await openAt(t, NOON);
  await guess(page, "4", "6");
  await sees(page, "first to finish");
  await site.post("/api/daily/result", { token: (await site.play(["1", "2", "6"])).token });
  await travel(site, context, `${TODAY}T12:01:30.000Z`);
  await sees(page, "You did better than 1 of the 1 other player");
  await page.locator(".games .played").waitFor();
  await travel(site, context, `${day(1)}T00:00:01.000Z`);
  await page.locator(".games .played").waitFor({ state: "detached" });
});

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { item, load, stock } from "../support/bank.js";
import {
  assertAccessible,
  keptOffline,
  newDevice,
  openTab,
  press,
  sees,
  storedGames,
  visit,
} from "../support/browser.js";
import { site } from "../support/own-site.js";
import { figures, guess, lines, printed, shelved, storeGames } from "../support/price-page.js";
import { TODAY, day } from "../support/site.js";
import { until } from "../support/until.js";

beforeEach(() => stock(site));

const wins = (...offsets) =>
  Object.fromEntries(offsets.map((offset) => [day(offset), { status: "won", at: Date.parse(day(offset)), score: 3 }]));
const openStatistics = (page) => page.getByRole("button", { name: "Statistics" }).click();

test("a skipped day ends a streak, and a change of time zone does not", async (t) => {
  const rome = await visit(t, site, "/", { timezoneId: "Europe/Rome" });
  await storeGames(rome, { price: wins(-9, -8, -7, -2) });
  await shelved(rome);
  assert.deepEqual(await figures(rome), { Played: "4", "Win rate": "100%", Streak: "0", "Best streak": "3" });
  await guess(rome, "6");
  await site.setNow(`${day(1)}T02:00:00.000Z`);
  const losAngeles = await visit(t, site, "/", {
    timezoneId: "America/Los_Angeles",
    storageState: await rome.context().storageState(),
  });
  await guess(losAngeles, "700");
  assert.equal((await figures(losAngeles)).Streak, "2");
});

test("a day that had no puzzle ends no streak", async (t) => {
  await site.setNow(`${day(6)}T12:00:00.000Z`);
  const page = await visit(t, site, "/");
  await storeGames(page, { price: wins(4, 5) });
  await page.reload();
  await sees(page, "no puzzle today");
  await load(site, [item(7)]);
  await site.setNow(`${day(7)}T12:00:00.000Z`);
  await page.reload();
  await shelved(page);
  assert.equal((await figures(page)).Streak, "2");
  await guess(page, `${item(7).priceCents / 100}`);
  assert.equal((await figures(page)).Streak, "3");
});

test("nor does it for a player who did not come that day, though a day that was skipped does", async (t) => {
  await load(site, [item(8), item(9), item(10)]);
  for (const [today, streak] of [
    [9, "0"],
    [8, "2"],
  ]) {
    await site.setNow(`${day(today)}T12:00:00.000Z`);
    const page = await visit(t, site, "/");
    await storeGames(page, { price: wins(4, 5) });
    await shelved(page);
    await openStatistics(page);
    await until(async () => (await storedGames(page))["price-closed"], "the closed days");
    assert.equal(await page.locator("#figures dd").nth(2).textContent(), streak);
  }
});

test("an unfinished game is added and named, and one's own result can be kept", async (t) => {
  const page = await visit(t, site, "/sudoku");
  await storeGames(page, { price: wins(-1) });
  const games = { price: { [day(-1)]: { status: "lost", at: 1 } }, "shot-free": { 7: { status: "playing", at: 1 } } };
  await openStatistics(page);
  const buffer = Buffer.from(JSON.stringify({ version: 1, games }));
  await page.locator("#file").setInputFiles({ name: "history.json", mimeType: "application/json", buffer });
  await sees(page, "Pull a Shot: adds 1 unfinished game.");
  await assertAccessible(page);
  await press(page, "Add, and keep mine");
  const { price, "shot-free": free } = await storedGames(page);
  assert.deepEqual([price, free], [wins(-1), games["shot-free"]]);
});

test("a result that release 0.1.0 left waiting is sent", async (t) => {
  const { token } = await site.play(["6"]);
  const page = await visit(t, site, "/answers");
  await storeGames(page, {
    price: { [TODAY]: { status: "won", at: 1, report: { path: "/api/daily/result", token } } },
  });
  await page.reload();
  await until(async () => (await site.fetch("/api/daily/stats")).body.played === 1, "the result");
});

test("storage that is erased in mid-game costs the history, and the game on screen goes on", async (t) => {
  const context = await newDevice(t, site);
  const [page, other] = [await openTab(context, "/"), await openTab(context, "/answers")];
  await guess(page, "4");
  await other.evaluate(() => localStorage.clear());
  await guess(page, "6");
  assert.equal((await storedGames(page)).price[TODAY].score, 2);
});

test("offline, a game that was finished today still shows its result", async (t) => {
  const context = await newDevice(t, site);
  const page = await openTab(context, "/");
  await guess(page, "4", "6");
  await keptOffline(page);
  await context.setOffline(true);
  await page.reload();
  await sees(page, "Got it in two");
});

test("two devices' Unlimited games of one puzzle both count once merged", async (t) => {
  const [phone, laptop] = [
    await visit(t, site, "/unlimited?puzzle=1121"),
    await visit(t, site, "/unlimited?puzzle=1121"),
  ];
  for (const page of [phone, laptop]) await guess(page, `${item(-1).priceCents / 100}`);
  const buffer = Buffer.from(JSON.stringify({ version: 1, games: await storedGames(phone) }));
  await openStatistics(laptop);
  await laptop.locator("#file").setInputFiles({ name: "history.json", mimeType: "application/json", buffer });
  await press(laptop, "Add 1 game");
  await sees(laptop, "Added 1 game");
});

test("two tabs agree at once, and count one game", async (t) => {
  await site.setNow(`${day(4)}T12:00:00.000Z`);
  const context = await newDevice(t, site);
  const [first, second] = [await openTab(context, "/"), await openTab(context, "/")];
  await guess(second, "1");
  await printed(first, 1);
  await guess(first, "700");
  await sees(second, "Got it in two");
  await second.locator("#guess").evaluate((form) => form.requestSubmit());
  await sees(first, "first to finish");
  await sees(second, "first to finish");
  assert.deepEqual(await lines(second), await lines(first));
  assert.deepEqual(await figures(second), { Played: "1", "Win rate": "100%", Streak: "1", "Best streak": "1" });
  assert.equal((await site.fetch("/api/daily/stats")).body.played, 1);
});

test("corrupt storage still plays, and a damaged entry costs only itself", async (t) => {
  const page = await visit(t, site, "/");
  const damaged = [
    { status: "playing", at: 1, step: 5, data: { token: "x", puzzle: {}, guesses: [null] } },
    { status: "won", at: "soon" },
    7,
  ];
  const stored = damaged.map((entry) =>
    JSON.stringify({
      version: 1,
      games: { price: { ...wins(-1), [TODAY]: entry, "9999-99-99": { status: "won", at: 1 } } },
    }),
  );
  for (const text of ["{", "null", '{"version":1,"games":{"price":[],"__proto__":{"x":1}}}', ...stored]) {
    await page.evaluate((value) => localStorage.setItem("rollover.history", value), text);
    await page.reload();
    await guess(page, "6");
    assert.equal((await figures(page)).Streak, stored.includes(text) ? "2" : "1", text);
    await page.locator("#crowd").waitFor();
  }
});

test("old games are thinned by the server's time, never by a device's that is a month fast", async (t) => {
  const page = await visit(t, site, "/", { deviceTime: `${day(30)}T12:00:00.000Z` });
  await guess(page, "4");
  await site.fail({ d1: "down" });
  await Promise.all([page.waitForResponse("**/result"), guess(page, "6")]);
  const { outbox, ...whole } = (await storedGames(page)).price[TODAY];
  assert.ok(outbox);

  // The report is accepted, and saved, before the page has been told the time.
  const told = Promise.withResolvers();
  await page.route("**/api/daily", (route) => told.promise.then(() => route.continue()));
  await site.fail();
  await page.reload();
  await until(async () => !(await storedGames(page)).price[TODAY].outbox, "the report to be accepted");
  assert.deepEqual((await storedGames(page)).price[TODAY], whole);
  told.resolve();
  await sees(page, "Got it in two");

  await site.setNow(`${day(5)}T12:00:00.000Z`);
  await page.reload();
  await guess(page, "1");
  assert.deepEqual((await storedGames(page)).price[TODAY], {
    status: "won",
    at: whole.at,
    score: 2,
    receipt: whole.receipt,
  });
});

test("blocked storage still plays, and says that nothing is saved", async (t) => {
  const before = () =>
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new DOMException("", "SecurityError");
      },
    });
  const page = await visit(t, site, "/", { before });
  await guess(page, "4");
  await sees(page, "not saving your games");
  await Promise.all([page.waitForEvent("download"), press(page, "Save a file")]);
  await guess(page, "6");
});

test("a tab that once could not write keeps its game, and erases no other tab's", async (t) => {
  const context = await newDevice(t, site);
  const [full, other] = [await openTab(context, "/unlimited"), await openTab(context, "/")];
  await shelved(full);
  await full.evaluate(() => {
    const { setItem } = Storage.prototype;
    window.freeSpace = () => void (Storage.prototype.setItem = setItem);
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await guess(full, "1");
  await guess(other, "6");
  await full.evaluate(() => window.freeSpace());
  await guess(full, "2");
  const games = await storedGames(full);
  assert.deepEqual([games.price[TODAY].status, Object.values(games["price-unlimited"])[0].step], ["won", 2]);
});

test("a history that a later version wrote is never written over", async (t) => {
  const page = await visit(t, site, "/");
  const later = '{"version":2,"days":[]}';
  await page.evaluate((value) => localStorage.setItem("rollover.history", value), later);
  await guess(page, "4", "6");
  assert.equal(await page.evaluate(() => localStorage.getItem("rollover.history")), later);
});

test("two devices that finished one day differently agree on the first result", async (t) => {
  const finishes = [
    { status: "lost", at: 1, score: 6 },
    { status: "won", at: 2, score: 1 },
  ];
  for (const [own, other] of [finishes, finishes.toReversed()]) {
    const page = await visit(t, site, "/");
    await storeGames(page, { price: { [day(-1)]: own } });
    const buffer = Buffer.from(JSON.stringify({ version: 1, games: { price: { [day(-1)]: other } } }));
    await openStatistics(page);
    await page.locator("#file").setInputFiles({ name: "history.json", mimeType: "application/json", buffer });
    if (own.at < other.at) await sees(page, "Nothing new");
    else {
      await sees(page, "Price Check: replaces 1 result with an earlier go");
      assert.deepEqual((await storedGames(page)).price, { [day(-1)]: own });
      await press(page, "Replace");
      await sees(page, "Replaced 1 game.");
    }
    assert.deepEqual((await storedGames(page)).price, { [day(-1)]: finishes[0] });
  }
});

test("a saved file restores a wiped browser, and merges once however often it is opened", async (t) => {
  const page = await visit(t, site, "/", {
    before: () => (navigator.storage.persist = async () => (window.askedToPersist = true)),
  });
  await storeGames(page, { price: wins(-2, -1), sudoku: wins(-1) });
  await guess(page, "6");
  assert.ok(await page.evaluate(() => window.askedToPersist));
  await openStatistics(page);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Save a file" }).click(),
  ]);
  const buffer = readFileSync(await download.path());

  const other = await visit(t, site, "/");
  await storeGames(other, { price: wins(-3) });
  await openStatistics(other);
  const withBom = Buffer.concat([Buffer.from("\ufeff"), buffer]);
  for (const [content, message] of [
    [buffer.subarray(0, -9), "Nothing was changed"],
    [Buffer.from('{"version":2,"days":[]}'), "saved in version 2 of the format"],
    [buffer, "Price Check: adds 3 finished games."],
    [withBom, "Nothing new"],
  ]) {
    await other.locator("#file").setInputFiles({ name: "history.json", mimeType: "application/json", buffer: content });
    await sees(other, message);
    if (content === buffer) await press(other, "Add 4 games");
  }
  await sees(other, "First try");
  await site.setNow(`${day(1)}T12:00:00.000Z`);
  await other.reload();
  await guess(other, "700");
  assert.equal((await figures(other)).Streak, "5");
  assert.deepEqual((await storedGames(other)).sudoku, wins(-1));
});

test("a transfer link carries a streak to another host, and a cut one changes nothing", async (t) => {
  const old = await visit(t, site, "/", { permissions: ["clipboard-read", "clipboard-write"] });
  await storeGames(old, { price: wins(-5, -4, -3, -2, -1) });
  await openStatistics(old);
  await old.getByRole("button", { name: "Copy transfer link" }).click();
  await sees(old, "Link copied");
  const link = (await old.evaluate(() => navigator.clipboard.readText())).replace("127.0.0.1", "localhost");

  const page = await openTab(old.context(), link.slice(0, -4));
  await sees(page, "cut short");
  await page.keyboard.press("Escape");
  assert.equal((await figures(page)).Played, "0");
  await page.goto(`${link}.`);
  await sees(page, "Price Check: adds 5 finished games.");
  assert.deepEqual(await storedGames(page), {});
  await press(page, "Add 5 games");
  await page.keyboard.press("Escape");
  await openStatistics(page);
  await page.getByLabel("Transfer link").fill(` ${link}\n`);
  await page.keyboard.press("Enter");
  await sees(page, "Nothing new");
  await page.reload();
  assert.equal((await figures(page)).Streak, "5");
  assert.equal(new URL(page.url()).hash, "");
});

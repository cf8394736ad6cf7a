import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { stock } from "#tests/support/bank.js";
import { press, sees, storedGames, visit } from "#tests/support/browser.js";
import { site } from "#tests/support/own-site.js";
import { figures, guess, lines, printed, shelved, storeGames } from "#tests/support/price-page.js";
import { day } from "#tests/support/site.js";

beforeEach(() => stock(site));
const number = (page) => page.locator("#number").textContent();

test("Unlimited repeats nothing until the pool is spent, and keeps its own statistics", async (t) => {
  const page = await visit(t, site, "/unlimited");
  await guess(page, "1");
  const first = await number(page);
  await page.reload();
  await printed(page, 1);
  assert.equal(await number(page), first);

  const dealt = [];
  for (let game = 0; game < 10; game += 1) {
    await guess(page, "700");
    dealt.push(await number(page));
    await page.getByRole("button", { name: "Next item" }).click();
    await page.locator("#guess").waitFor();
  }
  const pool = [1117, 1118, 1119, 1120, 1121].map((id) => `No. ${id}`);
  assert.deepEqual([dealt.slice(0, 5).sort(), dealt.slice(5).sort()], [pool, pool]);
  assert.ok(dealt.every((number, index) => number !== dealt[index - 1]));
  await sees(page, "You have played every past item");
  await press(page, "Dismiss");
  assert.deepEqual(await figures(page), { Played: "10", "Win rate": "100%", Streak: "10", "Best streak": "10" });
  await page.goto("/");
  assert.equal((await figures(page)).Played, "0");
  assert.equal((await site.sql("SELECT * FROM totals")).length, 0);
});

test("the archive marks played days, and plays one without showing its price", async (t) => {
  const page = await visit(t, site, "/archive");
  await storeGames(page, { price: { [day(-1)]: { status: "lost", at: 1, score: 6 } } });
  await page.getByRole("link", { name: "12 October" }).click();
  await sees(page, "No. 1119");
  assert.doesNotMatch(await page.content(), /699\.79/);
  await guess(page, "700");
  await page.goBack();
  await page.getByRole("link", { name: "12 October, won" }).waitFor();
  const days = await page.locator("#weeks a").evaluateAll((links) => links.map((link) => link.ariaLabel));
  assert.deepEqual(days, ["10 October", "11 October", "12 October, won", "13 October", "14 October, lost"]);
});

test("today cannot be asked for, and an expired game gives way to a new one", async (t) => {
  const page = await visit(t, site, "/unlimited?puzzle=1122");
  await page.getByRole("button", { name: "Deal another" }).click();
  await guess(page, "1");
  await site.setNow(`${day(1)}T12:00:00.000Z`);
  await page.reload();
  await shelved(page);
  await sees(page, "6 guesses left");
  assert.equal(await page.locator("#notice").textContent(), "");
});

test("a day chosen in the archive is dealt again when its last game has expired", async (t) => {
  const page = await visit(t, site, "/unlimited?puzzle=1118");
  await guess(page, "1");
  await site.setNow(`${day(2)}T12:00:00.000Z`);
  await Promise.all([page.waitForResponse("**/start"), page.goto("/unlimited?puzzle=1118")]);
  await sees(page, "6 guesses left");
  assert.equal(await number(page), "No. 1118");
});

test("a lost daily game keeps its receipt for good, and stays lost when it is won in a replay", async (t) => {
  const page = await visit(t, site, "/");
  await guess(page, "1", "2", "3", "4", "5", "7");
  const receipt = await lines(page);
  await site.setNow(`${day(5)}T12:00:00.000Z`);
  await page.reload();
  await guess(page, "1");
  assert.equal((await storedGames(page)).price[day(0)].data, undefined);

  await page.goto("/archive");
  await page.getByRole("link", { name: "15 October, lost" }).click();
  await sees(page, "Out of guesses.");
  assert.deepEqual(await lines(page), receipt);
  await press(page, "Play it again");
  await page.locator("#guess").waitFor();
  await guess(page, "6");
  await page.goto("/archive");
  await page.getByRole("link", { name: "15 October, lost" }).waitFor();
});

test("a finished game outlasts a reload, and two taps on Next item deal one", async (t) => {
  const page = await visit(t, site, "/unlimited");
  await guess(page, "700");
  await page.reload();
  await sees(page, "First try");
  await page.getByRole("button", { name: "Next item" }).evaluate((button) => [button.click(), button.click()]);
  await page.locator("#guess").waitFor();
  await guess(page, "1");
  assert.equal(Object.keys((await storedGames(page))["price-unlimited"]).length, 2);
});

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { stock } from "../support/bank.js";
import { sees, visit } from "../support/browser.js";
import { site } from "../support/own-site.js";
import { figures, guess, printed, shelved, storeGames } from "../support/price-page.js";
import { day } from "../support/site.js";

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
  await sees(page, "Time ran out");
  await shelved(page);
  await sees(page, "6 guesses left");
});

test("a day chosen in the archive is dealt again when its last game has expired", async (t) => {
  const page = await visit(t, site, "/unlimited?puzzle=1118");
  await guess(page, "1");
  await site.setNow(`${day(2)}T12:00:00.000Z`);
  await page.goto("/unlimited?puzzle=1118");
  await sees(page, "Time ran out");
  await sees(page, "6 guesses left");
  assert.equal(await number(page), "No. 1118");
});

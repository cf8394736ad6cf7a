import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { stock } from "../support/bank.js";
import { assertAccessible, sees, visit } from "../support/browser.js";
import { site } from "../support/own-site.js";
import { guess, printed, shelved, type } from "../support/price-page.js";
import { CRONS, day } from "../support/site.js";

beforeEach(async () => {
  await stock(site);
  await site.cron(CRONS.publish);
  await site.sql(
    "INSERT INTO totals (date, game, played, distribution) VALUES (?, 'price', 10, '[1,2,3,0,0,1]')",
    day(-1),
  );
});

const NARROW = { viewport: { width: 320, height: 568 } };
const focused = (page) => page.evaluate(() => document.activeElement.id);

test("the game is whole by keyboard, and a screen reader hears each result", async (t) => {
  const page = await visit(t, site, "/");
  await shelved(page);
  for (let tabs = 0; tabs < 20 && (await focused(page)) !== "amount"; tabs += 1) await page.keyboard.press("Tab");
  const heard = () => page.locator("#voice[role=status]").textContent();
  await page.keyboard.type("7\n");
  await printed(page, 1);
  assert.deepEqual([await heard(), await focused(page)], ["$7.00. Lower. Close. 5 guesses left.", "amount"]);
  await page.keyboard.type("6\n");
  await printed(page, 2);
  assert.deepEqual([(await heard()).trim(), await focused(page)], ["$6.00. Win. The price is $5.99.", "verdict"]);
  await page.keyboard.press("Tab");
  assert.equal(await focused(page), "copy");
});

test("above a phone's keyboard, and at 200% zoom, the field and the last line are both in view", async (t) => {
  for (const viewport of [
    { width: 320, height: 260 },
    { width: 640, height: 360 },
  ]) {
    const page = await visit(t, site, "/", { viewport });
    for (const amount of ["999,999.99", "2", "3", "4", "5"]) {
      await guess(page, amount);
      for (const selector of ["#amount", "#lines li:last-child"]) {
        const { y, height } = await page.locator(selector).boundingBox();
        assert.ok(y >= 0 && y + height <= viewport.height, `${selector} after ${amount}`);
      }
    }
  }
});

test("with reduced motion, nothing is animated", async (t) => {
  for (const [reducedMotion, name] of [
    ["no-preference", "print"],
    ["reduce", "none"],
  ]) {
    const page = await visit(t, site, "/", { reducedMotion });
    await guess(page, "4");
    assert.equal(await page.locator("#lines li").evaluate((line) => getComputedStyle(line).animationName), name);
  }
});

test("no state of the game has an axe violation at 320 px", async (t) => {
  const page = await visit(t, site, "/", NARROW);
  await shelved(page);
  await assertAccessible(page, "new");
  await guess(page, "999,999.99", "5", "7");
  await type(page, "7");
  await sees(page, "already tried");
  await assertAccessible(page, "playing");
  await guess(page, "6");
  await page.locator("#crowd").waitFor();
  await assertAccessible(page, "won");
  for (const name of ["How to play", "Statistics"]) {
    await page.getByRole("button", { name }).click();
    await assertAccessible(page, name);
    await page.keyboard.press("Escape");
  }
  await page.goto("/unlimited");
  await guess(page, "1", "2", "3", "4", "5", "6");
  await assertAccessible(page, "lost");
  await page.goto("/archive");
  await sees(page, "✓ won");
  await assertAccessible(page, "archive");
});

test("no rendered page has an axe violation, and an unknown address gets a friendly 404", async (t) => {
  const page = await visit(t, site, "/", NARROW);
  for (const [path, status] of [
    ["/answers", 200],
    ["/answers/1121", 200],
    ["/answers/1118", 200],
    ["/no/such/page", 404],
  ]) {
    assert.equal((await page.goto(path)).status(), status);
    await assertAccessible(page, path);
  }
  await page.getByRole("link", { name: "Play today's game" }).click();
  await shelved(page);
});

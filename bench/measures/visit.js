// In Chromium: what each game's first visit weighs, and what one whole price game asks of the platform.
import { chromium } from "playwright-core";
import { ensureChromium, findChromium } from "../../scripts/chromium.mjs";
import { startStockedSite } from "../../tests/support/bank.js";
import { firstVisit } from "../../tests/support/first-visit.js";
import { rounded } from "../figures.js";

const PAGES = ["/", "/dial-in", "/shot", "/sudoku", "/devil"];
const FREE_REQUESTS = 100_000;
const GUESSES = ["2", "12", "4", "6"];

/**
 * On a cold isolate with empty caches, so that nothing is shared with other players.
 * @param {import("playwright-core").Page} page
 * @param {import("../../tests/support/site.js").TestSite} site
 */
async function oneGame(page, site) {
  let workerRequests = 0;
  page.on("request", (request) => (workerRequests += Number(/^\/(api|media)\//.test(new URL(request.url()).pathname))));
  await site.counts();
  await page.goto(site.url, { waitUntil: "networkidle" });
  for (const [turn, amount] of GUESSES.entries()) {
    await page.getByLabel("Your guess").fill(amount);
    await page.keyboard.press("Enter");
    await page.locator("#lines li").nth(turn).waitFor();
  }
  await page.locator("#crowd").waitFor();
  return { guesses: GUESSES.length, workerRequests, ...(await site.counts()) };
}

export default async function measure() {
  ensureChromium();
  const [site, browser] = [await startStockedSite(), await chromium.launch({ executablePath: findChromium() })];
  try {
    const game = await oneGame(await browser.newPage(), site);
    /** @type {Record<string, number>} */
    const gzippedKb = {};
    for (const path of PAGES)
      gzippedKb[path] = rounded((await firstVisit(await browser.newContext(), site, path)).total / 1000);
    return { gzippedKb, game, freeGamesADay: Math.floor(FREE_REQUESTS / game.workerRequests) };
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
}

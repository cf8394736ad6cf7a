// How long an editor waits for each task, with a small bank and large ones, and the longest that the page stops.
import { chromium } from "playwright-core";
import { ensureChromium, findChromium } from "../../scripts/chromium.mjs";
import { day, startSite } from "../../tests/support/site.js";

const SIZES = [400, 3399, 20_000];

/** @param {import("playwright-core").Page} page @param {number} rows */
async function tasks(page, rows) {
  const lines = Array.from(
    { length: rows },
    (_, n) => `Widget no ${n},${n % 90} oz,${(n % 977) + 1}.25,Clue number ${n}`,
  );
  const list = {
    name: "items.csv",
    mimeType: "text/csv",
    buffer: Buffer.from(["name,package,price,clue 1", ...lines].join("\n")),
  };
  /** @type {(text: string) => Promise<void>} */
  const shows = (text) => page.getByText(text).first().waitFor();
  await page.click("text=Sign in here");
  await page.click("[href='#import']");
  const steps = {
    plan: () => page.setInputFiles("#files", list).then(() => shows("Apply the plan")),
    apply: () =>
      page
        .click("text=Apply the plan")
        .then(() => page.click("#question .primary"))
        .then(() => shows("Imported")),
    open: () => page.reload().then(() => shows("Widget no")),
    save: async () => {
      await page.click(`[data-date="${day(2)}"] .open`);
      await page.fill("[name=price]", "5000");
      await page.click(".save button");
      await shows("Saved Widget");
    },
    move: () =>
      page.dragAndDrop(`[data-date="${day(1)}"] .handle`, `[data-date="${day(3)}"]`).then(() => shows("That shifted")),
    search: () => page.fill("#search", "widget 3").then(() => shows("puzzles found")),
  };
  /** @type {Record<string, number>} */
  const ms = { longestStop: 0 };
  for (const [name, step] of Object.entries(steps)) {
    const began = performance.now();
    await step();
    ms[name] = Math.round(performance.now() - began);
    ms.longestStop = Math.max(ms.longestStop, await page.evaluate("longestStop"));
  }
  return ms;
}

export default async function measure() {
  ensureChromium();
  const browser = await chromium.launch({ executablePath: findChromium() });
  /** @type {Record<string, object>} */
  const figures = {};
  for (const rows of SIZES) {
    const [site, page] = [await startSite(), await browser.newPage({ viewport: { width: 360, height: 900 } })];
    await page.addInitScript(`globalThis.longestStop = 0;
      new PerformanceObserver((tasks) => (longestStop = Math.max(longestStop, ...tasks.getEntries().map((task) => task.duration))))
        .observe({ type: "longtask" });`);
    await page.goto((await site.rollover("editors", "add", "Editor")).stdout.trim());
    figures[rows] = await tasks(page, rows).finally(() => page.close().then(() => site.close()));
  }
  await browser.close();
  return figures;
}

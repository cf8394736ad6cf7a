// Real Chromium. Every page that a test opens also fails that test on a script error or a CSP violation.
import axe from "axe-core";
import assert from "node:assert/strict";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { findChromium } from "../../scripts/chromium.mjs";
import { firstVisit } from "./first-visit.js";

export { keptOffline } from "./first-visit.js";

export const PHONE = { width: 360, height: 740 };

const browser = await chromium.launch({ executablePath: findChromium() });
after(() => browser.close());

/** Run in a page, this sets its device's clock on, with no time passing. */
export function setClockOn(millis) {
  const real = Date.now;
  Date.now = () => real() + millis;
}

/**
 * A browser profile that closes with test `t`. `options` are Playwright's, and also:
 * `deviceTime`, an ISO instant for the device's clock, which `context.clock` can then move (without it, the clock runs
 * from the site's time); and
 * `before`, a function that runs in each page before its scripts.
 */
export async function newDevice(t, site, { deviceTime, before, ...options } = {}) {
  const context = await browser.newContext({ baseURL: site.url, viewport: PHONE, locale: "en-US", ...options });
  context.setDefaultTimeout(20_000);
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
  if (deviceTime) await context.clock.install({ time: deviceTime });
  else await context.addInitScript(setClockOn, Date.parse(site.now) - Date.now());
  if (before) await context.addInitScript(`if (location.host) (${before})();`);
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return context;
}

export async function openTab(context, path) {
  const page = await context.newPage();
  await page.goto(path);
  return page;
}

/** Opens `path` on a new device. */
export const visit = async (t, site, path, options) => openTab(await newDevice(t, site, options), path);

/** Waits until something visible holds `text`. */
export const sees = (page, text) =>
  page.getByText(text).filter({ visible: true }).and(page.locator(":not(#voice)")).first().waitFor();

export const press = (page, name) => page.getByRole("button", { name }).click();

export const storedGames = (page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem("rollover.history"))?.games ?? {});

/** Asserts that the page as it stands has no axe violation in either theme, and does not scroll sideways. */
export async function assertAccessible(page, state = "") {
  await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const { violations } = await page.evaluate(() => globalThis.axe.run());
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`),
    );
    assert.deepEqual(found, [], `${state} (${colorScheme})`);
  }
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${state} scrolls sideways`);
}

/** Asserts that an element is wholly in the window, with nothing over its middle. */
export async function assertOnScreen(locator) {
  const fault = await locator.evaluate((element) => {
    const { top, left, bottom, right } = element.getBoundingClientRect();
    if (top < -1 || left < -1 || bottom > innerHeight + 1 || right > innerWidth + 1) return `at ${[top, bottom]}`;
    return element.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2)) ? "" : "covered";
  });
  assert.equal(fault, "", `${locator}`);
}

/** What a first visit to `path` loads. */
export const weigh = async (t, site, path) => firstVisit(await newDevice(t, site), site, path);

// `npm run pictures`: draws the README's screenshots.
import { chromium } from "playwright-core";
import sharp from "sharp";
import { CRONS, TODAY, startSite } from "../tests/support/site.js";
import { inRoot, writeIfChanged } from "./build/files.mjs";
import { build } from "./build/index.mjs";
import { findChromium } from "./chromium.mjs";

/** @type {(path: string, image: import("sharp").Sharp) => Promise<void>} */
const save = async (path, image) => writeIfChanged(inRoot(path), await image.png({ palette: true }).toBuffer());

/** @param {Buffer[]} screens */
async function sideBySide(screens) {
  const sheet = sharp(screens, { join: { across: screens.length, shim: 24, background: "#0000" } });
  return sharp(await sheet.png().toBuffer()).resize(480 * screens.length);
}

/** The figures are those of made-up games. @param {import("playwright-core").Page} phone */
async function editorScreens(phone) {
  await site.sql(`INSERT OR REPLACE INTO totals (date, game, played, distribution)
    SELECT date, 'price', 60 + 2 * substr(date, 9) + price_cents % 23, json_array(2, 9, 14, 15, 10, price_cents % 11)
    FROM puzzles WHERE date <= '${TODAY}'`);
  await phone.goto((await site.rollover("editors", "add", "Shop floor")).stdout.trim());
  const list = {
    name: "spring.csv",
    mimeType: "text/csv",
    buffer: Buffer.from("Product,Price\nTin drum,9.50\nOak stool,70\nClock,35"),
  };
  const steps = [
    () => phone.click("text=Sign in here").then(() => phone.waitForSelector(".day")),
    () => phone.locator(".day .open").nth(1).click(),
    async () => {
      await phone.click("#item-close");
      await phone.click("[href='#import']");
      await phone.setInputFiles("#files", list);
      await phone.locator("#plan table").scrollIntoViewIfNeeded();
    },
    () => phone.click("[href='#figures']").then(() => phone.waitForSelector(".chart")),
  ];
  const screens = [];
  for (const step of steps) {
    await step();
    await phone.waitForTimeout(500);
    screens.push(await phone.screenshot());
  }
  return screens;
}

await build();
const site = await startSite();
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  await site.rollover("bank", "demo");
  await site.cron(CRONS.catchUp);
  const phone = await browser.newPage({
    baseURL: site.url,
    viewport: { width: 360, height: 640 },
    deviceScaleFactor: 2,
    hasTouch: true,
    reducedMotion: "reduce",
  });
  await phone.goto("/");
  const games = await phone
    .locator("#more a")
    .evaluateAll((links) =>
      links.map((link) => ({ id: link.getAttribute("data-game"), path: link.getAttribute("href") ?? "" })),
    );

  const screens = [];
  for (const game of games) {
    await phone.goto(game.path, { waitUntil: "networkidle" });
    for (const amount of game.id === "price" ? ["120", "340"] : []) {
      await phone.getByLabel("Your guess").fill(amount);
      await Promise.all([phone.waitForResponse("**/guess"), phone.keyboard.press("Enter")]);
      await phone.waitForTimeout(200);
    }
    screens.push(await phone.screenshot());
  }
  await save("docs/games.png", await sideBySide(screens));
  await save("docs/editors.png", await sideBySide(await editorScreens(phone)));
} finally {
  await browser.close();
  await site.close();
}

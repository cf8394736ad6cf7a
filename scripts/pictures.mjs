// `npm run pictures`: draws the README's screenshots.
import { chromium } from "playwright-core";
import sharp from "sharp";
import { CRONS, startSite } from "../tests/support/site.js";
import { inRoot, writeIfChanged } from "./build/files.mjs";
import { build } from "./build/index.mjs";
import { findChromium } from "./chromium.mjs";

/** @type {(path: string, image: import("sharp").Sharp) => Promise<void>} */
const save = async (path, image) => writeIfChanged(inRoot(path), await image.png({ palette: true }).toBuffer());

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
    for (const amount of game.id === "price" ? ["120", "500", "340"] : []) {
      await phone.getByLabel("Your guess").fill(amount);
      await Promise.all([phone.waitForResponse("**/guess"), phone.keyboard.press("Enter")]);
      await phone.waitForTimeout(200);
    }
    screens.push(await phone.screenshot());
  }
  const sheet = await sharp(screens, { join: { across: screens.length, shim: 24, background: "#0000" } })
    .png()
    .toBuffer();
  await save("docs/games.png", sharp(sheet).resize(2400));
} finally {
  await browser.close();
  await site.close();
}

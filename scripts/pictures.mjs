// `npm run pictures`: draws the app icons, each game's link preview and the README's screenshots, all committed.
import { chromium } from "playwright-core";
import sharp from "sharp";
import { CRONS, startSite } from "../tests/support/site.js";
import { inRoot, writeIfChanged } from "./build/files.mjs";
import { build } from "./build/index.mjs";
import { findChromium } from "./chromium.mjs";

/** @type {(path: string, image: import("sharp").Sharp) => Promise<void>} */
const save = async (path, image) => writeIfChanged(inRoot(path), await image.png({ palette: true }).toBuffer());

/** The operator names the price game, so its preview shows no name. @param {{id: string, icon: string, name: string, pitch: string}} game */
const preview = ({ id, icon, name, pitch }) => `
  <body style="margin:0;height:630px;display:flex;align-items:center;gap:64px;padding:0 90px;background:#123f39;font-family:system-ui">
    <svg viewBox="-5 -5 34 34" style="flex:none;width:340px;border-radius:64px;background:#ffd23f;rotate:-5deg"
      fill="none" stroke="#123f39" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"><path d="${icon}"/></svg>
    <div>
      <div style="color:#fffdf8;font-size:88px;font-weight:900;line-height:1.05">${id === "price" ? "What does it cost?" : name}</div>
      <div style="margin-top:24px;color:#ffd23f;font-size:42px;line-height:1.25">${pitch}</div>
    </div>`;

await build();
for (const size of [192, 512]) {
  await save(
    `public/icons/${size}.png`,
    sharp(inRoot("public/icons/icon.svg"), { density: 600 }).resize(size).flatten({ background: "#123f39" }),
  );
}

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
  const games = await phone.locator("#more a").evaluateAll((links) =>
    links.map((link) => ({
      id: link.getAttribute("data-game") ?? "",
      path: link.getAttribute("href") ?? "",
      icon: link.querySelector("path")?.getAttribute("d") ?? "",
      name: link.querySelector("b")?.textContent ?? "",
      pitch: link.querySelector("span")?.lastChild?.textContent ?? "",
    })),
  );

  const card = await browser.newPage({ viewport: { width: 1200, height: 630 } });
  const screens = [];
  for (const game of games) {
    await card.setContent(preview(game));
    await save(`public/previews/${game.id}.png`, sharp(await card.screenshot()));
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

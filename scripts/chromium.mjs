// Finds a browser for the tests, and installs one where it can.
import { existsSync } from "node:fs";
import { chromium } from "playwright-core";
import { inRoot } from "./build/files.mjs";
import { fail, output } from "./process.mjs";
import { aptInstall, onPath } from "./toolchain.mjs";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

export function findChromium() {
  const mac = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";
  return [process.env.CHROME_BIN, onPath(...NAMES), mac, chromium.executablePath()].find(
    (path) => path && existsSync(path),
  );
}

export function ensureChromium() {
  if (findChromium()) return;
  aptInstall("chromium");
  if (!findChromium()) output(process.execPath, inRoot("node_modules/playwright-core/cli.js"), "install", "chromium");
  if (!findChromium()) fail("The tests need Chrome or Chromium. Install one, or set CHROME_BIN to its path.");
}

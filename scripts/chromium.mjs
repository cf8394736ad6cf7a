// Finds a browser for the tests, and installs one where it can.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { inRoot } from "./build/files.mjs";
import { fail, output, say } from "./process.mjs";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

export function findChromium() {
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const mac = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";
  return [process.env.CHROME_BIN, ...onPath, mac, chromium.executablePath()].find((path) => path && existsSync(path));
}

export function ensureChromium() {
  if (findChromium()) return;
  say("Installing Chromium for the browser tests…");
  if (process.getuid?.() === 0 && output("apt-get", "update") !== null)
    output("apt-get", "install", "--yes", "chromium");
  if (!findChromium()) output(process.execPath, inRoot("node_modules/playwright-core/cli.js"), "install", "chromium");
  if (!findChromium()) fail("The tests need Chrome or Chromium. Install one, or set CHROME_BIN to its path.");
}

// Finds WebKit and Firefox with their WebDriver servers, and installs them where it can.
import { globSync } from "node:fs";
import { aptInstall, onPath, useConda } from "./toolchain.mjs";

/** @typedef {{command: string, args: string[], capabilities: object}} Driver */

/** @type {Record<string, {find: () => Driver | undefined, install: () => unknown}>} */
export const OTHER_BROWSERS = {
  WebKit: {
    find() {
      const [binary] = globSync("/usr/lib{,exec,/*}/webkit2gtk-*/MiniBrowser");
      const capabilities = { "webkitgtk:browserOptions": { binary, args: ["--automation"] } };
      const isWhole = binary && onPath("WebKitWebDriver") && onPath("xvfb-run");
      return isWhole ? { command: "xvfb-run", args: ["-a", "WebKitWebDriver"], capabilities } : undefined;
    },
    install: () => aptInstall("webkit2gtk-driver", "xvfb", "xauth"),
  },
  Firefox: {
    find() {
      const binary = onPath("firefox-esr", "firefox");
      if (!binary || !(onPath("geckodriver") || useConda("geckodriver", ["geckodriver"]))) return undefined;
      const capabilities = { "moz:firefoxOptions": { binary, args: ["-headless"] } };
      return { command: "geckodriver", args: [], capabilities };
    },
    install: () => aptInstall("firefox-esr"),
  },
};

export function ensureOtherBrowsers() {
  for (const { find, install } of Object.values(OTHER_BROWSERS)) if (!find()) install();
}

// How long a new visitor on a slow connection waits to play, against one static page with the item's name and photo.
import { chromium } from "playwright-core";
import { ensureChromium, findChromium } from "../../scripts/chromium.mjs";
import { stock } from "../../tests/support/bank.js";
import { startSite } from "../../tests/support/site.js";
import { median, rounded } from "../figures.js";
import { slowNetwork } from "../slow-network.js";

const ROUNDS = 9;
const NAME = "Chestnut mushrooms";

/** The text that shows each page to be ready, and the photo that must have loaded. */
const PAGES = {
  "/static": { text: NAME, photo: "img" },
  "/": { text: NAME, photo: "#photo img" },
  "/dial-in": { text: "15 Oct" },
  "/shot": { text: "33 g" },
  "/sudoku": { text: "15 Oct" },
  "/devil": { text: "15 Oct" },
};

/** Runs in the page, and gives the time of the first frame in which it is ready. @param {{text: string, photo?: string}} signs */
function watch({ text, photo }) {
  const isReady = () => {
    const image = /** @type {HTMLImageElement | null} */ (photo ? document.querySelector(photo) : null);
    return document.body?.textContent?.includes(text) && (!photo || (image?.complete && image.naturalWidth > 0));
  };
  const ready = new Promise((resolve, reject) => {
    setTimeout(reject, 10_000, new Error(`${location.pathname} never became ready`));
    const look = () => (isReady() ? resolve(performance.now()) : requestAnimationFrame(look));
    look();
  });
  Object.assign(globalThis, { ready });
}

export default async function measure() {
  ensureChromium();
  const figures = await timed("en", PAGES);
  for (const language of ["de", "es", "fr", "ja", "pt"]) {
    figures[`/ in ${language}`] = (await timed(language, { "/static": PAGES["/static"], "/": PAGES["/"] }))["/"];
  }
  return figures;
}

/** @param {string} language @param {Partial<typeof PAGES>} pages */
async function timed(language, pages) {
  const [site, browser] = [
    await stock(await startSite({ settings: { language } })),
    await chromium.launch({ executablePath: findChromium() }),
  ];
  const { image } = (await site.fetch("/api/daily")).body.puzzle;
  const bare = Buffer.from(`<!doctype html><title>${NAME}</title><h1>${NAME}</h1><img src="${image.url}" alt="">`);
  const network = await slowNetwork(async (path) => {
    if (path === "/static") return { status: 200, headers: { "content-type": "text/html" }, bytes: bare };
    const { status, headers, bytes } = await site.fetch(path);
    return { status, headers: Object.fromEntries(headers), bytes };
  });
  /** @type {Record<string, number[]>} */
  const samples = {};
  try {
    for (let round = 0; round < ROUNDS; round += 1) {
      for (const [path, signs] of Object.entries(pages)) {
        const page = await browser.newPage({ viewport: { width: 390, height: 740 } });
        await page.addInitScript(watch, signs);
        await page.goto(network.url + path, { waitUntil: "commit" });
        (samples[path] ??= []).push(await page.evaluate("ready"));
        await page.close();
      }
    }
  } finally {
    await Promise.all([browser.close(), network.close(), site.close()]);
  }
  const figure = (/** @type {number[]} */ times) => ({
    ms: Math.round(median(times)),
    timesStatic: rounded(median(times) / median(samples["/static"])),
  });
  return Object.fromEntries(Object.entries(samples).map(([path, times]) => [path, figure(times)]));
}

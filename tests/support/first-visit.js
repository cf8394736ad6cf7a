// What a page costs a new visitor, for the tests and the benchmark alike.
import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { until } from "./until.js";

/** @import {BrowserContext, Page} from "playwright-core" */

/** Waits until the service worker has kept this page and all that it needs. @param {Page} page */
export async function keptOffline(page) {
  const isKept = async () =>
    !!navigator.serviceWorker.controller && !!(await caches.match(`/${location.pathname.split("/")[1]}`));
  await until(() => page.evaluate(isKept), "the page to be kept");
}

/**
 * Each address that a first visit to `path` loads, service worker included, with its gzipped size, and `total`
 * without photos. It asserts that none is a third party's.
 * @param {BrowserContext} context a new one
 * @param {import("./site.js").TestSite} site
 * @param {string} path
 */
export async function firstVisit(context, site, path) {
  const urls = new Set([`${site.url}/sw.js`]);
  context.on("request", (request) => request.method() === "GET" && urls.add(request.url()));
  const page = await context.newPage();
  await page.goto(site.url + path);
  const icon = await page.getAttribute("link[rel=icon]", "href");
  await keptOffline(page);
  /** @type {Record<string, number>} */
  const sizes = { total: 0 };
  for (const url of [...urls, `${site.url}/manifest.webmanifest`, site.url + icon]) {
    assert.equal(new URL(url).origin, site.url);
    const address = url.slice(site.url.length);
    if (address in sizes || address.startsWith("/media/")) continue;
    sizes.total += sizes[address] = gzipSync((await site.fetch(address)).bytes).length;
  }
  return sizes;
}

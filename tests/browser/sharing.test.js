import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { stock } from "../support/bank.js";
import { assertAccessible, press, sees, visit } from "../support/browser.js";
import { site } from "../support/own-site.js";
import { guess } from "../support/price-page.js";

beforeEach(() => stock(site));

const result = () => `Price Check #1122 · 2026-10-15 UTC\n3/6\n⬜ ↑\n🟨 ↑\n🟩\n${site.url}/`;

async function finish(t, before) {
  const page = await visit(t, site, "/", { before, permissions: ["clipboard-read", "clipboard-write"] });
  await guess(page, "2", "5", "6");
  return page;
}

test("with Web Share, Copy still gives the whole result, and cancelling shows nothing", async (t) => {
  const page = await finish(t, () => {
    navigator.share = async ({ text }) => {
      window.shared = text;
      throw new DOMException("", "AbortError");
    };
  });
  await press(page, "Share");
  assert.equal(await page.evaluate(() => window.shared), result());
  assert.equal(await page.locator("#share-status").textContent(), "");
  await press(page, "Copy result");
  await sees(page, "Copied");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), result());
});

test("with neither Web Share nor a clipboard, the old copy command is used", async (t) => {
  const page = await finish(t, () => {
    window.realClipboard = navigator.clipboard;
    delete Navigator.prototype.clipboard;
    delete Navigator.prototype.share;
  });
  await page.evaluate(() => window.realClipboard.writeText("stale"));
  assert.ok(await page.locator("#share").isHidden());
  await press(page, "Copy result");
  await sees(page, "Copied");
  assert.equal(await page.evaluate(() => window.realClipboard.readText()), result());
});

test("when every copy fails, the text is shown and no success is claimed", async (t) => {
  const page = await finish(t, () => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("denied"));
    document.execCommand = () => false;
  });
  await press(page, "Copy result");
  assert.equal(await page.getByLabel("Text to copy").inputValue(), result());
  assert.doesNotMatch(await page.locator("#share-status").textContent(), /Copied/);
  await assertAccessible(page);
});

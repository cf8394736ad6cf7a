// Messages, links and targets, on every page.
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { stock } from "../support/bank.js";
import { assertOnScreen, keptOffline, newDevice, openTab, press, sees, visit } from "../support/browser.js";
import { site } from "../support/own-site.js";
import { guess, shelved, type } from "../support/price-page.js";
import { TODAY } from "../support/site.js";

beforeEach(() => stock(site));

const notice = (page, text) => page.locator("#notice .notice").filter({ hasText: text });

test("above a phone's keyboard a refusal is in view, and moves nothing", async (t) => {
  const page = await visit(t, site, "/", { viewport: { width: 390, height: 400 } });
  await guess(page, "1", "2", "3");
  const button = page.getByRole("button", { name: "Guess" });
  const before = await button.boundingBox();
  for (const [typed, text] of [
    ["4..9", "does not read as a price"],
    ["2", "already tried"],
  ]) {
    await type(page, typed);
    await assertOnScreen(notice(page, text));
    await assertOnScreen(button);
    assert.deepEqual(await button.boundingBox(), before);
  }
  await press(page, "Dismiss");
  assert.equal(await page.textContent("#notice"), "");
});

for (const [path, viewport, text] of [
  ["/sudoku/NS73-02", { width: 390, height: 664 }, "today's board"],
  ["/devil/r/2026-10-1", { width: 1280, height: 800 }, "today's level"],
  ["/devil/r", { width: 740, height: 340 }, "today's level"],
]) {
  test(`the cut link ${path} opens its own game, and says why in view`, async (t) => {
    await assertOnScreen(notice(await visit(t, site, path, { viewport }), text));
  });
}

test("a server that hangs gets a word within three seconds of the page's clock", async (t) => {
  const context = await newDevice(t, site, { deviceTime: site.now });
  const page = await openTab(context, "/");
  await shelved(page);
  const answered = Promise.withResolvers();
  await page.route("**/guess", (route) => answered.promise.then(() => route.continue()));
  await context.clock.pauseAt(Date.parse(site.now) + 60_000);
  await Promise.all([page.waitForRequest("**/guess"), type(page, "4")]);
  await context.clock.runFor(2900);
  await sees(page, "slow to answer");
  answered.resolve();
  await sees(page, "5 guesses left");
  assert.equal(await page.textContent("#notice"), "");
});

test("a shared link works with whatever a chat app has left on its end", async (t) => {
  const page = await visit(t, site, "/");
  for (const [link, shown] of [
    ["/sudoku/N4F7-K2QX", "Normal N4F7-K2QX"],
    [`/devil/r/${TODAY}.0-2-9-3.5087`, "Someone got out"],
    ["/devil?day=2026-10-11", "11 Oct · Practice"],
    ["/dial-in?practice=2400-01-02", "6 tries left"],
    ["/unlimited?puzzle=1119", "No. 1119"],
    ["/shot", "33 g"],
    ["/", "No. 1122"],
  ]) {
    for (const tail of [".", ").", "/", link.includes("?") ? "&utm_source=chat" : "?utm_source=chat"]) {
      if (link + tail === "//") continue;
      await page.goto(link + tail);
      await sees(page, shown);
      assert.equal(await page.textContent("#notice"), "", link + tail);
    }
  }
  await page.goto("/sudoku");
  await press(page, "More boards");
  await page.fill("#typed-code", `${site.url}/sudoku/N4F7-K2QX/?utm_source=chat`);
  await page.keyboard.press("Enter");
  await sees(page, "Normal N4F7-K2QX");
});

test("every mode tab is a target of 44 px", async (t) => {
  const page = await visit(t, site, "/");
  for (const path of ["/", "/dial-in", "/shot", "/sudoku", "/devil"]) {
    await page.goto(path);
    const tabs = await page.locator(".modes > :visible").all();
    assert.ok(tabs.length > 1);
    for (const tab of tabs) assert.ok((await tab.boundingBox()).height >= 44, path);
  }
});

test("offline, the installed app's start page leads to a game that was visited", async (t) => {
  const page = await visit(t, site, "/sudoku");
  await keptOffline(page);
  await site.stopped(async () => {
    await page.goto("/");
    await page.locator("#grid .given").first().waitFor();
  });
});

test("a browser that cannot compile the engine is told that, and not to check its connection", async (t) => {
  const context = await newDevice(t, site, { serviceWorkers: "block" });
  await context.route("**/*.wasm", (route) => route.fulfill({ contentType: "application/wasm", body: "\0asm\u0009" }));
  await sees(await openTab(context, "/sudoku"), "too old, or has WebAssembly turned off");
});

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertAccessible,
  keptOffline,
  newDevice,
  openTab,
  press,
  sees,
  storedGames,
  visit,
  weigh,
} from "#tests/support/browser.js";
import { site } from "#tests/support/own-site.js";
import { TODAY, day } from "#tests/support/site.js";

/** The first day's orders, each as its flow in grams a second and its target. */
const ORDERS = [
  [1.258, 33],
  [1.397, 36],
  [1.055, 26],
  [1.665, 43],
  [1.958, 48],
];
/** The holds that land on those targets, by the closed form: f(t − 8/3) and half a second's coast. */
const PERFECT = ORDERS.map(([flow, target]) => Math.round(1000 * (target / flow + 8 / 3 - 0.5)));
const DRIPS_MS = 1500;

const phase = (page, name) => page.locator(`#cafe[data-phase=${name}]`).waitFor();
const scale = (page) => page.locator(".scale b").allTextContents();
/** Jumps the clock, so that a pour of any length sees a single frame. */
const wait = (page, ms) => page.clock.fastForward(ms);

/** Opens the game on a device whose clock moves only when told to. */
async function open(t, path = "/shot", options = {}) {
  const context = await newDevice(t, site, { deviceTime: site.now, ...options });
  await context.clock.pauseAt(Date.parse(site.now) + 60_000);
  const page = await openTab(context, path);
  await phase(page, "ready");
  return page;
}

async function holdMouse(page) {
  await page.hover("#pour");
  await page.mouse.down();
}

async function pourByKey(page, ms, key = " ") {
  await page.keyboard.down(key);
  await wait(page, ms);
  await page.keyboard.up(key);
  await wait(page, DRIPS_MS);
  await phase(page, "served");
}

async function pourAll(page, holds) {
  for (const ms of holds) {
    if (await page.locator("#next").isVisible()) await page.keyboard.press("Enter");
    await pourByKey(page, ms);
  }
}

/** axe needs a running clock. */
async function assertAccessibleNow(page, state) {
  await page.clock.resume();
  await assertAccessible(page, state);
}

test("a daily set is poured perfectly by keyboard, through a reload, and counts once", async (t) => {
  const page = await open(t, "/shot", { permissions: ["clipboard-read", "clipboard-write"] });
  await pourAll(page, PERFECT.slice(0, 2));
  assert.deepEqual(await scale(page), ["36.0", "27.9"]);
  await page.reload();
  await sees(page, "Perfect. Sweet and balanced.");
  await press(page, "Next order");
  await sees(page, "3 of 5 · very fine grind");
  await pourAll(page, PERFECT.slice(2));
  await sees(page, "500 out of 500. Flawless!");
  await press(page, "Copy result");
  await sees(page, "Copied");
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(shared, `Pull a Shot #1 · ${TODAY} UTC\n500/500 ☕☕☕☕☕\n🎯🎯🎯🎯🎯\n${site.url}/shot`);

  await page.reload();
  await sees(page, "Flawless!");
  assert.ok(await page.locator("#pour").isHidden());
  await assertAccessibleNow(page, "finished");
  await press(page, "Statistics");
  assert.deepEqual(await page.locator(".tiles dd").allTextContents(), ["1", "500", "1", "1"]);
  await assertAccessible(page, "statistics");
  await press(page, "Close");
  await press(page, "How to play");
  await assertAccessible(page, "help");
});

test("the cup fills to its mark, and the scale drips on after the mouse lets go", async (t) => {
  const page = await open(t);
  const top = async (selector) => (await page.locator(selector).first().boundingBox()).y;
  await holdMouse(page);
  const levels = [];
  for (const ms of [5000, 10_000, PERFECT[0] - 15_000]) {
    await wait(page, ms);
    levels.push(await top(".coffee > path"));
  }
  assert.ok(levels[0] > levels[1] + 15 && levels[1] > levels[2] + 15, `${levels}`);
  await page.mouse.up();
  assert.deepEqual(await scale(page), ["32.4", "28.4"]);
  await wait(page, DRIPS_MS);
  assert.deepEqual(await scale(page), ["33.0", "28.4"]);
  assert.ok(Math.abs((await top(".coffee > path")) - (await top(".mark path"))) < 5);
  await sees(page, "You let go at 32.4 g, and the drips added the last 0.6 g.");
  await assertAccessibleNow(page, "served");
});

test("the result comes from the events' own times, with no frame drawn and no time passing", async (t) => {
  const page = await visit(t, site, "/shot", { before: () => (window.requestAnimationFrame = () => 0) });
  await phase(page, "ready");
  await assertAccessible(page, "ready");
  const { x, y } = await page.locator("#pour").boundingBox();
  const input = await page.context().newCDPSession(page);
  const mouse = { x: x + 40, y: y + 40, button: "left", clickCount: 1 };
  const timestamp = Date.now() / 1000;
  await input.send("Input.dispatchMouseEvent", { ...mouse, type: "mousePressed", timestamp });
  await input.send("Input.dispatchMouseEvent", {
    ...mouse,
    type: "mouseReleased",
    timestamp: timestamp + PERFECT[0] / 1000,
  });
  await sees(page, "Perfect.");
  assert.deepEqual(await scale(page), ["33.0", "28.4"]);

  await press(page, "Next order");
  await page.keyboard.down(" ");
  await phase(page, "pouring");
  await assertAccessible(page, "pouring");
});

test("a finger pours, a second finger changes nothing, and sliding off stops the pour", async (t) => {
  const page = await open(t, "/shot", { hasTouch: true, isMobile: true });
  const input = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => input.send("Input.dispatchTouchEvent", { type, touchPoints });
  const { x, y } = await page.locator("#pour").boundingBox();
  const [thumb, other] = [
    { id: 1, x: x + 60, y: y + 40 },
    { id: 2, x: x + 200, y: y + 40 },
  ];

  await touch("touchStart", thumb);
  await wait(page, 10_000);
  await touch("touchStart", thumb, other);
  await touch("touchEnd", other);
  await wait(page, PERFECT[0] - 10_000);
  await touch("touchEnd");
  await phase(page, "dripping");
  await wait(page, DRIPS_MS);
  await sees(page, "Perfect.");

  await press(page, "Next order");
  await touch("touchStart", thumb);
  await wait(page, 12_000);
  await touch("touchMove", { ...thumb, y: y - 60 });
  await phase(page, "dripping");
  await wait(page, DRIPS_MS);
  await sees(page, "You slid off the button at 13.0 g");
});

test("a blur, a hidden tab and a reload each end the pour, and that shot counts", async (t) => {
  const page = await open(t);
  const interruptions = [
    () => page.keyboard.press("Tab"),
    () => page.evaluate(() => dispatchEvent(new Event("blur"))),
    () => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange"))),
    () => page.reload(),
  ];
  for (const interrupt of interruptions) {
    await page.keyboard.down(" ");
    await wait(page, 12_000);
    await wait(page, 400);
    await interrupt();
    await page.locator("#cafe:is([data-phase=dripping], [data-phase=served])").waitFor();
    await wait(page, 5000);
    await sees(page, "The pour was interrupted");
    assert.equal((await scale(page))[1], "12.4");
    await page.keyboard.up(" ");
    await press(page, "Next order");
  }
  await sees(page, "5 of 5");
});

test("a crash in the last pour closes the set with that pour as far as it got", async (t) => {
  const page = await open(t);
  await pourAll(page, PERFECT.slice(0, 4));
  await press(page, "Next order");
  await page.keyboard.down(" ");
  await wait(page, 9000);
  const storageState = await page.context().storageState();

  const revived = await visit(t, site, "/shot", { storageState });
  await sees(revived, "400 out of 500.");
  assert.equal((await scale(revived))[1], "9.0");
  assert.equal((await storedGames(revived)).shot[TODAY].status, "won");
});

test("a tap pours nothing, a screen reader toggles, and the machine stops after a minute", async (t) => {
  const page = await open(t);
  await holdMouse(page);
  await wait(page, 299);
  await page.mouse.up();
  await sees(page, "Keep it held down.");
  assert.deepEqual([await scale(page), await storedGames(page)], [["0.0", "0.0"], {}]);

  const activate = () => page.locator("#pour").evaluate((button) => button.click());
  await activate();
  await wait(page, PERFECT[0]);
  await activate();
  await wait(page, DRIPS_MS);
  assert.match(await page.locator("#voice").textContent(), /^33\.0 grams in 28\.4 seconds\. Perfect\./);

  await press(page, "Next order");
  await page.keyboard.down("Enter");
  await wait(page, 61_000);
  await wait(page, DRIPS_MS);
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await sees(page, "The machine stopped itself");
  assert.equal((await scale(page))[1], "60.0");
});

test("a set begun before midnight can be finished until 00:10", async (t) => {
  await site.setNow(`${TODAY}T23:59:00.000Z`);
  const page = await open(t);
  await pourAll(page, PERFECT.slice(0, 1));
  await wait(page, 60_000);
  await sees(page, "A new day has begun.");
  await pourAll(page, PERFECT.slice(1, 2));
  await sees(page, "Perfect.");
  await wait(page, 600_000);
  await sees(page, "Time ran out on your game of 15 October.");
  await pourAll(page, [20_000]);
  assert.equal((await storedGames(page)).shot[day(1)].step, 1);
});

test("the scale and the button are both in view on a short screen, either way up", async (t) => {
  for (const [width, height] of [
    [320, 500],
    [740, 360],
  ]) {
    const page = await open(t, "/shot", { viewport: { width, height } });
    for (const part of [".scale", "#pour"]) {
      const box = await page.locator(part).boundingBox();
      assert.ok(box.y >= 0 && box.y + box.height <= height, `${part} at ${width} by ${height}`);
    }
  }
});

test("a second tab follows the first, and a damaged set starts again", async (t) => {
  const page = await open(t);
  const second = await openTab(page.context(), "/shot");
  await phase(second, "ready");
  await pourAll(page, PERFECT.slice(0, 1));
  await sees(second, "Perfect.");
  await second.close();

  await page.evaluate(() =>
    localStorage.setItem("rollover.history", localStorage.getItem("rollover.history").replace("[[", '[["x",')),
  );
  await page.reload();
  await phase(page, "ready");
  await sees(page, "1 of 5");
});

test("a finished day whose pours are lost can be poured again, and keeps its first score", async (t) => {
  const page = await open(t);
  const games = { shot: { [TODAY]: { status: "won", at: 1, score: 321 } } };
  await page.evaluate((text) => localStorage.setItem("rollover.history", text), JSON.stringify({ version: 1, games }));
  await page.reload();
  await phase(page, "ready");
  await pourAll(page, PERFECT);
  await sees(page, "500 out of 500.");
  assert.deepEqual(await storedGames(page), games);
});

test("both modes work offline after one visit, and free play leaves the daily set alone", async (t) => {
  const page = await open(t, "/shot", { viewport: { width: 320, height: 568 } });
  await keptOffline(page);
  await page.context().setOffline(true);
  await site.stopped(async () => {
    await page.getByRole("link", { name: "Free play" }).click();
    await page.waitForURL("**?free");
    await phase(page, "ready");
    await pourAll(page, Array(5).fill(27_500));
    await press(page, "Play again");
    await sees(page, "1 of 5");
    assert.deepEqual(Object.keys(await storedGames(page)), ["shot-free"]);

    await page.goto("/shot");
    await phase(page, "ready");
    await pourAll(page, PERFECT);
    await sees(page, "500 out of 500.");
  });
  await assertAccessibleNow(page, "narrow");
});

test("the page, with its wasm, is at most 60 KB", async (t) => {
  const sizes = await weigh(t, site, "/shot");
  assert.ok(Object.keys(sizes).some((path) => path.endsWith("shot_bg.wasm")));
  assert.ok(sizes.total <= 60_000, JSON.stringify(sizes));
  t.diagnostic(`${sizes.total} bytes`);
});

test("a pour is whole when the server's time arrives during it and sets the clock back", async (t) => {
  const context = await newDevice(t, site, { deviceTime: site.now });
  await context.clock.pauseAt(Date.parse(site.now) + 60_000);
  const told = Promise.withResolvers();
  await context.route("**/api/time", (route) => told.promise.then(() => route.continue()));
  const page = await openTab(context, "/shot");
  await context.clock.runFor(1600);
  await phase(page, "ready");
  await page.keyboard.down(" ");
  await context.clock.runFor(2000);
  await Promise.all([page.waitForResponse("**/api/time").then((response) => response.finished()), told.resolve()]);
  await context.clock.runFor(PERFECT[0] - 2000);
  await page.keyboard.up(" ");
  await wait(page, DRIPS_MS);
  await sees(page, "Perfect.");
});

test("after Help is closed, Space pours", async (t) => {
  const page = await open(t);
  await press(page, "How to play");
  await page.keyboard.press("Escape");
  await page.locator("#pour:focus").waitFor();
  await page.keyboard.down(" ");
  await phase(page, "pouring");
});

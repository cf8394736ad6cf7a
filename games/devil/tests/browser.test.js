// Daily Devil in Chromium, played through real key and touch events.
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

import {
  PHONE,
  assertAccessible,
  keptOffline,
  newDevice,
  openTab,
  sees,
  setClockOn,
  storedGames,
  visit,
  weigh,
} from "#tests/support/browser.js";
import { newPlayer } from "./player.js";
import { FIRST, LEVELS, at } from "./levels.js";
import { site } from "#tests/support/own-site.js";
import { storeGames } from "#tests/support/price-page.js";
import { CRONS } from "#tests/support/site.js";
import { until } from "#tests/support/until.js";

const { date, death, clear, ticks, mark } = FIRST;
const TIME = `${(Math.floor(ticks / 12) / 10).toFixed(1)}s`;
const TOUCH = { hasTouch: true, isMobile: true, deviceScaleFactor: 3 };
const CALM = { reducedMotion: "reduce" };

beforeEach(() => site.setNow(at(date)));

const games = () => site.sql("SELECT deaths, cleared FROM devil_games");
const serverHas = (deaths, cleared) =>
  until(
    async () => JSON.stringify(await games()) === JSON.stringify([{ deaths, cleared }]),
    `${deaths} deaths on the server`,
  );

const switchTabs = ({ page }) =>
  page.evaluate(async () => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    await new Promise((resolve) => setTimeout(resolve, 60));
    delete document.hidden;
    document.dispatchEvent(new Event("visibilitychange"));
  });

test("a player dies and then gets out, and a second browser sees the mark", async (t) => {
  const [first, second] = [
    await newPlayer(t, site, { permissions: ["clipboard-read", "clipboard-write"] }),
    await newPlayer(t, site, CALM),
  ];
  const aroundMark = () => second.pixels(mark[0] - 2, mark[1] - 2, 5, 5);
  const clean = await aroundMark();

  await first.play(death);
  assert.deepEqual(
    [await first.text("deaths"), await first.text("voice")],
    ["1 death", "Crushed in section 1 of 4. 1 death."],
  );
  await serverHas(1, 0);
  await site.setNow(at(date, "12:01:00")); // Past what the Worker has cached.
  await second.context.route("**/nothing", () => {}); // Routing turns the browser's own cache off.
  await second.reload();
  await sees(second.page, "1 player so far, and 1 death.");
  await second.wait(50);
  const changed = (await aroundMark()).flatMap((byte, n) => (n % 4 === 1 && byte !== clean[n] ? [n >> 2] : []));
  assert.deepEqual(changed, [0, 4, 6, 8, 12, 16, 18, 20, 24], "the pixels of an X");

  await first.play(clear);
  await sees(first.page, `You got out: 1 death · ${TIME}`);
  await sees(first.page, "1 of 1 player got out.");
  await first.page.getByRole("button", { name: "Copy result" }).click();
  const link = `${site.url}/devil/r/${date}.1-0-0-0.${ticks}`;
  assert.equal(
    await first.page.evaluate(() => navigator.clipboard.readText()),
    `Daily Devil #1\n1 death · ${TIME}\n🟨🟩🟩🟩🚪\n${link}`,
  );
  assert.deepEqual(await first.context.cookies(), []);

  await first.reload();
  await first.play(death);
  await sees(first.page, `You got out: 1 death · ${TIME}`);
  await second.page.goto(link);
  await sees(second.page, `Someone got out of Daily Devil #1: 1 death · ${TIME}`);
  await assertAccessible(second.page, "a shared link");
});

for (const hertz of [30, 60, 144, 240]) {
  test(`the same keys make the same tapes at ${hertz} Hz`, async (t) => {
    const player = await newPlayer(t, site, { hertz });
    const sent = [];
    player.page.on("request", (request) =>
      sent.push(request.postDataJSON()?.tape ?? request.postDataJSON()?.tapes ?? []),
    );
    await player.play(death);
    await player.play(clear);
    await serverHas(1, 1);
    assert.deepEqual(sent.flat(), [death, clear]);
  });
}

test("WASD, touch pads and a gamepad each get out", async (t) => {
  const typist = await newPlayer(t, site);
  await typist.play(clear, { hold: typist.keys({ l: "a", r: "d", jump: "w" }) });
  const thumbs = await newPlayer(t, site, TOUCH);
  await thumbs.play(clear, { hold: await thumbs.fingers() });

  // No test can plug in a real one. It is read once a frame, so frames come fast.
  const gamer = await newPlayer(t, site, { hertz: 480 });
  const hold = (held) =>
    gamer.page.evaluate(
      (held) => {
        navigator.getGamepads = () => [
          null,
          { axes: [held.includes("r") ? 0.9 : 0.1], buttons: [{ pressed: held.includes("jump") }] },
        ];
      },
      [...held],
    );
  await gamer.play(clear, { hold });
  for (const { page } of [typist, thumbs, gamer]) await sees(page, `Not a scratch: ${TIME}`);
});

test("a key pressed in real time kills, and the next life starts by itself", async (t) => {
  const page = await visit(t, site, "/devil");
  await sees(page, "No. 1 · 27 Oct");
  await page.keyboard.down("ArrowRight");
  await page
    .locator("#deaths")
    .getByText(/^[2-9] deaths/)
    .waitFor();
});

test("a hidden trap leaves every pixel alone until it springs, and is plain after", async (t) => {
  await site.setNow(at("2026-12-31"));
  const player = await newPlayer(t, site, CALM);
  const firstSection = () => player.pixels(42, 24, 55, 156);
  const open = async (day) => {
    await player.page.goto(`/devil?day=${day}`);
    await player.ready();
    return firstSection();
  };
  // Each twin has the same wallpaper and a different hidden trap.
  const twins = {
    Trapdoor: "2026-11-06",
    PopUpSpikes: "2026-10-19",
    Crusher: "2026-11-03",
    ClosingWalls: "2026-10-30",
    FakeFloor: "2026-11-15",
  };
  for (const trap of Object.keys(twins)) {
    const level = LEVELS.find(({ traps }) => traps[0] === trap);
    const [twin, before] = [await open(twins[trap]), await open(level.date)];
    assert.ok(
      before.every((byte, n) => byte === twin[n]),
      `${trap} shows before it springs`,
    );
    await player.play(level.death, { rest: 200 });
    const changed = (await firstSection()).filter((byte, n) => n % 4 === 1 && byte !== before[n]).length;
    assert.ok(changed > 60, `${trap} changed ${changed} pixels`);
  }
});

test("every pinned level is cleared in the browser's wasm, as practice that is not kept", async (t) => {
  await site.setNow(at("2026-12-31"));
  const player = await newPlayer(t, site, { hertz: 30 });
  await player.page.getByRole("button", { name: "Past days" }).click();
  for (const level of LEVELS) {
    await player.page.getByLabel("Day to practise").fill(level.date);
    await player.page.locator("canvas").focus();
    await player.wait(100);
    await player.play(level.clear);
    await sees(player.page, `Not a scratch: ${(Math.floor(level.ticks / 12) / 10).toFixed(1)}s`);
    assert.equal(await player.stored(level.date), undefined);
  }
  assert.deepEqual(await games(), []);
  await player.page.goto("/devil?day=2027-01-01");
  await sees(player.page, "That day has no level yet");
});

test("with no network it plays on, keeps statistics, and reports on reconnecting", async (t) => {
  const player = await newPlayer(t, site);
  await keptOffline(player.page);
  await player.context.setOffline(true);
  await player.reload();
  await player.play(death);
  await player.reload();
  await player.play(death);
  await player.play(clear);
  await sees(player.page, `You got out: 2 deaths · ${TIME}`);
  await player.page.getByRole("button", { name: "Statistics" }).click();
  assert.match(await player.text("figures"), /Played1Fewest deaths2Streak1/);
  assert.deepEqual(await games(), []);

  await player.context.setOffline(false);
  await serverHas(2, 1);
});

test("with the database down it plays on, and reports on the next visit", async (t) => {
  await site.fail({ d1: "down" });
  const player = await newPlayer(t, site);
  await player.play(death);
  await player.play(clear);
  await sees(player.page, "You got out");
  await site.fail();
  await player.reload();
  await serverHas(1, 1);
});

test("30 deaths write at most 15 rows, deletes included, however often the tab is left", async (t) => {
  const player = await newPlayer(t, site, { hertz: 30 });
  await site.counts();
  for (let deaths = 0; deaths < 30; deaths++) {
    await player.play(death);
    await switchTabs(player);
  }
  await player.play(clear);
  await serverHas(30, 1);
  const { rowsWritten } = await site.counts();
  await site.setNow(at("2026-10-28"));
  await site.cron(CRONS.catchUp);
  assert.deepEqual(await games(), []);
  assert.ok(rowsWritten + 1 <= 15, `${rowsWritten} rows and one delete`);
});

test("a begun game outlasts midnight and a reload, and then gives way with a sentence", async (t) => {
  await site.setNow(at(date, "23:58:00"));
  const player = await newPlayer(t, site);
  await player.play(death);
  await site.setNow(at("2026-10-28", "00:02:00"));
  await player.reload();
  await sees(player.page, "A new day has begun");
  assert.deepEqual([await player.text("edition"), await player.text("deaths")], ["No. 1 · 27 Oct", "1 death"]);

  await site.setNow(at("2026-10-28", "08:02:00"));
  await player.page.evaluate(setClockOn, 8 * 3_600_000);
  await sees(player.page, "Time ran out");
  assert.deepEqual([await player.text("edition"), await player.text("deaths")], ["No. 2 · 28 Oct", "0 deaths"]);
});

test("a device a day ahead is put right when the server's time comes late, and a jump fools nobody", async (t) => {
  const context = await newDevice(t, site, { deviceTime: at("2026-10-28") });
  const late = Promise.withResolvers();
  await context.route("**/api/time", (route) => late.promise.then(() => route.continue()));
  const page = await openTab(context, "/devil");
  await sees(page, "No. 2 · 28 Oct");
  late.resolve();
  await sees(page, "No. 1 · 27 Oct");

  const shown = await page.locator("#edition").evaluateHandle((edition) => {
    const texts = new Set([edition.textContent]);
    new MutationObserver(() => texts.add(edition.textContent)).observe(edition, { childList: true, subtree: true });
    return texts;
  });
  await Promise.all([page.waitForResponse("**/api/time"), context.clock.setSystemTime(at("2026-11-09"))]);
  await site.setNow(at("2026-10-28"));
  await context.clock.setSystemTime(at("2026-11-19"));
  await sees(page, "No. 2 · 28 Oct");
  assert.deepEqual(await shown.evaluate((texts) => [...texts]), ["No. 1 · 27 Oct", "No. 2 · 28 Oct"]);
});

test("today's level cannot be practised before it is cleared", async (t) => {
  const player = await newPlayer(t, site);
  await player.page.getByRole("button", { name: "Past days" }).click();
  assert.equal(await player.text("edition"), "26 Oct · Practice");
  await player.page.getByLabel("Day to practise").fill(date);
  assert.equal(await player.text("edition"), "No. 1 · 27 Oct");
});

test("a damaged game in the history is played afresh", async (t) => {
  const entry = { status: "playing", at: 1, step: 7, data: { deaths: "many", unsent: [null] } };
  const stored = JSON.stringify({ version: 1, games: { devil: { [date]: entry } } });
  const player = await newPlayer(t, site, CALM);
  await player.page.evaluate((stored) => localStorage.setItem("rollover.history", stored), stored);
  await player.reload();
  await player.play(death);
  await player.play(clear);
  await serverHas(1, 1);
});

test("a death shakes the room unless motion is reduced, and sounds unless muted", async (t) => {
  const countNotes = () => (
    (OscillatorNode.prototype.start = () => (window.notes += 1)),
    (OscillatorNode.prototype.stop = () => {}),
    (window.notes = 0)
  );
  const outcomes = [];
  for (const calm of [false, true]) {
    const player = await newPlayer(t, site, { before: countNotes, ...(calm && CALM) });
    if (calm) {
      await player.page.getByRole("button", { name: "Mute" }).click();
      await player.reload();
    }
    const window = () => player.pixels(20, 44, 40, 40);
    const still = await window();
    await player.play(death, { rest: 60 });
    for (let frame = 0; frame < 5; frame++) {
      await player.wait(1000 / 60);
      const underTheLedge = await player.pixels(140, 176, 15, 4);
      assert.ok(
        underTheLedge.every((byte, n) => n % 4 > 0 || byte < 200),
        "the shake shows a hidden pit's flames",
      );
    }
    outcomes.push({
      shook: `${await window()}` !== `${still}`,
      sounded: await player.page.evaluate(() => globalThis.notes > 0),
    });
  }
  assert.deepEqual(outcomes, [
    { shook: true, sounded: true },
    { shook: false, sounded: false },
  ]);
});

for (const [name, options, times] of [
  ["a phone", { viewport: PHONE, ...TOUCH }, 3],
  ["a phone held sideways", { viewport: { width: 740, height: 360 }, ...TOUCH }, 4],
  ["a phone with few pixels", { viewport: { width: 332, height: 640 }, ...TOUCH, deviceScaleFactor: 1.5 }, 1.5],
  ["a desktop", { viewport: { width: 1280, height: 800 } }, 3],
]) {
  test(`on ${name} the room is crisp, in view with its controls, and accessible`, async (t) => {
    const player = await newPlayer(t, site, options);
    const { page } = player;
    await assertAccessible(page, "playing");
    assert.equal(
      Math.round((await page.locator("canvas").boundingBox()).width * (options.deviceScaleFactor ?? 1)),
      320 * times,
    );
    const { y, height } = await page.locator("#cabinet").boundingBox();
    assert.ok(y >= 0 && y + height <= options.viewport.height, `${y} + ${height}`);
    await player.play(death);
    await player.play(clear);
    await sees(page, "got out.");
    await assertAccessible(page, "cleared");
    await page.getByRole("button", { name: "Past days" }).click();
    await page.getByRole("button", { name: "How to play" }).click();
    await assertAccessible(page, "help");
  });
}

test("the page with its wasm is at most 80 KB gzipped", async (t) => {
  const sizes = await weigh(t, site, "/devil");
  assert.ok(Object.keys(sizes).some((address) => address.endsWith("devil_bg.wasm")));
  assert.ok(sizes.total <= 80_000, JSON.stringify(sizes));
});

const players = async () => (await site.sql("SELECT players, deaths FROM devil_days")).at(0);

test("a clear made offline is sent once, by whichever pages are open when the network returns", async (t) => {
  const player = await newPlayer(t, site);
  const others = [await openTab(player.context, "/sudoku"), await openTab(player.context, "/shot")];
  await player.page.bringToFront();
  await player.context.setOffline(true);
  await player.play(death);
  await player.play(clear);
  await player.page.close();
  const elsewhere = await visit(t, site, "/answers");
  await storeGames(elsewhere, await storedGames(others[0]));

  await Promise.all([player.context.setOffline(false), elsewhere.reload()]);
  for (const page of [...others, elsewhere]) {
    await until(async () => !(await storedGames(page)).devil[date].outbox, "an empty outbox");
  }
  await serverHas(1, 1);
});

test("deaths are reported on leaving, after tab switches and under the service worker", async (t) => {
  const player = await newPlayer(t, site, { hertz: 30 });
  await keptOffline(player.page);
  await player.reload();
  for (const deaths of [1, 2, 3]) {
    await player.play(death);
    await switchTabs(player);
    await serverHas(deaths, 0);
  }
  await player.play(death);
  await player.page.getByRole("link", { name: "Sudoku" }).first().click();
  await serverHas(4, 0);
});

test("a key reset in mid-game leaves one player with every death", async (t) => {
  const player = await newPlayer(t, site, { hertz: 30 });
  await player.play(death);
  await serverHas(1, 0);
  await site.setVars({ SIGNING_KEYS: `k2:${"A".repeat(43)}` });
  await player.play(death);
  await player.play(clear);
  await serverHas(2, 1);
  assert.deepEqual(await players(), { players: 1, deaths: 2 });
});

test("the keys go back to the game after Help, and after a date is chosen", async (t) => {
  const player = await newPlayer(t, site);
  await player.page.getByRole("button", { name: "How to play" }).click();
  await player.page.keyboard.press("Escape");
  await player.page.locator("canvas:focus").waitFor();
  await player.page.getByRole("button", { name: "Past days" }).click();
  await player.page.getByLabel("Day to practise").fill(date);
  await player.wait(100);
  await player.play(clear);
  await sees(player.page, "Not a scratch");
});

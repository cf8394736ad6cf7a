import assert from "node:assert/strict";
import { test } from "node:test";
import { digitsIn } from "../web/cells.js";
import { Moves } from "../web/moves.js";
import {
  assertAccessible,
  assertOnScreen,
  keptOffline,
  newDevice,
  openTab,
  sees,
  visit,
  weigh,
} from "#tests/support/browser.js";
import { site } from "#tests/support/own-site.js";
import { storeGames } from "#tests/support/price-page.js";
import { NOON, TODAY, day, startSite } from "#tests/support/site.js";
import * as engine from "./engine.js";

const DAILY = engine.board(engine.dailyCode(TODAY));
/** Its first two cells are empty, and it needs wings as well as simpler eliminations. */
const EXPERT = engine.board("X000-0000");
const blanks = ({ givens }) => [...givens].flatMap((digit, cell) => (digit === "0" ? cell : []));

const cell = (page, index) => page.locator("#grid td").nth(index);
const label = (page, index) => cell(page, index).getAttribute("aria-label");
const boardOn = (page) =>
  page.$$eval("#grid td", (cells) => cells.map((td) => td.querySelector("b")?.textContent ?? 0).join(""));
const ready = (page) =>
  page
    .locator("#sudoku[aria-busy=false]")
    .waitFor()
    .then(() => page);
const play = async (t, path, options) => ready(await visit(t, site, path, options));
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

async function type(page, index, ...keys) {
  await cell(page, index).focus();
  for (const key of keys) await page.keyboard.press(key);
}

async function fillIn(page, board, cells = blanks(board)) {
  for (const index of cells) await type(page, index, board.solution[index]);
}

/** Visits once, on a site of its own that is then shut down, so that not even the service worker can reach it. */
async function offlineDevice(t) {
  const own = await startSite();
  const device = await newDevice(t, own, { deviceTime: NOON });
  const first = await ready(await openTab(device, "/sudoku"));
  await keptOffline(first);
  await first.close();
  await own.close();
  await device.setOffline(true);
  return device;
}

test("offline, a shared link opens its board and the hints finish it", async (t) => {
  const page = await ready(await openTab(await offlineDevice(t), "/sudoku/xooo-oooo"));
  assert.equal(await boardOn(page), EXPERT.givens);
  const taught = new Set();
  while (await page.locator("#pad").isVisible()) {
    await page.keyboard.press("h");
    await page.locator(".advised .target").first().waitFor();
    taught.add(await page.textContent("#hint-title"));
    await page.keyboard.press("Enter");
  }
  assert.equal(await boardOn(page), EXPERT.solution);
  assert.ok(taught.has("XY-wing") && taught.has("Pointing") && !taught.has("A free digit"), [...taught].join());
  await sees(page, /Solved in .* with \d+ hints/);
});

test("offline, the daily follows the device's UTC date, and new boards can be dealt", async (t) => {
  const device = await offlineDevice(t);
  await device.clock.setSystemTime(`${day(2)}T00:30:00Z`);
  const page = await ready(await openTab(device, "/sudoku"));
  assert.equal(await boardOn(page), engine.board(engine.dailyCode(day(2))).givens);
  await press(page, "More boards");
  await page.getByRole("button", { name: /^Hard/ }).click();
  await page.waitForURL(/\/sudoku\/H\w{3}-\w{4}$/);
  assert.equal(await boardOn(page), engine.board(page.url().slice(-9)).givens);
});

test("notes alone, the time and the undo history survive a reload", async (t) => {
  const page = await play(t, "/sudoku", { deviceTime: "2020-01-01T00:00:00Z" });
  assert.equal(await boardOn(page), DAILY.givens, "the server's day, not the device's");
  const [first] = blanks(DAILY);
  await type(page, first, "n", "4", "7", "9", "Control+z");
  await page.clock.fastForward("10:00");
  await ready(await page.reload().then(() => page));
  assert.match(await label(page, first), /empty, notes 4 7$/);
  assert.match(await page.textContent("#timer"), /^10:\d\d$/);
  await press(page, "Redo");
  assert.match(await label(page, first), /notes 4 7 9$/);
});

test("pausing hides the board, stops the timer and takes no digits, even across a reload", async (t) => {
  const page = await play(t, "/sudoku", { deviceTime: NOON });
  await type(page, blanks(DAILY)[0], "p", "5");
  const stopped = await page.textContent("#timer");
  await page.clock.fastForward("05:00");
  await ready(await page.reload().then(() => page));
  assert.deepEqual([await page.textContent("#timer"), await cell(page, 0).isVisible()], [stopped, false]);
  await page.click("#resume");
  assert.equal(await boardOn(page), DAILY.givens);
});

test("by touch: a digit tidies its peers' notes, lights its twins, and shows its conflicts", async (t) => {
  const page = await play(t, `/sudoku/${EXPERT.code}`, { hasTouch: true });
  const [first, second] = blanks(EXPERT);
  const given = [...EXPERT.givens].findIndex((digit) => digit !== "0");
  const digit = EXPERT.givens[given];
  const tap = async (...targets) => {
    for (const target of targets) await (typeof target === "number" ? cell(page, target) : page.locator(target)).tap();
  };
  await tap(second, "#notes", `#key-${digit}`, "#notes", first, `#key-${digit}`);
  assert.match(await label(page, second), /empty$/);
  assert.match(await label(page, first), /conflict$/);
  assert.match(await label(page, given), /given, conflict$/);
  assert.equal(await page.locator(".same").count(), EXPERT.givens.split(digit).length);
  await tap("#undo", given, "#erase", "#key-1");
  assert.match(await label(page, second), new RegExp(`notes ${digit}$`));
  assert.equal(await boardOn(page), EXPERT.givens);
});

test("a hint points out a wrong digit, then a true note crossed out, before any technique", async (t) => {
  const page = await play(t, "/sudoku");
  const [first, second] = blanks(DAILY);
  await type(page, first, "a", `Shift+Digit${DAILY.solution[first]}`);
  await type(page, second, `${(DAILY.solution[second] % 9) + 1}`);
  for (const title of ["A wrong digit", "A missing note", /single|Last cell/]) {
    await press(page, "Hint");
    await page.locator(".advised #hint-title", { hasText: title }).waitFor();
    await page.click("#follow");
  }
  assert.match(await label(page, first), new RegExp(`: .*${DAILY.solution[first]}`));
});

test("the daily counts once, in every tab, and shares its level and time", async (t) => {
  const device = await newDevice(t, site, { permissions: ["clipboard-read", "clipboard-write"] });
  const other = await ready(await openTab(device, `/sudoku/${DAILY.code}`));
  const page = await ready(await openTab(device, "/sudoku"));
  const last = blanks(DAILY).at(-1);
  await fillIn(page, DAILY, blanks(DAILY).slice(0, -1));
  await type(page, last, `${(DAILY.solution[last] % 9) + 1}`);
  await sees(page, "something is wrong");
  await type(page, last, DAILY.solution[last]);
  await press(page, "Copy result");
  await sees(page, "Copied");
  const shared = new RegExp(
    `^Sudoku · ${TODAY} UTC\nNormal in \\d+:\\d\\d, no hints\n${site.url}/sudoku/${DAILY.code}$`,
  );
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), shared);
  await sees(other, await page.textContent("#verdict"));
  await press(other, "Statistics");
  assert.deepEqual(await other.locator(".tiles dd").allTextContents(), ["1", "1", "1", "1"]);
  await assertAccessible(page, "solved");
});

test("a daily begun before midnight counts for its own day", async (t) => {
  const page = await play(t, "/sudoku", { deviceTime: NOON });
  await fillIn(page, DAILY, blanks(DAILY).slice(0, 1));
  await page.clock.fastForward("12:01:00");
  await sees(page, "A new day has begun");
  await fillIn(page, DAILY, blanks(DAILY).slice(1));
  await press(page, "Play the new day");
  await sees(page, "16 Oct");
  assert.equal(await boardOn(page), engine.board(engine.dailyCode(day(1))).givens);
  const history = JSON.parse(await page.evaluate(() => localStorage["rollover.history"]));
  assert.equal(history.games.sudoku[TODAY].status, "won");
});

test("a typed code plays or says what is wrong with it, and the board left behind can be carried on", async (t) => {
  const page = await play(t, "/sudoku/N4F7");
  await sees(page, "cut short or mistyped");
  await fillIn(page, DAILY, blanks(DAILY).slice(0, 1));
  const begun = await boardOn(page);
  await press(page, "More boards");
  await page.fill("#typed-code", "A4F7 K2QX");
  await press(page, "Play");
  await sees(page, "starts with its level");
  await page.fill("#typed-code", "x ooo oooo");
  await press(page, "Play");
  await page.waitForURL("/sudoku/X000-0000");
  await press(page, "More boards");
  await page.getByRole("button", { name: `Normal 15 Oct 2026 · 1 of ${blanks(DAILY).length} filled` }).click();
  await page.waitForURL("/sudoku");
  assert.equal(await boardOn(page), begun);
});

test("a damaged saved board, or storage that throws, still gives a playable game", async (t) => {
  const [first] = blanks(DAILY);
  const given = [...DAILY.givens].findIndex((digit) => digit !== "0");
  const saves = [
    7,
    { done: [[[first, 15]]], undone: [] },
    { done: [[[given, 1]]], undone: [] },
    { done: [null], undone: [[]] },
  ];
  const plant = (data) => {
    const games = { sudoku: { [TODAY]: { status: "playing", at: 1, step: 3, data } } };
    return `() => (Storage.prototype.getItem = () => ${JSON.stringify(JSON.stringify({ version: 1, games }))})`;
  };
  for (const before of [...saves.map(plant), "() => (Storage.prototype.setItem = () => { throw new Error(); })"]) {
    const page = await play(t, "/sudoku", { before });
    assert.equal(await boardOn(page), DAILY.givens);
    await type(page, first, "5");
    assert.equal((await boardOn(page))[first], "5");
  }
});

test("the grid is one tab stop, and arrow keys move around it", async (t) => {
  const page = await play(t, "/sudoku");
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel);
  await page.focus("#pause");
  for (const [key, expected] of [
    ["Tab", "Row 1, column 1"],
    ["ArrowUp", "Row 9, column 1"],
    ["End", "Row 9, column 9"],
    ["Tab", "1, "],
  ]) {
    await page.keyboard.press(key);
    assert.ok((await focused()).startsWith(expected), `${key}: ${await focused()}`);
  }
});

test("a hint draws the candidates that it speaks of, for a player who rubs notes out by hand", async (t) => {
  const board = engine.board("H000-0001");
  const moves = new Moves(board);
  board.automatic = true;
  const all = board.notes();
  board.automatic = false;
  const toggle = (cell, mask) => digitsIn(mask).forEach((digit) => moves.make(() => board.write(cell, digit, true)));
  all.forEach((mask, cell) => toggle(cell, mask));
  let [hint, rubbedOut] = [board.hint(), 0];
  for (; !(rubbedOut && hint.kind === "NakedPair"); hint = board.hint()) {
    if (hint.verb === "place") moves.make(() => board.followHint());
    else for (const cell of hint.targets) rubbedOut += (toggle(cell, hint.digits & board.notes()[cell]), 1);
  }
  const page = await play(t, "/sudoku");
  await storeGames(page, {
    "sudoku:codes": { [board.code]: { status: "playing", at: 1, step: 1, data: { ...moves } } },
  });
  await page.goto(`/sudoku/${board.code}`);
  await ready(page);
  await press(page, "Hint");
  await sees(page, "can hold only");
  const notes = digitsIn(hint.patternDigits).join(" ");
  for (const index of hint.pattern) assert.match(await label(page, index), new RegExp(`notes ${notes}$`));
});

test("the number pad with Shift makes a note, a Cyrillic layout has its keys, and a new level takes them", async (t) => {
  const page = await play(t, "/sudoku");
  await press(page, "More boards");
  await page.getByRole("button", { name: /^Easy/ }).click();
  await page.keyboard.press("a");
  assert.equal(await page.getAttribute("#automatic", "aria-pressed"), "true");
  await page.keyboard.press("a");

  const [first] = blanks(engine.board(page.url().slice(-9)));
  const send = (event) => cell(page, first).dispatchEvent("keydown", event);
  await cell(page, first).focus();
  await send({ key: "Home", code: "Numpad7", modifierNumLock: true });
  await send({ key: "4", code: "Numpad4", shiftKey: true });
  assert.match(await label(page, first), /notes 4 7$/);
  await send({ key: "я", code: "KeyZ", ctrlKey: true });
  await send({ key: "т", code: "KeyN" });
  await send({ key: "2", code: "Digit2" });
  assert.match(await label(page, first), /notes 2 7$/);
});

test("a double tap neither follows a hint unread nor replaces a result", async (t) => {
  const page = await play(t, "/sudoku", { viewport: { width: 375, height: 553 } });
  await page.dblclick("#hint");
  assert.equal(await boardOn(page), DAILY.givens);
  await page.keyboard.press("Escape");
  const last = blanks(DAILY).at(-1);
  await fillIn(page, DAILY, blanks(DAILY).slice(0, -1));
  await cell(page, last).focus();
  // Whatever the layout, the second tap lands on the button that deals another board.
  await page.evaluate((key) => {
    for (const id of [key, "again"]) {
      document
        .getElementById(id)
        .dispatchEvent(new MouseEvent("click", { detail: 1, bubbles: true, cancelable: true }));
    }
  }, `key-${DAILY.solution[last]}`);
  assert.equal(await boardOn(page), DAILY.solution);
});

for (const viewport of [
  { width: 844, height: 340 },
  { width: 375, height: 553 },
]) {
  test(`at ${viewport.width} by ${viewport.height}, every hint fits beside its board`, async (t) => {
    const page = await play(t, `/sudoku/${EXPERT.code}`, { viewport });
    while (await page.locator("#pad").isVisible()) {
      await page.keyboard.press("h");
      for (const part of ["#grid", "#advice"]) await assertOnScreen(page.locator(part));
      await page.keyboard.press("h");
    }
  });
}

test("Carry on lists every unfinished board", async (t) => {
  const page = await play(t, "/sudoku");
  const entry = (code) => [code, { status: "playing", at: 1, step: 1, data: { code, level: "Quick" } }];
  await storeGames(page, { "sudoku:codes": Object.fromEntries([..."123456789"].map((n) => entry(`Q000-000${n}`))) });
  await press(page, "More boards");
  assert.equal(await page.getByRole("button", { name: /0 of 41 filled/ }).count(), 9);
});

test("paper gets the clues and the code, and nothing else", async (t) => {
  const page = await play(t, "/sudoku");
  await type(page, blanks(DAILY)[0], "5", "a", "p");
  await page.emulateMedia({ media: "print" });
  const printed = (await page.locator("main").innerText()).replace(/\s/g, "");
  assert.equal(printed, `${DAILY.givens.replaceAll("0", "")}Normal·${DAILY.code}·${site.url}/sudoku/${DAILY.code}`);
});

test("no state has an accessibility violation, at 320 px", async (t) => {
  const page = await play(t, `/sudoku/${EXPERT.code}`, { viewport: { width: 320, height: 568 } });
  await type(page, blanks(EXPERT)[0], "a", EXPERT.givens.match(/[1-9]/)[0], "n");
  await assertAccessible(page, "playing");
  await page.keyboard.press("h");
  await sees(page, "A wrong digit");
  await assertAccessible(page, "hint");
  await page.keyboard.press("p");
  await assertAccessible(page, "paused");
  for (const name of ["More boards", "Send", "How to play", "Statistics"]) {
    await press(page, name);
    await assertAccessible(page, name);
    await page.keyboard.press("Escape");
  }
});

test("the page with its wasm weighs at most 90 KB gzipped", async (t) => {
  const sizes = await weigh(t, site, "/sudoku");
  assert.ok(Object.keys(sizes).some((address) => address.endsWith(".wasm")));
  assert.ok(sizes.total <= 90_000, JSON.stringify(sizes));
});

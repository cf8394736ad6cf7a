import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible, keptOffline, press, sees, storedGames, visit, weigh } from "#tests/support/browser.js";
import { site } from "#tests/support/own-site.js";
import { recipeOn } from "./recipes.js";
import { TODAY } from "#tests/support/site.js";

const VECTORS = JSON.parse(readFileSync("games/dial-in/tests/recipes.json", "utf8")).recipes;
const FIELDS = ["dose", "yield", "time"];
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const miss = (time) => ({ dose: 10, yield: 90, time });

const rows = (page) => page.locator("#log tr:not(.blank)");
const dials = (page) => Promise.all(FIELDS.map((field) => page.inputValue(`#${field}`)));

async function send(page, recipe) {
  await page.locator("#edition:not(:text('Warming'))").waitFor();
  for (const field of FIELDS) await page.fill(`#${field}`, `${recipe[field]}`);
  await page.keyboard.press("Enter");
}

async function pull(page, ...recipes) {
  for (const recipe of recipes) {
    await page.locator("#edition:not(:text('Warming'))").waitFor();
    const before = await rows(page).count();
    await send(page, recipe);
    await rows(page).nth(before).waitFor();
  }
}

test("the daily game is played to a win, through a reload, and shares only squares", async (t) => {
  const recipe = await recipeOn(site, TODAY);
  const near = { ...recipe, dose: recipe.dose - 1, yield: 90 };
  const page = await visit(t, site, "/dial-in", CLIPBOARD);
  await sees(page, "No. 1 · 15 Oct 2026");
  await assertAccessible(page, "fresh");
  await pull(page, near);
  await sees(page, "Like dishwater. The ratio needs to be much lower.");
  assert.deepEqual((await rows(page).locator("td").allTextContents()).slice(0, 3), [
    `${near.dose} g, close, go higher`,
    "90 g, far, go lower",
    `${near.time} s, exact`,
  ]);

  await page.reload();
  await sees(page, "5 tries left");
  assert.deepEqual(
    await dials(page),
    FIELDS.map((field) => `${near[field]}`),
  );
  await assertAccessible(page, "playing");
  await pull(page, recipe);
  await sees(page, "Dialled in with two shots!");
  await sees(page, "You are the first to finish");
  await assertAccessible(page, "won");
  await press(page, "Copy result");
  await sees(page, "Copied");
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(shared, `Daily Dial-In #1 · ${TODAY} UTC\n2/6\n🟨⬛🟩\n🟩🟩🟩\n${site.url}/dial-in`);

  await press(page, "Statistics");
  assert.deepEqual(await page.locator(".tiles dd").allTextContents(), ["1", "100%", "1", "1"]);
});

test("a loss shows the recipe, on the narrowest screen", async (t) => {
  const recipe = await recipeOn(site, TODAY);
  const page = await visit(t, site, "/dial-in", { viewport: { width: 320, height: 568 } });
  await pull(page, ...[10, 11, 12, 13, 14, 15].map(miss));
  await sees(page, "Out of beans.");
  await sees(page, `${recipe.dose} g · ${recipe.yield} g · ${recipe.time} s`);
  await assertAccessible(page, "lost");
  await press(page, "How to play");
  await assertAccessible(page, "help");
});

for (const path of ["/dial-in", "/dial-in?practice"]) {
  test(`at ${path} the buttons turn the dials, and a bad or repeated guess costs no try`, async (t) => {
    const page = await visit(t, site, path);
    await pull(page, miss(59));
    for (const name of ["Less dose", "Less yield", "More time", "More time"]) await press(page, name);
    assert.deepEqual(await dials(page), ["10", "89", "60"]);
    await sees(page, "Ratio 1:8.90");

    await send(page, { ...miss(30), dose: 18.5 });
    await sees(page, "The dose must be a whole number of grams from 10 to 30.");
    await send(page, miss(""));
    await sees(page, "The time must be a whole number of seconds from 10 to 60.");
    await send(page, miss(59));
    await sees(page, "You already tried that.");
    await sees(page, "5 tries left");
  });
}

test("practice works offline after one visit to the daily page, and leaves the streak alone", async (t) => {
  const page = await visit(t, site, "/dial-in");
  await keptOffline(page);
  await page.context().setOffline(true);
  await site.stopped(async () => {
    await page.reload();
    await sees(page, "The game cannot be reached");
    await sees(page, "Practice is open");
    await assertAccessible(page, "offline");
    await page.getByRole("link", { name: "Practice" }).click();
    await pull(page, miss(10));
    await page.reload();
    await sees(page, "5 tries left");
    await pull(page, ...[11, 12, 13, 14, 15].map(miss));
    await sees(page, "Out of beans.");
    await press(page, "Next recipe");
    await sees(page, "6 tries left");
  });
  assert.deepEqual(await dials(page), ["18", "36", "28"]);
  assert.deepEqual(Object.keys(await storedGames(page)), ["dial-in-practice"]);
});

test("a practice link deals the published recipe of its date, and a broken one deals another", async (t) => {
  const page = await visit(t, site, "/dial-in?practice=2026-02-30");
  await sees(page, "That link names no recipe");
  for (const { date, ...recipe } of VECTORS.slice(0, 6)) {
    await page.goto(`/dial-in?practice=${date}`);
    await pull(page, recipe);
    await sees(page, "First shot. What a palate!");
  }
  await assertAccessible(page, "practice");
});

test("a damaged practice game starts again", async (t) => {
  const page = await visit(t, site, "/dial-in?practice=2026-10-15");
  await pull(page, miss(10));
  await page.evaluate(() =>
    localStorage.setItem("rollover.history", localStorage.getItem("rollover.history").replace(" 90 ", " x ")),
  );
  await page.reload();
  await sees(page, "could not be continued");
  await sees(page, "6 tries left");
});

test("the page, with its wasm, is at most 60 KB", async (t) => {
  const sizes = await weigh(t, site, "/dial-in?practice");
  assert.ok(Object.keys(sizes).some((path) => path.endsWith("dial-in_bg.wasm")));
  assert.ok(sizes.total <= 60_000, JSON.stringify(sizes));
  t.diagnostic(`${sizes.total} bytes`);
});

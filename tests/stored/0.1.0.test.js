// What version 0.1.0 stored must open whole. Its samples are one small site and one player's history, from 2026-10-27.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inRoot } from "../../scripts/build/files.mjs";
import { openSite, succeeds } from "../operator/support.js";
import { sees, visit } from "../support/browser.js";
import { figures } from "../support/price-page.js";
import { restoredSite } from "../support/restored-site.js";

const FOLDER = "tests/stored/0.1.0";
const NOW = "2026-10-27T18:00:00.000Z";
const HISTORY = readFileSync(inRoot(FOLDER, "history.json"), "utf8");

const PUZZLES = [
  ["2026-10-24", "Rye loaf", "750 g", "EUR", 420, ["rye lofe 750 g"], false, "dc480a91"],
  ["2026-10-25", '=Smoked "paprika", sweet', "75 g", "USD", 315, [], false, undefined],
  ["2026-10-26", "Crème fraîche", "200 ml", "USD", 235, [], false, undefined],
  ["2026-10-27", "Aged gouda wedge", "12 oz", "USD", 1149, [], false, "18a12e86"],
  ["2026-10-28", "Recalled lamp", null, "USD", 1800, [], true, undefined],
  ["2026-10-29", '=Smoked "paprika", sweet', "75 g", "USD", 315, [], false, undefined],
  ["2026-12-26", "Oak dining table", null, "USD", 129_900, [], false, undefined],
];

async function assertWholeBank(site) {
  const { puzzles } = (await site.admin("GET", "puzzles")).body;
  const facts = ({ date, name, package: size, currency, priceCents, formerKeys, withdrawn, photo }) => [
    date,
    name,
    size,
    currency,
    priceCents,
    formerKeys,
    withdrawn,
    photo?.digest.slice(0, 8),
  ];
  assert.deepEqual(puzzles.map(facts), PUZZLES);
  assert.equal(puzzles.at(-1).source, "https://example.com/table.jpg");

  const { status, puzzle } = await site.play(["11.49"]);
  assert.deepEqual([status, puzzle.id], ["won", 4]);
  const photo = readFileSync(inRoot(FOLDER, "bank-photos/18a12e8637b8beec22b8.png"));
  assert.deepEqual((await site.fetch(puzzle.image.url)).bytes, photo);
  assert.deepEqual((await site.fetch("/api/archive")).body.ranges, [
    [1, 1],
    [3, 3],
  ]);
}

test("the database and the bucket open whole", async (t) => {
  const site = await restoredSite(t, FOLDER, NOW);
  await assertWholeBank(site);
  assert.match((await site.fetch("/answers/1")).text, /€4\.20/);
  assert.deepEqual((await site.fetch("/api/daily/stats?date=2026-10-26")).body.distribution, [0, 1, 0, 0, 0, 0]);

  const { games } = JSON.parse(HISTORY);
  for (const [game, api] of [
    ["price", "daily"],
    ["dial-in", "dial-in"],
  ]) {
    const { token, answer } = games[game]["2026-10-27"].data;
    assert.deepEqual((await site.post(`/api/${api}/resume`, { token })).body.answer, answer);
    const { recorded, stats } = (await site.post(`/api/${api}/result`, { token })).body;
    assert.deepEqual([recorded, stats.won], [false, 1], game);
  }
  const { players, clears, marks } = (await site.fetch("/api/devil/day/2026-10-27")).body;
  assert.deepEqual([players, clears, marks], [1, 1, [[68, 143]]]);
});

test("the bank export opens whole", async (t) => {
  const site = await openSite(t, { now: NOW });
  await succeeds(site.rollover("bank", "import", inRoot(FOLDER, "bank.csv"), "--first-date", "2026-10-24"));
  await assertWholeBank(site);
});

test("the history opens whole, as a saved file and as the browser's own storage", async (t) => {
  const site = await restoredSite(t, FOLDER, NOW);
  const fromFile = await visit(t, site, "/", { deviceTime: NOW });
  await fromFile.getByRole("button", { name: "Statistics" }).click();
  await fromFile.locator("#file").setInputFiles(inRoot(FOLDER, "history.json"));
  await fromFile.getByRole("button", { name: /^Add \d+ games/ }).click();
  await sees(fromFile, /Added \d+ games/);
  const origins = [{ origin: site.url, localStorage: [{ name: "rollover.history", value: HISTORY }] }];
  const fromStorage = await visit(t, site, "/", { deviceTime: NOW, storageState: { cookies: [], origins } });

  for (const page of [fromFile, fromStorage]) {
    for (const [path, shown, played, streak] of [
      ["/", "Got it in three", "2", "2"],
      ["/unlimited", "What does it cost?", "1", "0"],
      ["/dial-in", "Dialled in with two shots", "1", "1"],
      ["/shot", "424 out of 500", "1", "1"],
      ["/sudoku", "Solved in 0:03 with 1 hint", "1", "1"],
      ["/devil", "You got out: 1 death · 4.6s", "1", "1"],
    ]) {
      await page.goto(path);
      await sees(page, shown);
      const { Played, Streak } = await figures(page);
      assert.deepEqual([Played, Streak], [played, streak], path);
    }
    await page.goto("/sudoku/N4F7-K2QX");
    await page.locator("#grid td:not(.given) b", { hasText: /\d/ }).waitFor();
  }
});

// What version 0.2.0 stored must open whole. Its samples are one small site and one player's history, from 2027-01-07.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inRoot } from "../../scripts/build/files.mjs";
import { openSite, succeeds } from "../operator/support.js";
import { sees, visit } from "../support/browser.js";
import { restoredSite } from "../support/restored-site.js";

const FOLDER = "tests/stored/0.2.0";
const NOW = "2027-01-07T22:00:00.000Z";

async function assertWholeBank(site) {
  const { puzzles } = (await site.admin("GET", "puzzles")).body;
  assert.deepEqual(
    puzzles.map(({ name, sku, currency, priceCents, wrongPrices, unseen }) => [
      name,
      sku,
      currency,
      priceCents,
      wrongPrices,
      unseen,
    ]),
    [
      ["Rice cooker", "rc-5", "JPY", 13_800, [12_800], false],
      ["Lake house", null, "USD", 125_000_000, [], false],
      ["Copper kettle", null, "USD", 4150, [], false],
      ["Recalled lamp", null, "USD", 1800, [], true],
      ["Date syrup", null, "KWD", 1250, [], false],
    ],
  );
  assert.deepEqual(
    [puzzles[2].extras.photos[1].source, puzzles[3].extras.clues],
    ["https://example.com/lid.jpg", ["Too bright"]],
  );
  const { puzzle, clues, images, note, link } = await site.play(["41.50"]);
  assert.deepEqual(
    [puzzle.id, clues, note, link],
    [3, ["It whistles", "=Made by hand"], "Sold here since 1998.", "https://example.com/kettle"],
  );
  for (const { url } of [puzzle.image, images[0]]) assert.equal((await site.fetch(url)).status, 200);
  const [{ distribution, firstGuesses }] = (await site.admin("GET", "totals")).body.totals;
  assert.deepEqual([distribution, firstGuesses], [[0, 1, 0, 0, 0, 0], { "-28": 1 }]);
}

test("the database and the bucket open whole", async (t) => {
  const site = await restoredSite(t, FOLDER, NOW);
  await assertWholeBank(site);
  assert.match(await succeeds(site.rollover("editors", "list")), /Shop floor: 1 browser signed in/);
  assert.deepEqual(
    (await site.admin("GET", "history")).body.history.map(({ action }) => action),
    ["withdraw", "correct", "import", "import"],
  );
});

for (const backup of ["bank.csv", "backup.zip"]) {
  test(`${backup} opens whole`, async (t) => {
    const site = await openSite(t, { now: NOW });
    await succeeds(site.rollover("bank", "import", inRoot(FOLDER, backup), "--first-date", "2027-01-05"));
    await assertWholeBank(site);
  });
}

test("the history opens whole", async (t) => {
  const site = await restoredSite(t, FOLDER, NOW);
  const localStorage = [{ name: "rollover.history", value: readFileSync(inRoot(FOLDER, "history.json"), "utf8") }];
  const page = await visit(t, site, "/", {
    storageState: { cookies: [], origins: [{ origin: site.url, localStorage }] },
  });
  for (const text of ["Got it in two", "It whistles", "Your first guess was 28% low."]) await sees(page, text);
});

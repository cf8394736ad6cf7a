import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { openSite, schedule, serve, succeeds } from "#tests/operator/support.js";
import { item, load, picture, uploadPhoto } from "#tests/support/bank.js";
import { assertAccessible, press, sees } from "#tests/support/browser.js";
import { TODAY, day } from "#tests/support/site.js";
import { until } from "#tests/support/until.js";
import { answer, goTo, phonePhoto, puzzleOn, signIn, stockedSite, textFile, toasted } from "./support.js";

async function dropIn(page, ...files) {
  await goTo(page, "Import");
  await page.locator("#files").setInputFiles(files);
}

const rowsOf = (page) =>
  page
    .locator("#import-view tbody tr")
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));

async function downloaded(page, site, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  const path = join(site.root, download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

test("headings can be changed, faults stand beside their rows, and the plan shown is the plan applied", async (t) => {
  const site = await stockedSite(t);
  const host = await serve(t, (_, response) => response.end(picture(9)));
  const page = await signIn(t, site);
  const list = (price) =>
    textFile(
      "spring.csv",
      `Product,Our price,Web price,Photo\nTin drum,9.00,8.50,photos\\Drum.JPG\nChess clock,${price},30,${host.url}/clock.png\nOak stool,70,65,\n`,
    );
  await dropIn(page, list("about 35"));
  await sees(page, /could both be the price/);
  assert.doesNotMatch(await page.textContent("#faults"), /--/);
  await page.getByLabel("Price from").selectOption("Our price");
  await sees(page, /Our price: "about 35"/);
  assert.deepEqual(
    (await rowsOf(page)).map((cells) => cells.slice(0, 2)),
    [["3", "Chess clock"]],
  );
  await assertAccessible(page, "faults");

  await dropIn(page, list("35.50"));
  await sees(page, "has not been dropped in");
  await dropIn(page, await phonePhoto("drum.jpg"));
  await sees(page, "Add 3 puzzles.");
  assert.equal(await page.getByLabel("Name from").inputValue(), "Product");
  await assertAccessible(page, "the plan");
  const shown = (await rowsOf(page)).map(([, what]) => what.replace(", •••", ""));
  await press(page, "Apply the plan");
  await toasted(page, "Imported 3 changes.");
  const added = (await site.admin("GET", "puzzles")).body.puzzles.slice(11);
  assert.deepEqual(
    added.map(({ name }) => name),
    shown,
  );
  assert.deepEqual(
    [added.find(({ name }) => name === "Tin drum").photo.width, added.map(({ priceCents }) => priceCents).sort()],
    [400, [3550, 7000, 900]],
  );
  await until(
    async () => (await puzzleOn(site, added.find(({ name }) => name === "Chess clock").date)).photo,
    "the linked photo",
  );

  await page.reload();
  await dropIn(page, list("35.50"));
  await sees(page, "There is nothing to change.");
});

test("3,399 rows import behind a progress bar, with few of them in the page, and a closed tab changes nothing", async (t) => {
  const site = await openSite(t);
  const games = Object.fromEntries(
    Array.from({ length: 3399 }, (_, n) => [`game-${n + 1}`, { name: `Widget no ${n}`, price: `$${n + 1}.25` }]),
  );
  const file = textFile("games.json", JSON.stringify(games));
  const closed = await signIn(t, site);
  const held = Promise.withResolvers();
  await closed.route("**/imports/*/7", () => held.resolve());
  await dropIn(closed, file);
  await sees(closed, "Add 3,399 puzzles.");
  assert.equal((await rowsOf(closed)).length, 50);
  await press(closed, "Apply the plan");
  await answer(closed, "Apply");
  await held.promise;
  assert.equal(await closed.locator("#progress").evaluate((bar) => `${bar.value}/${bar.max}`), "7/15");
  await closed.close();
  assert.deepEqual(await schedule(site), []);

  const page = await signIn(t, site);
  await dropIn(page, file);
  await press(page, "Apply the plan");
  await answer(page, "Apply");
  await toasted(page, "Imported 3,399 changes.");
  assert.equal((await site.play([])).puzzle.name, "Widget no 1121");
  await page.getByLabel("Search the items").fill("widget");
  await sees(page, "3,399 puzzles found.");
  assert.equal(await page.locator(".day").count(), 50);
});

test("a backup is restored whole by the command, and by the page", async (t) => {
  const site = await stockedSite(t);
  const extras = {
    clues: ["=1+1"],
    photos: [{ source: null, photo: await uploadPhoto(site, picture(20)) }],
    note: "Ours",
    link: "https://shop.example/a",
  };
  await load(site, [item(6, { extras })]);
  await site.admin("POST", `puzzles/${day(3)}/withdraw`, {});
  await site.post("/api/daily/result", { token: (await site.play(["4", "6"])).token });
  const page = await signIn(t, site);
  await goTo(page, "Site");
  const path = await downloaded(page, site, "Download a backup");

  const [byCommand, byPage] = [await openSite(t), await openSite(t)];
  await succeeds(byCommand.rollover("bank", "import", path));
  const restoring = await signIn(t, byPage);
  await goTo(restoring, "Import");
  await restoring.locator("#files").setInputFiles(path);
  await sees(restoring, "Restore 1 daily total.");
  await press(restoring, "Apply the plan");
  await answer(restoring, "Apply");
  await toasted(restoring, "Imported");
  const whole = async (one) =>
    JSON.stringify([(await one.admin("GET", "puzzles")).body, (await one.admin("GET", "totals")).body], (key, value) =>
      ["version", "source"].includes(key) ? undefined : value,
    );
  assert.deepEqual([await whole(byCommand), await whole(byPage)], [await whole(site), await whole(site)]);
});

test("the figures are sorted by difficulty, and the page, its CSV and the command agree", async (t) => {
  const site = await openSite(t);
  await load(site, [
    item(-1, { name: "=Easy one", priceCents: 1000 }),
    item(0, { name: "Hard one", priceCents: 1000 }),
  ]);
  const losing = ["5", "1", "2", "3", "4", "6"];
  for (const [offset, games] of [
    [-1, [["10"], ["20", "10"]]],
    [0, [losing, losing, ["5", "7", "10"]]],
  ]) {
    await site.setNow(`${day(offset)}T12:00:00.000Z`);
    for (const guesses of games) await site.post("/api/daily/result", { token: (await site.play(guesses)).token });
  }
  const page = await signIn(t, site);
  await goTo(page, "Figures");
  await sees(page, "3 players so far today.");
  const cells = () =>
    page
      .locator("#figures-view tbody tr")
      .evaluateAll((rows) =>
        rows.map((row) => [...row.cells].map((cell) => cell.firstChild.firstChild?.textContent ?? cell.textContent)),
      );
  assert.deepEqual(await cells(), [
    ["Hard one", "3", "33%", "3.0"],
    ["=Easy one", "2", "100%", "1.5"],
  ]);
  assert.doesNotMatch(await page.textContent("#figures-view"), /\$/);
  await press(page, "Show prices");
  await sees(page, "$10.00, thought to cost $5.10");
  await assertAccessible(page);

  const csv = readFileSync(await downloaded(page, site, "Download as CSV"), "utf8");
  assert.deepEqual(csv.trim().split("\n").slice(1), [
    `${day(-1)},2,1121,'=Easy one,1.000,1.50,10.00,10.00,USD`,
    `${TODAY},3,1122,Hard one,0.333,3.00,10.00,5.10,USD`,
  ]);
  assert.equal(await succeeds(site.rollover("stats", "--csv")), csv);
  assert.match(
    await succeeds(site.rollover("stats")),
    /33% of 3 won in 3.0 guesses {2}Hard one, \$10.00, thought to cost \$5.10\n.*=Easy one/,
  );
});

test("a plan that is no longer the one shown is not applied", async (t) => {
  const site = await stockedSite(t);
  const page = await signIn(t, site);
  await dropIn(page, textFile("one.csv", "name,price\nTin drum,9"));
  await sees(page, "21 Oct 2026");
  await page.locator("#reading [name=currency]").fill("EU");
  await page.keyboard.press("Tab");
  await sees(page, "The currency should be a code");
  await page.locator("#reading [name=currency]").fill("");
  await page.keyboard.press("Tab");
  await sees(page, "21 Oct 2026");
  await load(site, [item(6)]);
  await press(page, "Apply the plan");
  await answer(page, "Show the new plan");
  await sees(page, "22 Oct 2026");
  assert.equal((await schedule(site)).length, 12);
});

test("a list that would bring a withdrawn item back says so first", async (t) => {
  const site = await stockedSite(t);
  await site.admin("POST", `puzzles/${day(2)}/withdraw`, {});
  const page = await signIn(t, site);
  await dropIn(page, textFile("old.csv", `name,price,date\n${item(2).name},700.14,${day(8)}`));
  await press(page, "Apply the plan");
  await sees(page, `was withdrawn, and its row brings it back on ${day(8)}.`);
});

// From the list that a shop has to a played game, and with no price that anyone can know beforehand.
import assert from "node:assert/strict";
import { test } from "node:test";
import { picture } from "../support/bank.js";
import { CRONS, TODAY, day } from "../support/site.js";
import { fails, importing, openSite, rows, schedule, serve, succeeds, widgets, write } from "./support.js";

test("a Shopify export is explained, imported and played, and a renamed product stays itself", async (t) => {
  const site = await openSite(t);
  const asked = [];
  const host = await serve(t, ({ url }, response) => (asked.push(url), response.end(picture())));
  const lines = [
    "Title,URL handle,Status,Option1 name,Option1 value,Price,Compare-at price,Cost per item,Product image URL",
    `Linen Apron,apron,active,Size,S,42.00,55.00,11.00,${host.url}/my pic é.png`,
    `,apron,,,M,44.00,55.00,11.00,${host.url}/b.png`,
    "Secret Teapot,teapot,draft,Title,Default Title,80.00,,20.00,",
    "Wool Rug,rug,active,Title,Default Title,335.00,,90.00,",
  ];
  const output = await succeeds(importing(site, lines, "--currency", "GBP"));
  assert.match(output, /^items\.csv, an export from Shopify, holds 2 items/);
  assert.match(output, /name from "Title", package from "Option1 value", price from "Price", image from "Product im/);
  assert.match(
    output,
    /Currency: GBP, as --currency says[^]*Skipped 1 draft: row 4 \(Secret Teapot\)[^]*1 variant row/,
  );
  await succeeds(site.rollover("photos", "sync"));
  assert.deepEqual(asked, ["/my%20pic%20%C3%A9.png"]);
  const { status, puzzle } = await site.play(["42"]);
  assert.deepEqual([status, puzzle.packageLabel, puzzle.currency, !!puzzle.image], ["won", "S", "GBP", true]);

  await succeeds(importing(site, lines.with(4, "Hall Runner,rug,active,Title,Default Title,199.00,,90.00,"), "--yes"));
  assert.deepEqual(
    (await rows(site)).map((row) => [row.name, row.currency]),
    [
      ["Linen Apron", "GBP"],
      ["Hall Runner", "GBP"],
    ],
  );
  await fails(importing(site, ["name,price", "Lemon,0.45"]), /The bank is in GBP.*--currency GBP/);
});

test("a price column in doubt is asked for once", async (t) => {
  const site = await openSite(t);
  const lines = ["Item,Cost,Our price", "Apron,11.00,42.00"];
  await fails(importing(site, lines), /--column price="Our price"\n.*the headings are "Item", "Cost", "Our price"/);
  await succeeds(site.rollover("bank", "check", "items.csv", "--column", "price=Our price"));
  const output = await succeeds(importing(site, lines));
  assert.match(output, /price from "Our price" \(by --column\)[^]*Currency: USD, the default, as the file names none/);
  assert.deepEqual(await schedule(site), [`${TODAY} Apron 4200`]);
  await succeeds(site.rollover("scan"));
});

test("a link that can give no photo fails the check", async (t) => {
  const site = await openSite(t);
  write(site, "items.csv", "name,price,image\nTea,1,http://shop example/a.jpg\nJam,2,https://example.com/a.pdf");
  await fails(site.rollover("bank", "check", "items.csv"), /row 2, .*not a valid address[^]*row 3, .*not a JPEG/);
});

test("undated rows are shuffled as the dry run showed, differently on each site, and only once", async (t) => {
  const sorted = ["name,price", ...Array.from({ length: 60 }, (_, n) => `Widget no ${n},${n + 100}.50`)].join("\n");
  const orders = [];
  for (const site of [await openSite(t), await openSite(t)]) {
    write(site, "items.csv", sorted);
    const shown = await succeeds(site.rollover("bank", "import", "items.csv", "--dry-run"));
    await succeeds(site.rollover("bank", "import", "items.csv"));
    const dealt = await rows(site);
    assert.deepEqual(
      shown.match(/\S+ {2}Widget no \d+/g),
      dealt.map((row) => `${row.date}  ${row.name}`),
    );
    assert.match(await succeeds(site.rollover("bank", "import", "items.csv")), /Nothing to change/);
    orders.push(dealt.map((row) => row.price_cents));
  }
  assert.notDeepEqual(orders[0], orders[1]);
  assert.notDeepEqual(orders[0], orders[0].toSorted());
});

test("a published item does not come back under another spelling, but may at another price", async (t) => {
  const site = await openSite(t);
  write(site, "grits.png", picture());
  const list = ["name,package,price,image", "Crème,,3.00,", "Stone-ground grits,2 lb,6.49,grits.png"];
  await succeeds(importing(site, [...list, "Corn meal,2 lb,6.49,"]));
  await site.setNow(`${day(2)}T00:30:00.000Z`);
  await site.cron(CRONS.publish);
  const before = await schedule(site);

  const respelt = [...list, "Stone ground grits,2 lbs,6.49,grits.png"].map((line) => line.normalize("NFD"));
  assert.match(await succeeds(importing(site, respelt)), /row 4, .*already published[^]*Already played.*2 rows/);
  await fails(site.rollover("bank", "correct", "today", "--name", "Stone-ground grits"), /already published/);
  assert.deepEqual(await schedule(site), before);

  await succeeds(importing(site, ["name,price", "Crème,3.40"]));
  assert.deepEqual(await schedule(site), [...before, `${day(3)} Crème 340`]);
  assert.match((await site.fetch("/answers/1122")).text, /\$3\.00/);
});

test("a likely repeat keeps the earlier answer back until it is over too", async (t) => {
  const site = await openSite(t);
  await succeeds(importing(site, ["name,package,price", "Grits,2 lb,6.49", "Grits,2 lbs,6.49"]));
  for (const [offset, status] of [
    [1, 404],
    [2, 200],
  ]) {
    await site.setNow(`${day(offset)}T00:30:00.000Z`);
    await site.cron(CRONS.publish);
    assert.equal((await site.fetch("/answers/1122")).status, status);
  }
});

test("the demo's item of the day is never on an answer page", async (t) => {
  const site = await openSite(t);
  await succeeds(site.rollover("bank", "demo"));
  for (const offset of [40, 85, 86, 87, 130, 260, 700]) {
    await site.setNow(`${day(offset)}T00:30:00.000Z`);
    await site.cron(CRONS.catchUp);
    const { puzzle } = (await site.fetch("/api/daily")).body;
    const earlier = await site.sql("SELECT date FROM puzzles WHERE name = ? AND date < ?", puzzle.name, day(offset));
    assert.equal(earlier.length > 0, offset >= 86);
    for (const { date } of earlier) {
      const id = puzzle.id - (Date.parse(puzzle.gameDate) - Date.parse(date)) / 86_400_000;
      assert.equal((await site.fetch(`/answers/${id}`)).status, 404);
    }
    assert.ok((await site.fetch("/api/archive")).body.ranges.length > 0);
  }
});

test("a report about many rows stays short, unless it is asked not to", async (t) => {
  const site = await openSite(t);
  await succeeds(importing(site, ["name,price", ...widgets(2200)]));
  const lines = async (...flags) =>
    (await succeeds(importing(site, ["name,price", "Tea,1"], "--dry-run", ...flags))).split("\n");
  assert.ok((await lines()).length < 25);
  assert.ok((await lines("--verbose")).length > 2200);
  const { stderr } = await importing(site, ["name,price", ...widgets(49_000, "free")]);
  assert.match(stderr, /^(.*\n){6} {2}and 48995 more like row 2.*\nAdd --verbose to see them all\.\n$/);
});

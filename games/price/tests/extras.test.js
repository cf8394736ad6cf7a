// Clues, further photos, the story, and the first guess as a score.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fails, importing, openSite, serve, succeeds, write } from "#tests/operator/support.js";
import { item, load, picture, uploadPhoto } from "#tests/support/bank.js";
import { assertAccessible, press, sees, visit } from "#tests/support/browser.js";
import { guess, storeGames } from "#tests/support/price-page.js";
import { CRONS, TODAY, day, refusal } from "#tests/support/site.js";

const CLUES = ["Grown in the dark", "<b>Brown</b> caps", "Sold loose"];
const extrasOf = async (site) => (await site.admin("GET", "puzzles")).body.puzzles.map(({ extras }) => extras);
const report = async (site, guesses) =>
  (await site.post("/api/daily/result", { token: (await site.play(guesses)).token })).body.stats;

async function siteWithExtras(t) {
  const site = await openSite(t);
  const [photo, ...further] = [
    await uploadPhoto(site, picture(1)),
    await uploadPhoto(site, picture(2)),
    await uploadPhoto(site, picture(3)),
  ];
  const extras = {
    clues: CLUES,
    photos: further.map((photo) => ({ source: null, photo })),
    note: "From <i>our</i> cellar",
    link: "https://shop.example/m?a=1&b=2",
  };
  await load(site, [item(0, { photo, extras }), item(1, { extras })]);
  return { site, versions: further.map(({ version }) => version) };
}

test("each miss reveals one clue and one photo, the end reveals all, and nothing comes sooner", async (t) => {
  const { site, versions } = await siteWithExtras(t);
  const secrets = [CLUES[0], versions[0], CLUES[1], versions[1], CLUES[2], "cellar", "shop.example"];
  const revealed = (text) => secrets.filter((secret) => text.includes(secret)).length;
  const games = [];
  for (const guesses of [[], ["1"], ["1", "2"], ["1", "2", "3", "4"], ["6"]]) games.push(await site.play(guesses));
  assert.deepEqual(
    games.map((game) => revealed(JSON.stringify(game) + atob(game.token.split(".")[2].replace(/[-_]/g, "A")))),
    [0, 2, 4, 5, 7],
  );
  for (const path of ["/api/daily", "/", "/answers/1122", "/feed.xml"])
    assert.equal(revealed((await site.fetch(path)).text), 0, path);
  assert.deepEqual((await site.post("/api/daily/resume", { token: games[2].token })).body, games[2]);
  assert.equal((await site.fetch(games[1].images[0].url)).status, 200);
  assert.equal((await site.fetch(`/media/puzzles/1123/${versions[0]}`)).status, 404);
});

test("clues and photos are read out, survive a reload and move nothing, and the story ends the game", async (t) => {
  const { site, versions } = await siteWithExtras(t);
  const page = await visit(t, site, "/");
  await page.locator("#photo img").waitFor();
  const places = () =>
    Promise.all(["#photo", "#name", "#tag", "#number"].map((part) => page.locator(part).boundingBox()));
  const before = await places();
  await guess(page, "1");
  assert.match(
    await page.textContent("#voice"),
    /Higher. There is a new photo. Clue: Grown in the dark. 5 guesses left/,
  );
  await guess(page, "2");
  assert.deepEqual(await places(), before);
  await page.reload();
  await page.locator(`#photo img[src$="${versions[1]}"]`).waitFor();
  assert.deepEqual(await page.locator(".clue").allTextContents(), CLUES.slice(0, 2));
  await press(page, "3/3: Next photo");
  await press(page, "1/3: Next photo");
  await page.locator(`#photo img[src$="${versions[0]}"]`).waitFor();
  await assertAccessible(page, "playing");

  await guess(page, "6");
  await sees(page, "From <i>our</i> cellar");
  assert.deepEqual(await page.locator(".clue").allTextContents(), CLUES);
  assert.equal(
    await page.getByRole("link", { name: "See it at shop.example" }).getAttribute("href"),
    "https://shop.example/m?a=1&b=2",
  );
  await assertAccessible(page, "finished");

  await site.setNow(`${day(1)}T00:30:00.000Z`);
  await site.cron(CRONS.catchUp);
  await page.goto("/answers/1122");
  for (const text of [
    "From <i>our</i> cellar",
    CLUES[1],
    "See it at shop.example",
    "People thought it cost about $1.00.",
  ])
    await sees(page, text);
  await assertAccessible(page, "the answer");
});

test("a first guess is placed in the crowd with no more requests or rows, and tells nothing of the price", async (t) => {
  const site = await openSite(t);
  await load(site, [item(0, { priceCents: 1000 })]);
  for (const first of ["5", "7", "13", "15", "20", "40", "8", "9", "11"]) await report(site, [first, "10"]);
  assert.deepEqual(Object.keys((await site.fetch("/api/daily/stats")).body), [
    "gameDate",
    "played",
    "won",
    "distribution",
  ]);
  assert.equal(
    refusal(await site.post("/api/daily/result", { token: (await site.play(["1"])).token })),
    "409 GAME_NOT_FINISHED",
  );

  const page = await visit(t, site, "/");
  await guess(page, "8.80");
  const calls = [];
  page.on("request", (request) => request.url().includes("/api/") && calls.push(new URL(request.url()).pathname));
  await site.counts();
  await guess(page, "10");
  await sees(page, "Your first guess was 12% low, closer than 77% of players.");
  assert.deepEqual([calls, (await site.counts()).rowsWritten], [["/api/daily/guess"], 2]);
  await page.reload();
  await sees(page, "closer than 77% of players.");

  await site.setNow(`${day(2)}T12:00:00.000Z`);
  await succeeds(site.rollover("bank", "correct", TODAY, "--price", "20"));
  assert.deepEqual(await site.sql("SELECT played, first_guesses FROM totals"), [{ played: 10, first_guesses: "{}" }]);
});

test("the statistics say whether a player's eye is improving", async (t) => {
  const { site } = await siteWithExtras(t);
  const page = await visit(t, site, "/");
  const entry = (first, index) => [
    day(index - 9),
    {
      status: "won",
      at: index,
      score: 2,
      receipt: [
        [1000, 950, 1050],
        [first, "far", "lower"],
      ],
    },
  ];
  await storeGames(page, {
    price: {
      ...Object.fromEntries([1500, 400, 1400, 1100, 800, 1300].map(entry)),
      [day(-20)]: { status: "won", at: 0 },
    },
  });
  await press(page, "Statistics");
  await sees(
    page,
    "It is getting sharper. In your last 3 games your first guess was typically 20% off, and before that 50%.",
  );
  await assertAccessible(page);
});

test("a list's extras are imported, kept, mended on a frozen day, exported, and never give the price away", async (t) => {
  const site = await openSite(t);
  const host = await serve(t, ({ url }, response) =>
    url === "/gone" ? response.writeHead(404).end() : response.end(picture(7)),
  );
  write(site, "b.png", picture(5));
  const head = "name,price,Clue 1,clue 3,Image 2,image 3,image 4,Note,Link";
  const row = (clue, link = "https://shop.example/drum") =>
    `Tin drum,9.50,${clue},Red,${host.url}/gone,b.png,${host.url}/c.png,Loud,${link}`;
  await fails(
    importing(site, [head, row("Small", "ftp://shop.example/")]),
    /row 2, column Link: the link is not an http/,
  );
  await fails(importing(site, [head, row("x".repeat(201))]), /column Clue 1: a clue is longer than 200/);
  assert.match(
    await succeeds(importing(site, [head, row("Small"), "Oak stool,70,Under $70.00"])),
    /Oak stool: a clue gives the price away/,
  );
  await site.cron(CRONS.catchUp);
  const [{ clues, photos, note }] = await extrasOf(site);
  assert.deepEqual(
    [clues, note, photos.map(({ photo }) => photo?.raw)],
    [["Small", "Red"], "Loud", [undefined, false, true]],
  );
  assert.equal((await site.play(["9.50"])).images.length, 2);
  await fails(site.rollover("photos", "sync"), /1 photo could not be fetched/);
  assert.equal((await extrasOf(site))[0].photos[2].photo.raw, false);

  for (const lines of [
    [head, row("Small")],
    ["name,price", "Tin drum,9.50"],
  ])
    assert.match(await succeeds(importing(site, lines)), /Nothing to change/);
  assert.match(await succeeds(importing(site, [head, row("Just 9.50")])), /a clue gives the price away/);
  await fails(importing(site, [head, row("Only $12")]), /overwrites 1 puzzle/);
  await succeeds(importing(site, [head, row("Only $12")], "--yes"));
  await fails(site.rollover("bank", "correct", "today", "--price", "12", "--yes"), /a clue gives the price away/);
  assert.equal(
    refusal(await site.admin("POST", `puzzles/${TODAY}/correct`, { name: "Tin drum", priceCents: 1200 })),
    "400 BAD_REQUEST",
  );

  await succeeds(site.rollover("bank", "export", "out.csv"));
  assert.match(await succeeds(site.rollover("bank", "import", "out.csv")), /Nothing to change/);
  const restored = await openSite(t);
  await succeeds(restored.rollover("bank", "import", `${site.root}/out.csv`));
  write(restored, "b.png", picture(5));
  assert.match(await succeeds(importing(restored, [head, row("Only $12")])), /Nothing to change/);
  await site.setNow(`${day(40)}T00:30:00.000Z`);
  await site.cron(CRONS.publish);
  const used = (await extrasOf(site))[0].photos.flatMap(({ photo }) => photo?.version ?? []);
  assert.deepEqual(
    (await site.objects()).sort(),
    used.sort(),
    "the sweep keeps further photos, and deletes a replaced one",
  );
});

test("a shop's other photos become clues only when that is asked for", async (t) => {
  const link = (name) => `http://127.0.0.1:9/${name}.jpg`;
  for (const lines of [
    [
      "Handle,Title,Variant Price,Image Src,Image Position",
      `drum,Tin drum,9.50,${link("a")},1`,
      `drum,,,${link("c")},3`,
      `drum,,,${link("b")},2`,
    ],
    [
      "TITLE,PRICE,CURRENCY_CODE,QUANTITY,IMAGE1,IMAGE2,IMAGE3",
      `Tin drum,9.50,USD,4,${link("a")},${link("b")},${link("c")}`,
    ],
    [
      "ID,Type,Name,Published,Regular price,Images",
      `1,simple,Tin drum,1,9.50,"${link("a")}, ${link("b")}, ${link("c")}"`,
    ],
  ]) {
    const site = await openSite(t);
    await succeeds(importing(site, lines));
    assert.deepEqual(await extrasOf(site), [{}], lines[0]);
    await succeeds(importing(site, lines, "--extra-photos"));
    assert.deepEqual(
      (await extrasOf(site))[0].photos.map(({ source }) => source),
      [link("b"), link("c")],
      lines[0],
    );
  }
});

test("the leak scan knows clues and further photos", async (t) => {
  const site = await openSite(t);
  const clue = "Beaten by hand from a single sheet of tin";
  await succeeds(
    importing(site, ["name,price,clue 1,image 2", `Tin drum,9.50,${clue},http://127.0.0.1:9/photos/drum-back.jpg`]),
  );
  for (const [text, found] of [
    [clue.toUpperCase(), /a clue, note or link of item/],
    ["//127.0.0.1:9/photos/drum-back.jpg", /the URL of item/],
  ]) {
    write(site, "public/about.txt", text);
    await fails(site.rollover("scan"), found);
  }
});

test("the demo's first game has clues, a second photo and a story", async (t) => {
  const site = await openSite(t);
  await succeeds(site.rollover("bank", "demo"));
  const { clues, images, note, link } = await site.play(["0.01", "0.02", "0.03", "0.04", "0.05", "0.06"]);
  assert.deepEqual([clues.length, images.length, typeof note, new URL(link).protocol], [3, 1, "string", "https:"]);
});

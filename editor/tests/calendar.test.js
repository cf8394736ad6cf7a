import assert from "node:assert/strict";
import { test } from "node:test";
import { openSite, schedule, succeeds } from "#tests/operator/support.js";
import { item, load } from "#tests/support/bank.js";
import { assertAccessible, assertOnScreen, press, sees, storedGames } from "#tests/support/browser.js";
import { guess } from "#tests/support/price-page.js";
import { TODAY, day, refusal } from "#tests/support/site.js";
import {
  answer,
  card,
  fillIn,
  goTo,
  inForm,
  openDay,
  phonePhoto,
  puzzleOn,
  signIn,
  stockedSite,
  toasted,
} from "./support.js";

/** Which day's fixture each of the five coming days holds. */
const order = async (site) =>
  (await schedule(site)).slice(6).map((line) => (Date.parse(line.split(" ")[2]) - Date.parse(TODAY)) / 86_400_000);

test("the calendar shows photos, gaps, frozen days and what the site needs, with prices covered", async (t) => {
  const site = await stockedSite(t, { now: `${TODAY}T12:00:00.000Z` });
  await site.setNow(`${TODAY}T23:55:00.000Z`);
  const page = await signIn(t, site);
  await sees(page, "The bank has only 6 days left");
  for (const [offset, text] of [
    [0, /Today.*Chestnut mushrooms \(24 oz\)/],
    [1, /Frozen/],
    [2, /No photo/],
    [6, /No puzzle/],
  ]) {
    assert.match(await card(page, day(offset)).textContent(), text);
  }
  await card(page, day(1))
    .locator("img")
    .evaluate((image) => image.decode());
  await openDay(page, TODAY);
  assert.doesNotMatch((await page.content()) + (await page.inputValue("[name=price]")), /5\.99|700\./);
  await assertAccessible(page, "the form");
  await inForm(page, "Show");
  assert.equal(await page.inputValue("[name=price]"), "5.99");
  await inForm(page, "Close");
  await press(page, "Show prices");
  await sees(page, "$5.99");
  await assertAccessible(page, "the calendar");

  await press(page, "Earlier month");
  assert.match(await card(page, day(-1)).textContent(), /Over/);
  await page.getByLabel("Search the items").fill("MUSHROOMS chéstnut");
  await sees(page, "1 puzzle found.");
  await goTo(page, "Site");
  await sees(page, "The bank has a puzzle for 6 days in a row");
  await assertAccessible(page, "the site");
});

test("an item is added with a phone's photo, clues and a link, and can be played before its day", async (t) => {
  const site = await stockedSite(t);
  const page = await signIn(t, site);
  await press(page, "Add an item");
  await page.getByText("Clues, note and link").click();
  const name = '<img src=x onerror=alert(1)> "kettle"';
  await fillIn(page, {
    name,
    price: "forty",
    clues: "Not quite $41.50",
    note: "<b>Ours</b>",
    link: "javascript:alert(1)",
  });
  await page.locator("#item-camera").setInputFiles(await phonePhoto("IMG_1.JPG"));
  await page.locator("#item-photos canvas").waitFor();
  await page
    .locator("#item-file")
    .setInputFiles({ name: "scan.jpg", mimeType: "image/jpeg", buffer: Buffer.from("no") });
  await sees(page, "scan.jpg cannot be read as a photo");
  await page.locator("#item-file").setInputFiles(await phonePhoto("IMG_2.JPG", "#33a"));
  await page.locator("#item-photos canvas").nth(1).waitFor();
  for (const [fault, mend] of [
    [/Not saved.*price/, { price: "41.50" }],
    [/not an http or https address/, { link: "https://shop.example/kettle" }],
    [/a clue gives the price away/, { clues: "Copper\n\nIt whistles" }],
  ]) {
    await inForm(page, "Save");
    await sees(page, fault);
    await assertOnScreen(page.locator("#item-state"));
    await fillIn(page, mend);
  }
  await inForm(page, "Save");
  await toasted(page, "for Wed 21 Oct");
  const { priceCents, photo, extras } = await puzzleOn(site, day(6));
  assert.deepEqual(
    [priceCents, photo.width, photo.height, extras.clues, extras.photos.length],
    [4150, 400, 800, ["Copper", "It whistles"], 1],
  );
  assert.ok(!(await site.admin("GET", `media/${photo.version}`)).text.includes("at home"));
  assert.equal(await card(page, day(6)).locator(".name").textContent(), name);

  await openDay(page, day(6));
  const [preview] = await Promise.all([page.context().waitForEvent("page"), goTo(page, "Play it")]);
  await guess(preview, "10");
  await sees(preview, "Copper");
  await preview.locator(`#photo img[src$="${extras.photos[0].photo.version}"]`).evaluate((image) => image.decode());
  await guess(preview, "41");
  await sees(preview, "<b>Ours</b>");
  assert.deepEqual([await storedGames(preview), await site.sql("SELECT * FROM totals")], [{}, []]);
});

test("today is corrected, replaced and withdrawn, each after a word on what that does to players", async (t) => {
  const site = await stockedSite(t);
  const page = await signIn(t, site);
  const begun = await site.play(["1"]);
  await openDay(page, TODAY);
  await fillIn(page, { price: "6.49" });
  await inForm(page, "Save");
  await sees(page, "Games in progress start again");
  await assertAccessible(page, "the question");
  await answer(page, "Cancel");
  assert.equal((await puzzleOn(site, TODAY)).priceCents, 599);
  await inForm(page, "Save");
  await answer(page, "Save");
  await toasted(page, "Saved Chestnut mushrooms");
  assert.equal(refusal(await site.post("/api/daily/resume", { token: begun.token })), "409 PUZZLE_CORRECTED");
  await site.post("/api/daily/result", { token: (await site.play(["6.49"])).token });

  await openDay(page, TODAY);
  await inForm(page, "Replace");
  await fillIn(page, { name: "Oyster mushrooms", price: "9" });
  await inForm(page, "Save");
  await sees(page, /This withdraws Chestnut mushrooms.*start again with the new item/);
  await answer(page, "Replace");
  await toasted(page, "Saved Oyster mushrooms");
  const game = await site.play(["9"]);
  assert.equal((await site.post("/api/daily/result", { token: game.token })).body.stats.played, 1);

  await openDay(page, TODAY);
  await inForm(page, "Withdraw");
  await sees(page, "Its games end");
  await answer(page, "Withdraw");
  await sees(page, "There is no puzzle today.");
  await page.locator(".withdrawn", { hasText: "Oyster" }).getByRole("button").click();
  await answer(page, "Bring it back");
  await toasted(page, "is back");
  assert.equal((await site.play(["9"])).status, "won");

  await goTo(page, "Site");
  const entries = await page.locator("#history li").allTextContents();
  const expected = [
    /^Editor one .*Oyster/,
    /^Editor one withdrew Oyster mushrooms on 15 Oct/,
    /replaced a puzzle with Oyster/,
    /edited Chestnut/,
    /^The command imported.* 11 days/,
  ];
  assert.equal(entries.length, expected.length);
  expected.forEach((pattern, index) => assert.match(entries[index], pattern));
});

test("puzzles are reordered by dragging, by the keyboard and by naming a day", async (t) => {
  const site = await stockedSite(t);
  const page = await signIn(t, site);
  await card(page, day(1))
    .locator(".handle")
    .dragTo(card(page, day(3)));
  await toasted(page, "That shifted 2 other puzzles.");
  assert.deepEqual(await order(site), [2, 3, 1, 4, 5]);

  await card(page, day(5)).locator(".handle").focus();
  for (const key of ["ArrowUp", "ArrowUp", "Escape", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await toasted(page, "That shifted 1 other puzzle.");
  assert.deepEqual(await order(site), [2, 3, 1, 5, 4]);
  await card(page, day(4)).locator(".handle:focus").waitFor();

  await card(page, day(4)).locator(".handle").click();
  await page.getByLabel("New day").fill(TODAY);
  await answer(page, "Move");
  await toasted(page, /is frozen/);
  assert.deepEqual(await order(site), [2, 3, 1, 5, 4]);
});

test("of two editors at once, the second sees what changed and loses nothing", async (t) => {
  const site = await stockedSite(t);
  const [first, second] = [await signIn(t, site, "First"), await signIn(t, site, "<i>Second</i>")];
  await openDay(second, day(2));
  await fillIn(second, { package: "2 kg" });
  await openDay(first, day(2));
  await fillIn(first, { name: "Renamed widget", price: "12" });
  await inForm(first, "Save");
  await toasted(first, "Saved");

  // The bank changes once more, between the second editor's plan and its arrival.
  await second.route(
    "**/correct",
    async (route) => {
      await succeeds(site.rollover("bank", "move", day(2), day(4), "--yes"));
      await route.continue();
    },
    { times: 1 },
  );
  await inForm(second, "Save");
  await sees(second, /edited Renamed widget/);
  await answer(second, "Apply again");
  await sees(second, /made a move/);
  await answer(second, "Apply again");
  await toasted(second, "Saved");
  const { name, package: size, priceCents } = await puzzleOn(site, day(4));
  assert.deepEqual(
    [name, size, priceCents, (await puzzleOn(site, day(2))).package],
    ["Renamed widget", "2 kg", 1200, null],
  );
  await goTo(second, "Site");
  await sees(second, "<i>Second</i>");
});

test("a dropped connection leaves the old bank or the new, and an unsaved form says so", async (t) => {
  const site = await stockedSite(t);
  const page = await signIn(t, site);
  await openDay(page, day(2));
  await fillIn(page, { price: "12" });
  await sees(page, "Not saved yet.");
  await page.keyboard.press("Escape");
  await sees(page, "This item is not saved");
  await answer(page, "Cancel");
  const leaving = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  await (await leaving).dismiss();

  await page.route("**/correct", (route) => route.abort());
  await inForm(page, "Save");
  await sees(page, /Not saved. The site cannot be reached/);
  assert.equal((await puzzleOn(site, day(2))).priceCents, 70_014);

  await page.unroute("**/correct");
  await page.route("**/correct", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await inForm(page, "Save");
  await toasted(page, "Saved");
  assert.equal((await puzzleOn(site, day(2))).priceCents, 1200);
  assert.deepEqual(await site.sql("SELECT action FROM history"), [{ action: "import" }, { action: "correct" }]);
});

test("a replacement that arrives too late withdraws nothing", async (t) => {
  const site = await stockedSite(t);
  const commit = { baseVersion: "passed", chunks: 0, demo: false, firstPuzzleDate: "2023-09-20", withdraws: TODAY };
  assert.equal(refusal(await site.admin("POST", "imports/replacing", commit)), "409 CONFLICT");
  const basis = { baseVersion: "passed", id: "withdrawing" };
  assert.equal(refusal(await site.admin("POST", `puzzles/${TODAY}/withdraw`, { basis })), "409 CONFLICT");
  assert.deepEqual(
    [(await puzzleOn(site, TODAY)).name, (await site.sql("SELECT * FROM history")).length],
    ["Chestnut mushrooms", 1],
  );
});

test("the first item replaces the demo, once the editor has been told, and is priced as the site writes", async (t) => {
  const site = await openSite(t, { settings: { language: "de", currency: "EUR" } });
  await load(site, [item(0), item(1)], { demo: true });
  const page = await signIn(t, site);
  await sees(page, "The demo's prices are public.");
  await press(page, "Add an item");
  await fillIn(page, { name: "Ledersofa", price: "1.200" });
  await inForm(page, "Save");
  await sees(page, `This removes the demo and fixes ${TODAY} as puzzle #1`);
  await answer(page, "Add it");
  await toasted(page, "Saved");
  assert.deepEqual(
    [await schedule(site), (await puzzleOn(site, TODAY)).currency],
    [[`${TODAY} Ledersofa 120000`], "EUR"],
  );
});

test("two editors' clues and photos are merged, and a field that both changed is pointed out", async (t) => {
  const site = await stockedSite(t);
  const pages = [await signIn(t, site, "First"), await signIn(t, site, "Second")];
  for (const [index, page] of pages.entries()) {
    await openDay(page, day(2));
    await page.getByText("Clues, note and link").click();
    await fillIn(page, { clues: `Clue ${index}`, note: `Note ${index}` });
    await page.locator("#item-file").setInputFiles(await phonePhoto("a.jpg", ["#a33", "#33a"][index]));
    await page.locator("#item-photos canvas").waitFor();
  }
  await inForm(pages[0], "Save");
  await toasted(pages[0], "Saved");
  await inForm(pages[1], "Save");
  await sees(pages[1], "The note is now “Note 0”. Yours replaces it.");
  await answer(pages[1], "Apply again");
  await toasted(pages[1], "Saved");
  const { photo, extras } = await puzzleOn(site, day(2));
  assert.deepEqual(
    [extras.clues, extras.note, !!photo, extras.photos.length],
    [["Clue 1", "Clue 0"], "Note 1", true, 1],
  );
});

test("a replaced puzzle is brought back once, and its replacement stays", async (t) => {
  const site = await stockedSite(t);
  const page = await signIn(t, site);
  await openDay(page, day(2));
  await inForm(page, "Replace");
  await fillIn(page, { name: "Newcomer", price: "9" });
  await inForm(page, "Save");
  await answer(page, "Replace");
  await page.locator(".withdrawn").getByRole("button").click();
  await answer(page, "Bring it back");
  await toasted(page, "is back");
  assert.deepEqual(
    [(await puzzleOn(site, day(2))).name, (await puzzleOn(site, day(6))).name],
    ["Newcomer", item(2).name],
  );
  assert.equal(await page.locator(".withdrawn").count(), 0);
});

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { stock } from "#tests/support/bank.js";
import { newDevice, openTab, sees, visit, weigh } from "#tests/support/browser.js";
import { site } from "#tests/support/own-site.js";
import { figures, guess, lines, printed, type } from "#tests/support/price-page.js";
import { TODAY, day } from "#tests/support/site.js";
import { claimsOf } from "#tests/support/tokens.js";

beforeEach(() => stock(site));

for (const [outcome, amounts] of [
  ["win", ["4.00", "7.00", "6.00"]],
  ["loss", ["1", "2", "3", "4", "5", "9"]],
]) {
  test(`no response holds the price before the last guess of a ${outcome}`, async (t) => {
    // A price that no script or style could hold by chance.
    const priceCents = outcome === "win" ? 599 : 70_007;
    if (outcome === "loss") await site.setNow(`${day(1)}T12:00:00.000Z`);
    const context = await newDevice(t, site);
    const bodies = [];
    context.on("response", (response) => bodies.push(response.text().catch(() => "")));
    const page = await openTab(context, "/");
    await guess(page, ...amounts.slice(0, -1));
    await page.reload();
    await printed(page, amounts.length - 1);

    const price = new RegExp(
      `(?<![\\w.-])(${priceCents}|${(priceCents / 100).toFixed(2).replace(".", "[.,]")})(?![\\w-])`,
    );
    const opened = (text) => text.replace(/c1\.[\w.-]{200,}/g, (token) => JSON.stringify(claimsOf(token)));
    const before = [...(await Promise.all(bodies)), await page.content()];
    assert.ok(before.length > 10);
    for (const text of before) assert.doesNotMatch(opened(text), price);
    await guess(page, amounts.at(-1));
    assert.match((await Promise.all(bodies)).join(), price);
    assert.match(await page.locator("#tag").textContent(), price);
  });
}

test("the receipt says each result in words, then the price and the winning range", async (t) => {
  const page = await visit(t, site, "/");
  assert.equal(await page.getByLabel("Your guess").getAttribute("inputmode"), "decimal");
  await guess(page, "2.00", "5.00", "7", "6");
  assert.deepEqual(await lines(page), ["$2.00 Higher", "$5.00 Close Higher", "$7.00 Close Lower", "$6.00 Win"]);
  await sees(page, "$5.70 to $6.28");
  await page.reload();
  await sees(page, "Got it in four");
});

test("a price is read as it was typed, and a bad or repeated one costs no turn", async (t) => {
  await site.setNow(`${day(1)}T12:00:00.000Z`);
  const page = await visit(t, site, "/");
  await guess(page, "5,99", "1,299");
  for (const [typed, message] of [
    [" $5.99 ", "already tried"],
    ["1,2,3", "does not read as a price"],
    ["1.299,00", "already tried"],
    ["", "Type a price"],
  ]) {
    await type(page, typed);
    await sees(page, message);
  }
  await page.getByLabel("Your guess").fill("4");
  await page.getByRole("button", { name: "Guess" }).evaluate((button) => [button.click(), button.click()]);
  await sees(page, "3 guesses left");
  assert.deepEqual(await lines(page), ["$5.99 Higher", "$1,299.00 Lower", "$4.00 Higher"]);
  assert.equal(await page.locator("#notice").textContent(), "");
  assert.equal((await figures(page)).Played, "0");
});

test("a cheap item in euros wins to the cent, and its name stays text", async (t) => {
  await site.sql("UPDATE puzzles SET price_cents = 349, currency = 'EUR', name = '<b>Figs</b>' WHERE date = ?", day(3));
  await site.setNow(`${day(3)}T12:00:00.000Z`);
  for (const winner of ["3.32", "3.66"]) {
    const page = await visit(t, site, "/");
    await guess(page, "3.31", "3.67", winner);
    assert.deepEqual(await lines(page), ["€3.31 Close Higher", "€3.67 Close Lower", `€${winner} Win`]);
    await sees(page, "€3.32 to €3.66");
    assert.equal(await page.locator("#name").textContent(), "<b>Figs</b>");
  }
});

test("a photo that fails leaves the name, the size and a placeholder", async (t) => {
  const context = await newDevice(t, site);
  await context.route("**/media/**", (route) => route.fulfill({ status: 404 }));
  const page = await openTab(context, "/");
  await sees(page, "24 oz");
  await page.locator("#photo:empty").waitFor();
  await guess(page, "6");
});

test("the crowd marks the player's bar, and claims a percentage only of enough players", async (t) => {
  await site.setNow(`${day(2)}T12:00:00.000Z`);
  const expected = [
    [null, "first to finish"],
    ["[1,0,2,0,0,0]", "better than 2 of the 3 other players"],
    ["[10,15,25,25,25,0]", "better than 75% of players"],
  ];
  for (const [distribution, sentence] of expected) {
    const played = distribution && JSON.parse(distribution).reduce((sum, count) => sum + count);
    if (played)
      await site.sql("UPDATE totals SET played = ?, distribution = ? WHERE date = ?", played, distribution, day(2));
    const page = await visit(t, site, "/");
    await guess(page, "1", "700");
    await sees(page, sentence);
    assert.match(await page.locator("#crowd .own").textContent(), /^2\d+ You$/);
  }
});

test("a first visit is light, makes one API call and shifts nothing", async (t) => {
  const { total, ...sizes } = await weigh(t, site, "/");
  assert.ok(total <= 25_000, JSON.stringify(sizes));
  assert.deepEqual(
    Object.keys(sizes).filter((path) => /^\/api|wasm/.test(path)),
    ["/api/daily"],
  );

  const longest = "A name that runs on for many lines, and".padEnd(200, " then on");
  await site.sql("UPDATE puzzles SET name = ?, package = '12 large rolls' WHERE date = ?", longest, day(1));
  await site.setNow(`${day(1)}T12:00:00.000Z`);
  for (const viewport of [
    { width: 320, height: 640 },
    { width: 1280, height: 800 },
  ]) {
    const context = await newDevice(t, site, { viewport });
    const painted = Promise.withResolvers();
    await context.route("**/api/daily", (route) => painted.promise.then(() => route.continue()));
    const page = await openTab(context, "/");
    const twoFrames = () =>
      page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    await twoFrames().then(painted.resolve);
    await sees(page, longest);
    await page.locator("#photo img").evaluate((image) => image.decode());
    await twoFrames();
    const shifts = await page.evaluate(() => {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: "layout-shift", buffered: true });
      return observer
        .takeRecords()
        .flatMap((shift) => shift.sources.map(({ node }) => node.cloneNode().outerHTML ?? node.data));
    });
    assert.deepEqual(shifts, []);
  }
});

test("every page has a link preview with a picture, and the strict policy", async () => {
  const games = [...(await site.fetch("/sitemap.xml")).text.matchAll(/<loc>(.*?)</g)].map(
    ([, url]) => new URL(url).pathname,
  );
  for (const path of [...games, `/answers/${TODAY}`]) {
    const { text, headers } = await site.fetch(path);
    assert.match(
      headers.get("content-security-policy"),
      /^default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self';/,
      path,
    );
    const image = await site.fetch(new URL(text.match(/og:image" content="(.*?)"/)[1], site.url).pathname);
    assert.deepEqual([image.status, image.headers.get("content-type")], [200, "image/png"], path);
  }
});

// Bad networks, refusals, upgrades and the service worker.
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { find } from "../../scripts/build/files.mjs";
import { serve, succeeds } from "../operator/support.js";
import { item, stage, stock } from "../support/bank.js";
import { assertAccessible, keptOffline, newDevice, openTab, sees, storedGames, visit } from "../support/browser.js";
import { site } from "../support/own-site.js";
import { figures, guess, lines, printed, shelved, type } from "../support/price-page.js";
import { CRONS, day } from "../support/site.js";
import { until } from "../support/until.js";

beforeEach(() => stock(site));

test("a guess whose answer is dropped is sent again, and costs one turn", async (t) => {
  const page = await visit(t, site, "/");
  await page.route("**/guess", (route) => route.fetch().then(() => route.abort()), { times: 2 });
  await guess(page, "4");
  await sees(page, "5 guesses left");
});

test("no network, a spent allowance and 503 each get a sentence and a way on", async (t) => {
  const page = await visit(t, site, "/");
  await guess(page, "1");
  const refuse = (status, code, message) => (route) => route.fulfill({ status, json: { error: { code, message } } });
  const troubles = [
    [(route) => route.abort(), "Check your connection"],
    [(route) => route.fulfill({ status: 502, body: "<html>" }), "cannot be reached"],
    [(route) => route.fulfill({ status: 429, body: "<html>Error 1027" }), "used up its free allowance for today"],
    [refuse(503, "UNAVAILABLE", "Down."), "Down. Your guess was not used."],
  ];
  for (const [turn, [trouble, sentence]] of troubles.entries()) {
    await page.route("**/guess", trouble);
    await type(page, `${turn + 10}`);
    await sees(page, sentence);
    await page.unroute("**/guess");
    if (turn === 0) await assertAccessible(page);
    await page.getByRole("button", { name: "Send again" }).click();
    await printed(page, turn + 2);
  }
});

test("a guess that meets the rate limit is sent again by itself", async (t) => {
  const page = await visit(t, site, "/");
  await guess(page, "1");
  const json = { error: { code: "RATE_LIMITED", message: "Too many." } };
  await page.route("**/guess", (route) => route.fulfill({ status: 429, headers: { "retry-after": "1" }, json }), {
    times: 2,
  });
  await type(page, "4");
  await sees(page, "Your guess will be sent by itself in about 1 second.");
  await printed(page, 2);
  assert.deepEqual(await lines(page), ["$1.00 Higher", "$4.00 Higher"]);
});

test("a game that is kept offline is shown in place of Cloudflare's page about the allowance", async (t) => {
  let isSpent = false;
  const edge = await serve(t, async ({ url }, response) => {
    if (isSpent) return response.writeHead(429, { "content-type": "text/html" }).end("<h1>Error 1027</h1>");
    const { status, headers, bytes } = await site.fetch(url);
    response.writeHead(status, { "content-type": headers.get("content-type") ?? "" }).end(bytes);
  });
  const page = await visit(t, site, `${edge.url}/sudoku`);
  await keptOffline(page);
  isSpent = true;
  await page.goto(`${edge.url}/sudoku/N4F7-K2QX`);
  await page.locator("#grid .given").first().waitFor();
});

test("a first visit and four guesses take six requests, and a replaced photo is not shown from the cache", async (t) => {
  const [context, asked] = [await newDevice(t, site), []];
  context.on("request", (request) =>
    asked.push(
      ...(request
        .url()
        .match(/\/(api|media)\/.*/)
        ?.slice(0, 1) ?? []),
    ),
  );
  const page = await openTab(context, "/");
  await guess(page, "2", "12", "4", "6");
  await sees(page, "first to finish");
  assert.deepEqual(asked.sort(), ["/api/daily", ...Array(4).fill("/api/daily/guess"), "/media/today"]);
  assert.equal(await page.locator("#photo img").getAttribute("alt"), "Chestnut mushrooms");

  await succeeds(site.rollover("bank", "correct", "today", "--photo", find("demo/photos/*.png")[9]));
  await page.reload();
  const { url } = (await site.fetch("/api/daily")).body.puzzle.image;
  await page.locator(`#photo img[src="${url}"]`).waitFor();
});

test("a report waits out an outage and a reload, and is given up only when too late", async (t) => {
  await site.setNow(`${day(3)}T12:00:00.000Z`);
  for (const [laterThat, played] of [
    [`${day(3)}T13:00:00.000Z`, 1],
    [`${day(4)}T01:10:00.000Z`, 1],
  ]) {
    const page = await visit(t, site, "/");
    await guess(page, "1");
    await site.fail({ d1: "down" });
    await Promise.all([page.waitForResponse("**/result"), guess(page, "700")]);
    assert.ok((await storedGames(page)).price[day(3)].outbox);
    await site.setNow(laterThat);
    await site.fail();
    await page.goto("/archive");
    await page.waitForFunction(() => !localStorage.getItem("rollover.history").includes('"outbox"'));
    assert.equal((await site.fetch(`/api/daily/stats?date=${day(3)}`)).body.played, played);
    await site.setNow(`${day(3)}T14:00:00.000Z`);
  }
});

test("a retired key starts the game again, and says so", async (t) => {
  const page = await visit(t, site, "/");
  await guess(page, "4");
  await site.setVars({ SIGNING_KEYS: `k2:${"A".repeat(43)}` });
  await type(page, "5");
  await sees(page, "started again");
  await guess(page, "6");
  assert.deepEqual(await lines(page), ["$6.00 Win"]);
});

test("a restart and a reshuffled bank change nothing in an old tab or a new one", async (t) => {
  const old = await visit(t, site, "/");
  await guess(old, "4");
  const changes = [
    { put: item(0, { name: "Usurper" }) },
    { remove: day(-1) },
    { put: { ...item(5), date: day(4) } },
    { put: { ...item(4), date: day(5) } },
  ];
  assert.equal((await (await stage(site, changes))()).status, 409);
  assert.equal((await (await stage(site, changes.slice(2)))()).status, 200);
  await site.restart();
  await guess(old, "6");
  await sees(await visit(t, site, "/"), "Chestnut mushrooms");
  await sees(await visit(t, site, "/unlimited?puzzle=1121"), item(-1).name);
});

test("a withdrawn puzzle ends its game with a sentence and Unlimited", async (t) => {
  await site.setNow(`${day(5)}T12:00:00.000Z`);
  const page = await visit(t, site, "/");
  await guess(page, "4");
  await site.admin("POST", `puzzles/${day(5)}/withdraw`);
  await type(page, "5");
  await sees(page, "taken down");
  await sees(page, "Play Unlimited");
});

test("a corrected price restarts a game in progress with a sentence, and a finished game keeps its streak", async (t) => {
  await site.setNow(`${day(4)}T12:00:00.000Z`);
  const [playing, finished] = [await visit(t, site, "/"), await visit(t, site, "/")];
  await guess(playing, "4");
  await guess(finished, "700");
  await succeeds(site.rollover("bank", "correct", "today", "--price", "7", "--name", "Mended widget", "--yes"));

  await type(playing, "5");
  await sees(playing, "price was wrong and has been corrected");
  await guess(playing, "7");
  await sees(playing, "First try");
  await Promise.all([finished.waitForResponse("**/resume"), finished.reload()]);
  await sees(finished, "First try");
  assert.equal((await figures(finished)).Streak, "1");
});

test("the service worker keeps a page with its own build, and never a day or an answer", async (t) => {
  await site.cron(CRONS.publish);
  const context = await newDevice(t, site);
  const page = await openTab(context, "/");
  await keptOffline(page);
  await page.evaluate(async () =>
    (await caches.open("/ /assets/older/price.css")).put("/assets/older/price.css", new Response("")),
  );
  for (const path of ["/answers/1121", "/"]) await page.goto(path);
  await guess(page, "4");
  await until(() => page.evaluate(async () => (await caches.keys()).length === 1), "the older build to go");
  const kept = await page.evaluate(async () =>
    (await (await caches.open((await caches.keys()).at(0))).keys()).map(({ url }) => new URL(url).pathname),
  );
  const [, build] = (await page.content()).match(/\/assets\/(\w+)\//);
  assert.deepEqual(kept.sort(), ["/", `/assets/${build}/price.css`, `/assets/${build}/price.js`]);

  await site.setNow(`${day(1)}T12:00:00.000Z`);
  await context.setOffline(true);
  await page.reload();
  await sees(page, "cannot be reached");
  assert.doesNotMatch(await page.content(), /mushrooms/);
  await assertAccessible(page);
  await context.setOffline(false);
  await sees(page, "No. 1123");
});

test("the site can be installed", async (t) => {
  const page = await visit(t, site, "/");
  await shelved(page);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  const { errors, data } = await devtools.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  for (const { src } of JSON.parse(data).icons) assert.equal((await site.fetch(src)).status, 200);
});

for (const path of ["/dial-in?practice", "/shot", "/sudoku", "/devil"]) {
  test(`${path} says so when its engine does not arrive, and can try again`, async (t) => {
    const context = await newDevice(t, site, { serviceWorkers: "block" });
    await context.route("**/*.wasm", (route) => route.abort());
    const page = await openTab(context, path);
    await sees(page, "could not be loaded");
    await context.unrouteAll();
    await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Try again" }).click()]);
    await page.waitForLoadState("networkidle");
    assert.equal(await page.getByText("could not be loaded").count(), 0);
  });
}

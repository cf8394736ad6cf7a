import assert from "node:assert/strict";
import { test } from "node:test";
import { fails, serve, succeeds } from "#tests/operator/support.js";
import { assertAccessible, keptOffline, newDevice, openTab, press, sees, visit } from "#tests/support/browser.js";
import { NOON, day, refusal } from "#tests/support/site.js";
import { answer, goTo, linkFor, openDay, puzzleOn, sessionHeaders, signIn, stockedSite } from "./support.js";

const later = (hours) => new Date(Date.parse(NOON) + hours * 3_600_000).toISOString();
const asEditor = (site, headers, path = "puzzles") => site.fetch(`/api/admin/${path}`, { headers });

test("a wrong, used, expired or revoked link gets one plain message and no data", async (t) => {
  const site = await stockedSite(t);
  const [used, expired] = [await linkFor(site), await linkFor(site)];
  assert.equal((await site.post("/api/admin/sign-in", { link: used.split("#")[1] }, { origin: site.url })).status, 200);
  await site.setNow(later(1));
  const revoked = await linkFor(site, "Gone");
  await succeeds(site.rollover("editors", "remove", "gone", "--yes"));
  for (const [link, hours] of [
    [`${site.url}/admin#${"x".repeat(32)}`, 1],
    [used, 1],
    [revoked, 1],
    [expired, 24],
  ]) {
    await site.setNow(later(hours));
    const page = await visit(t, site, link);
    await press(page, "Sign in here");
    await sees(page, "This link does not work.");
    assert.doesNotMatch(await page.content(), /Fixture|Chestnut/);
    assert.deepEqual([page.url(), await page.context().cookies()], [`${site.url}/admin`, []]);
  }
  const stranger = await visit(t, site, "/admin");
  await sees(stranger, "This browser is not signed in.");
  await assertAccessible(stranger);
});

test("opening a link does not use it up, and only hashes are stored", async (t) => {
  const site = await stockedSite(t);
  const link = await linkFor(site);
  await sees(await visit(t, site, link), "This link signs one browser in");
  assert.match(await succeeds(site.rollover("editors", "list")), /Editor one: 0 browsers signed in, and a link/);
  const page = await visit(t, site, link);
  await sees(page, "This link signs one browser in");
  // The first answer is lost on its way.
  await page.route(
    "**/sign-in",
    (route) =>
      site.post("/api/admin/sign-in", route.request().postDataJSON(), { origin: site.url }).then(() => route.abort()),
    { times: 1 },
  );
  await press(page, "Sign in here");
  await sees(page, "Chestnut mushrooms");
  await page.reload();
  await sees(page, "Chestnut mushrooms");
  const [{ value, httpOnly, sameSite, path }] = await page.context().cookies();
  assert.deepEqual([httpOnly, sameSite, path], [true, "Strict", "/api/admin"]);
  const stored = JSON.stringify(await site.sql("SELECT * FROM editors"));
  assert.ok(!stored.includes(value) && !stored.includes(link.split("#")[1]));
  assert.match(await succeeds(site.rollover("editors", "list")), /Editor one: 1 browser signed in\n/);
});

test("removal and signing out take effect at once, in every tab", async (t) => {
  const site = await stockedSite(t);
  const [removed, leaving] = [await signIn(t, site, "Removed"), await signIn(t, site, "Leaving")];
  await fails(site.rollover("editors", "remove", "Removed"), /Add --yes/);
  await fails(site.rollover("editors", "remove", "Nobody", "--yes"), /No editor has that name/);
  await succeeds(site.rollover("editors", "remove", "Removed", "--yes"));
  await openDay(removed, day(2));
  await press(removed, "Withdraw");
  await sees(removed, "This browser is not signed in.");
  assert.doesNotMatch(await removed.content(), /Fixture/);
  assert.ok(await puzzleOn(site, day(2)));

  const [{ name, value }] = await leaving.context().cookies();
  const secondTab = await openTab(leaving.context(), "/admin");
  await sees(secondTab, "Chestnut mushrooms");
  await goTo(leaving, "Site");
  await press(leaving, "Sign out");
  await answer(leaving, "Sign out");
  for (const page of [leaving, secondTab]) await sees(page, "This browser is not signed in.");
  assert.equal(refusal(await asEditor(site, { cookie: `${name}=${value}` })), "401 UNAUTHORIZED");
});

test("a session lasts while it is used, and ends after ninety days without", async (t) => {
  const site = await stockedSite(t);
  const [busy, idle] = [await sessionHeaders(site), await sessionHeaders(site)];
  await site.setNow(later(24 * 89));
  assert.equal((await site.post("/api/admin/sign-in", {}, busy)).body.name, "Editor one");
  await site.setNow(later(24 * 91));
  assert.deepEqual([(await asEditor(site, busy)).status, (await asEditor(site, idle)).status], [200, 401]);
});

test("a sign-in whose write is sent again still signs one browser in", async (t) => {
  const site = await stockedSite(t);
  const links = [];
  for (let count = 0; count < 20; count += 1) links.push((await linkFor(site)).split("#")[1]);
  await site.fail({ d1: "flaky" });
  for (const link of links)
    assert.equal((await site.post("/api/admin/sign-in", { link }, { origin: site.url })).status, 200);
});

test("an editor cannot touch editors, and no other site can make their browser act", async (t) => {
  const site = await stockedSite(t);
  const headers = await sessionHeaders(site);
  assert.equal(refusal(await asEditor(site, headers, "editors")), "403 FORBIDDEN");
  for (const path of ["add", "remove"]) {
    assert.equal(
      refusal(await site.post(`/api/admin/editors/${path}`, { name: "Editor one", digest: "00" }, headers)),
      "403 FORBIDDEN",
    );
  }
  const withdraw = `/api/admin/puzzles/${day(2)}/withdraw`;
  for (const origin of [{}, { origin: "null" }, { origin: "https://shop.example" }]) {
    assert.equal(refusal(await site.post(withdraw, {}, { cookie: headers.cookie, ...origin })), "403 FORBIDDEN");
  }

  // Another port is the same site to a browser, as a shop's other subdomain is, so the cookie does go with these.
  const page = await signIn(t, site);
  const other = await serve(t, (_, response) => response.setHeader("content-type", "text/html").end("<p>Shop"));
  const photo = `${site.url}/api/admin/media/${(await puzzleOn(site, day(1))).photo.version}`;
  await page.goto(other.url);
  const [refused] = await Promise.all([
    page.waitForResponse(`**${withdraw}`),
    page.evaluate(
      (url) => void fetch(url, { method: "POST", body: "{}", mode: "no-cors", credentials: "include" }).catch(() => {}),
      site.url + withdraw,
    ),
  ]);
  const loads = (src) =>
    Object.assign(new Image(), { src })
      .decode()
      .then(
        () => true,
        () => false,
      );
  assert.deepEqual([refused.status(), await page.evaluate(loads, photo)], [403, false]);
  assert.ok(await puzzleOn(site, day(2)));
});

test("the page is never framed, indexed or kept, and its data is in no shared cache", async (t) => {
  const site = await stockedSite(t, { settings: { embed: ["https://shop.example"] } });
  for (const path of ["/admin", "/admin/preview"]) {
    const { status, headers, text } = await site.fetch(path);
    assert.deepEqual([status, headers.get("x-robots-tag")], [200, "noindex"]);
    assert.match(headers.get("content-security-policy"), /frame-ancestors 'none'/);
    assert.doesNotMatch(text, /Fixture|Chestnut/);
  }
  assert.doesNotMatch((await site.fetch("/sitemap.xml")).text, /admin/);
  const headers = await sessionHeaders(site);
  const photo = `media/${(await puzzleOn(site, day(1))).photo.version}`;
  for (const path of ["status", "puzzles", "totals", "history", photo]) {
    assert.match((await asEditor(site, headers, path)).headers.get("cache-control"), /^(no-store|private)/, path);
    assert.equal(refusal(await asEditor(site, {}, path)), "401 UNAUTHORIZED", path);
  }

  const context = await newDevice(t, site);
  const asked = [];
  context.on("request", (request) => asked.push(request.url()));
  const page = await openTab(context, "/");
  await keptOffline(page);
  assert.deepEqual([asked.filter((url) => /admin|editor/.test(url)), await context.cookies()], [[], []]);
  await page.goto(await linkFor(site));
  await press(page, "Sign in here");
  await sees(page, "Chestnut mushrooms");
  const kept = await page.evaluate(async () =>
    (await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys())))
      .flat()
      .map(({ url }) => url),
  );
  assert.ok(kept.length > 0 && kept.every((url) => !/admin|editor/.test(url)), `${kept}`);
});

test("a preview's token is good nowhere else, and needs the session too", async (t) => {
  const site = await stockedSite(t);
  const headers = await sessionHeaders(site);
  const { token } = (await site.post("/api/admin/preview/start", { date: day(3) }, headers)).body;
  assert.equal(refusal(await site.post("/api/admin/preview/start", { date: day(3) })), "401 UNAUTHORIZED");
  assert.equal(refusal(await site.post("/api/admin/preview/guess", { token, guess: "1" })), "401 UNAUTHORIZED");
  await site.counts();
  const won = (await site.post("/api/admin/preview/guess", { token, guess: "700", report: true }, headers)).body;
  assert.deepEqual([won.status, (await site.counts()).rowsWritten], ["won", 0]);
  for (const path of ["daily/resume", "daily/result", "unlimited/resume"]) {
    assert.equal(refusal(await site.post(`/api/${path}`, { token: won.token })), "401 INVALID_TOKEN");
  }
  await sees(await visit(t, site, `/admin/preview?date=${day(3)}`), "Only an editor who is signed in");
});

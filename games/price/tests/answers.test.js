import assert from "node:assert/strict";
import { after, test } from "node:test";
import { item, items, load } from "#tests/support/bank.js";
import { CRONS, NOON, day, startSite } from "#tests/support/site.js";

const HOSTILE = `</script><img src=x onerror=alert(1)> "Q" & 'A' ]]>`;
const site = await startSite({ settings: { url: "https://example.org/", title: "Cost <&> Co" } });
after(() => site.close());
await load(site, [
  ...items(-600, -3),
  item(-2, { name: HOSTILE, currency: "EUR", priceCents: 129_950 }),
  ...items(-1, 3),
]);

test("nothing is published until a job has run, and a 404 is never kept", async () => {
  const missing = await site.fetch("/answers/1121");
  assert.deepEqual([missing.status, missing.headers.get("cache-control")], [404, "no-store"]);
  assert.match((await site.fetch("/answers")).text, /No answers yet/);
  await site.cron(CRONS.publish);
  assert.equal((await site.fetch("/answers/1121")).status, 200);
});

test("a future page answers exactly as an unknown one", async () => {
  const unknown = await site.fetch("/answers/99999");
  for (const path of ["1122", "1123", "01121", "0", "2026-11", "2026-13", "x"]) {
    const { status, text } = await site.fetch(`/answers/${path}`);
    assert.deepEqual([status, text], [404, unknown.text], path);
  }
});

test("an answer has its price, range, crowd, neighbours and preview tags", async () => {
  await site.sql(
    "INSERT INTO totals (date, game, played, distribution) VALUES (?, 'price', 10, '[1,2,3,0,0,1]')",
    day(-2),
  );
  const { text, headers } = await site.fetch("/answers/1120");
  const parts = [
    "€1,299.50",
    "€1,234.53 to €1,364.47",
    "7 of 10 won",
    'rel="prev" href="/answers/1119"',
    'rel="next" href="/answers/1121"',
  ];
  for (const part of [
    ...parts,
    'og:url" content="https://example.org/answers/1120"',
    'og:image" content="https://example.org/',
  ]) {
    assert.ok(text.includes(part), part);
  }
  assert.equal(headers.get("content-security-policy"), (await site.fetch("/")).headers.get("content-security-policy"));
  assert.ok(!(await site.fetch("/answers/1121")).text.includes('rel="next"'));
});

test("bank text stays text in HTML, XML and JSON-LD", async () => {
  for (const path of ["/answers/1120", "/answers", "/feed.xml"]) {
    const { text } = await site.fetch(path);
    assert.match(text, /onerror/);
    assert.doesNotMatch(text, /<img src=x|<&>|]]>| & /, path);
  }
  const [, json] = (await site.fetch("/answers/1120")).text.match(/ld\+json">(.*?)<\/script>/s);
  assert.equal(JSON.parse(json).headline, `#1120: ${HOSTILE}`);
});

test("the months and the sitemaps each reach every answer once", async () => {
  const idsIn = (text) => [...text.matchAll(/\/answers\/(\d+)["<]/g)].map(([, id]) => Number(id));
  const all = Array.from({ length: 600 }, (_, index) => 1121 - index);
  const [byMonth, bySitemap] = [[], []];
  for (let path = "/answers"; path;) {
    const { text } = await site.fetch(path);
    byMonth.push(...idsIn(text));
    path = text.match(/rel="prev" href="(.*?)"/)?.[1];
  }
  for (const [, path] of (await site.fetch("/robots.txt")).text.matchAll(/Sitemap: https:\/\/example.org(.*)/g)) {
    bySitemap.push(...idsIn((await site.fetch(path)).text));
  }
  assert.deepEqual([byMonth, bySitemap], [all, all]);
  assert.deepEqual([...new Set(idsIn((await site.fetch("/feed.xml")).text))], all.slice(0, 30));
});

test("a page is served from the cache until a correction or a withdrawal", async () => {
  let calls;
  for (let tries = 0; tries < 50 && calls !== 0; tries += 1) {
    await site.fetch("/answers/1121");
    calls = (await site.counts()).d1Calls;
  }
  assert.equal(calls, 0);
  await site.admin("POST", `puzzles/${day(-1)}/correct`, { name: "Corrected widget", package: null });
  assert.match((await site.fetch("/answers/1121")).text, /Corrected widget/);
  await site.admin("POST", `puzzles/${day(-1)}/withdraw`);
  assert.equal((await site.fetch("/answers/1121")).status, 404);
  assert.doesNotMatch((await site.fetch("/feed.xml")).text, /Corrected widget/);
});

test("a job whose clock ran ahead publishes nothing early", async () => {
  await site.setNow(`${day(3)}T12:00:00.000Z`);
  await site.cron(CRONS.publish);
  assert.equal((await site.fetch("/answers/1122")).status, 200);
  await site.setNow(NOON);
  assert.equal((await site.fetch("/answers/1122")).status, 404);
  assert.doesNotMatch((await site.fetch("/answers/2026-10")).text, /mushrooms/);
});

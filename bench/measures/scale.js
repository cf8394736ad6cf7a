// Every route on a site of 30,000 puzzles and 1,000,000 results, against a small one: time and rows read.
import assert from "node:assert/strict";
import { items, load, uploadPhoto } from "../../tests/support/bank.js";
import { CRONS, NOON, day, startSite } from "../../tests/support/site.js";
import { median, rounded, timed } from "../figures.js";

/** @import {TestSite} from "../../tests/support/site.js" */

const ROUNDS = 101;
const FIRST_PUZZLE_DATE = "1980-01-01";

/** Both sites fill a page of each listing. @param {number} days either side of today @param {number} results */
async function stock(days, results) {
  const site = await startSite({ settings: { first_puzzle_date: FIRST_PUZZLE_DATE } });
  const photo = await uploadPhoto(site);
  const puzzles = items(-days, days - 1).map((puzzle) => ({ ...puzzle, priceCents: 599, photo }));
  for (let at = 0; at < puzzles.length; at += 10_000)
    await load(site, puzzles.slice(at, at + 10_000), { firstPuzzleDate: FIRST_PUZZLE_DATE });
  const numbers = "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?1)";
  await site.sql(
    `${numbers} INSERT INTO results SELECT date(?2, -(i % 7) || ' days'), 'price', hex(randomblob(16)) FROM n`,
    results,
    day(0),
  );
  await site.sql(
    "INSERT INTO totals (date, game, played, distribution) SELECT date, 'price', 9, '[1,1,1,1,1,1]' FROM puzzles WHERE date <= ?",
    day(0),
  );
  await site.cron(CRONS.catchUp);
  // The cache would hide the work.
  await site.fail({ cache: "down" });
  return site;
}

/** Each route's request, made ready. @param {TestSite} site @returns {Promise<Record<string, () => Promise<{status: number}>>>} */
async function routes(site) {
  const [playing, won] = [await site.play([]), await site.play(["6"])];
  const gets = [
    "/api/daily",
    "/api/daily/stats",
    "/api/archive",
    "/api/health",
    "/answers",
    "/feed.xml",
    "/sitemap.xml",
    "/robots.txt",
  ];
  return {
    ...Object.fromEntries(gets.map((path) => [path, () => site.fetch(path)])),
    "/answers/<id>": () => site.fetch(`/answers/${won.puzzle.id - 9}`),
    "/media/…": () => site.fetch(won.puzzle.image.url),
    "/api/daily/start": () => site.post("/api/daily/start"),
    "/api/daily/guess": () => site.post("/api/daily/guess", { token: playing.token, guess: "4" }),
    "/api/daily/resume": () => site.post("/api/daily/resume", { token: won.token }),
    "/api/daily/result": () => site.post("/api/daily/result", { token: won.token }),
    "/api/unlimited/start": () => site.post("/api/unlimited/start"),
    "/api/dial-in/start": () => site.post("/api/dial-in/start"),
    "/api/dial-in/stats": () => site.fetch("/api/dial-in/stats"),
    "/api/devil/start": () => site.post("/api/devil/start"),
    "/api/devil/day/<date>": () => site.fetch(`/api/devil/day/${day(0)}`),
    "/sudoku/<code>": () => site.fetch("/sudoku/N4F7-K2QX"),
    "/api/admin/status": () => site.admin("GET", "status"),
    "/api/admin/puzzles": () => site.admin("GET", "puzzles"),
  };
}

export default async function measure() {
  const sites = [await stock(600, 100), await stock(15_000, 1_000_000)];
  /** @type {Record<string, {ms: number[], rows: number}[]>} */
  const samples = {};
  try {
    for (let round = 0; round < ROUNDS; round += 1) {
      // A minute passes each round, so that what an isolate keeps is read again too.
      for (const site of sites) await site.setNow(new Date(Date.parse(NOON) + round * 60_000).toISOString());
      const requests = [await routes(sites[0]), await routes(sites[1])];
      for (const route of Object.keys(requests[0])) {
        for (const size of round % 2 ? [0, 1] : [1, 0]) {
          const sample = (samples[route] ??= sites.map(() => ({ ms: [], rows: 0 })))[size];
          await sites[size].counts();
          sample.ms.push(await timed(async () => assert.equal((await requests[size][route]()).status, 200, route)));
          sample.rows = Math.max(sample.rows, (await sites[size].counts()).rowsRead);
        }
      }
    }
  } finally {
    await Promise.all(sites.map((site) => site.close()));
  }
  const figures = Object.entries(samples).map(([route, [small, large]]) => {
    const ms = median(large.ms);
    return [
      route,
      { ms: rounded(ms), timesSmall: rounded(ms / median(small.ms)), rowsRead: large.rows, rowsReadSmall: small.rows },
    ];
  });
  return Object.fromEntries(figures);
}

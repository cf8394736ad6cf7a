// Daily Devil on the real Worker, warm. A time is that of a whole request, less that of one with no work in it.
// Each is the 10th percentile, which stands in for CPU time: waiting for a core only ever adds.
import assert from "node:assert/strict";
import { COSTLIEST as level, at, longestLife, stretched } from "#games/devil/tests/levels.js";
import { CRONS, startSite } from "../../tests/support/site.js";
import { percentile, rounded, timed } from "../figures.js";

const ROUNDS = 300;
const LONGEST_MS = 200_000;
/** The most batches that the page sends for 30 deaths. The browser's tests hold it to this. */
const BATCHES = [1, 1, 10, 12, 6];

/** @typedef {Awaited<ReturnType<typeof startSite>>} TestSite */

export default async function measure() {
  const site = await startSite({ now: at(level.date) });
  try {
    const { token } = (await site.post("/api/devil/start")).body;
    return { ...(await times(site, token)), rowsWrittenFor30Deaths: await rowsWritten(site, token) };
  } finally {
    await site.close();
  }
}

/**
 * The last life never ends, so a request is replayed in full and then refused, with no wait for D1.
 * @param {TestSite} site
 * @param {string} token
 */
async function times(site, token) {
  const longest = longestLife();
  const fifty = [...Array(49).fill(stretched(level.death, 480)), "N480"];

  /** @type {(path: string, body: object, expected: RegExp) => () => Promise<void>} */
  const post = (path, body, expected) => async () =>
    assert.match((await site.post(`/api/devil/${path}`, { token, ...body })).text, expected);
  let drawn = 0;
  const requests = {
    empty: post("clear", { tape: "r1" }, /stops before/),
    longest: post("clear", { tape: longest }, /stops before/),
    fifty: post("deaths", { tapes: fifty }, /stops before/),
    overlong: post("clear", { tape: `${longest}n1` }, /TOO_LARGE/),
    time: async () => assert.equal((await site.fetch("/api/time")).status, 200),
    preview: async () =>
      assert.equal((await site.fetch(`/devil/r/${level.date}.0-2-9-3.${(drawn += 1)}.png`)).status, 200),
  };
  // The local cache writes to disk, which says nothing about drawing.
  await site.fail({ cache: "down" });
  /** @type {Record<string, number[]>} */
  const samples = {};
  for (let round = 0; round < ROUNDS; round += 1) {
    for (const [name, request] of Object.entries(requests)) (samples[name] ??= []).push(await timed(request));
  }
  /** @type {(name: string, less?: string) => number} */
  const extra = (name, less = "empty") => percentile(samples[name], 0.1) - percentile(samples[less], 0.1);
  return {
    replayTimesRealTime: rounded(LONGEST_MS / extra("longest")),
    longestLifeMs: rounded(extra("longest")),
    fiftyLivesMs: rounded(extra("fifty")),
    overlongRefusedMs: rounded(extra("overlong")),
    previewMs: rounded(extra("preview", "time")),
  };
}

/**
 * For the day's first game, which also writes the day's row, and with its later delete.
 * @param {TestSite} site
 * @param {string} token
 */
async function rowsWritten(site, token) {
  await site.counts();
  for (const size of BATCHES)
    ({ token } = (await site.post("/api/devil/deaths", { token, tapes: Array(size).fill(level.death) })).body);
  assert.equal((await site.post("/api/devil/clear", { token, tape: level.clear })).body.stats.medianDeaths, 30);
  const { rowsWritten } = await site.counts();

  /** The job writes rows of its own, so a run with nothing to delete is set against this one. */
  async function tidying() {
    await site.cron(CRONS.catchUp);
    return (await site.counts()).rowsWritten;
  }
  await site.setNow(new Date(Date.parse(at(level.date)) + 86_400_000).toISOString());
  const [games] = [await site.sql("SELECT * FROM devil_games"), await site.sql("DELETE FROM devil_games")];
  await tidying();
  const idle = await tidying();
  await site.sql("INSERT INTO devil_games VALUES (?, ?, ?, ?)", ...Object.values(games[0]));
  return rowsWritten + (await tidying()) - idle;
}

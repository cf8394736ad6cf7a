// Every route and job, each at the largest input that it accepts.
import assert from "node:assert/strict";
import { hash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { item as testsItem, load, stage } from "../tests/support/bank.js";
import { COSTLIEST, longestLife } from "#games/devil/tests/levels.js";
import { CRONS, TODAY as TESTS_TODAY, day as testsDay } from "../tests/support/site.js";

/** @import {TestSite} from "../tests/support/site.js" */
/** @typedef {() => Promise<unknown>} Step */
/** @typedef {{prepare?: Step, run: Step, check?: Step}} Work only `run` is measured */

export const FIRST_PUZZLE_DATE = "1950-01-01";
/** The day whose Devil level costs most to replay. */
export const TODAY = COSTLIEST.date;
const SHIFT_DAYS = (Date.parse(TODAY) - Date.parse(TESTS_TODAY)) / 86_400_000;
const day = (/** @type {number} */ offset) => testsDay(SHIFT_DAYS + offset);
const item = (/** @type {number} */ offset, /** @type {object} */ fields) => testsItem(SHIFT_DAYS + offset, fields);
const HALF_BANK_DAYS = 25_000;
const [PHOTO_BYTES, BODY_BYTES, JSON_BYTES, PHOTOS_PER_CALL] = [3 << 19, 2 << 20, 128 << 10, 20];

/** A JPEG of so many bytes, whose scan is as full of escapes as a real one. @param {number} bytes */
function jpeg(bytes) {
  const head = Buffer.from("ffd8ffc0000b080320032001011100ffda0008010100003f00", "hex");
  const scan = randomBytes(bytes - head.length - 2);
  scan.forEach((byte, at) => byte === 0xff && (scan[Math.min(at + 1, scan.length - 1)] = 0));
  return Buffer.concat([head, scan, Buffer.from("ffd9", "hex")]);
}

/** @param {number[]} sizes */
const frames = (sizes) =>
  Buffer.concat(sizes.flatMap((size) => [Buffer.from(size.toString(16).padStart(8, "0"), "hex"), jpeg(size)]));

/** With the longest of every text. @type {(offset: number, photo: object) => object} */
const longest = (offset, photo) =>
  item(offset, {
    name: `Crème ${day(offset)} `.padEnd(200, "fraîche & co "),
    package: "".padEnd(100, "½ l "),
    sku: `${offset}`.padEnd(255, "-"),
    source: "https://example.com/".padEnd(2000, "photo/"),
    priceCents: 599,
    photo,
  });

/** @param {object} photo */
const longestExtras = (photo) => ({
  clues: Array(5).fill("".padEnd(200, "Crème no 1 ")),
  photos: Array(5).fill({ source: "https://example.com/".padEnd(2000, "photo/"), photo }),
  note: "".padEnd(1000, "fraîche & co "),
  link: "https://example.com/".padEnd(2000, "item/"),
});

/** The largest bank, with the longest texts around today, and a week of results. @param {TestSite} site */
async function stock(site) {
  /** @type {{version: string}[]} */
  const photos = [];
  for (let count = 0; count < PHOTOS_PER_CALL; count += 1) {
    photos.push(...(await site.admin("POST", "photos", frames([PHOTO_BYTES]))).body);
  }
  const offsets = Array.from({ length: 2 * HALF_BANK_DAYS }, (_, index) => index - HALF_BANK_DAYS);
  const puzzle = (/** @type {number} */ offset) =>
    offset >= -62 && offset < 500
      ? { ...longest(offset, photos[0]), extras: Math.abs(offset) < 3 ? longestExtras(photos[0]) : {} }
      : // One item in a hundred is a repeat, which holds its first day back.
        item(offset, { priceCents: 599, name: `Thing of ${day(offset % 100 ? offset : Math.abs(offset))}` });
  await load(site, offsets.map(puzzle), { firstPuzzleDate: FIRST_PUZZLE_DATE, chunkSize: 16 });
  const misses = Array.from({ length: 1101 }, (_, index) => index - 100).filter(
    (miss) => miss % (Math.abs(miss) > 200 ? 50 : Math.abs(miss) > 50 ? 5 : 1) === 0,
  );
  const totals = "INSERT INTO totals SELECT date, 'price', 9, '[1,1,1,1,1,1]', ?2 FROM puzzles WHERE date <= ?1";
  await site.sql(totals, TODAY, JSON.stringify(Object.fromEntries(misses.map((miss) => [miss, 999]))));
  const sample = JSON.stringify(Array(5).fill([TODAY, "é".repeat(200)]));
  await site.sql(
    "INSERT INTO history SELECT NULL, date, date, 'Editor', 'import', 9, ? FROM puzzles LIMIT 200",
    sample,
  );
  const marks = "INSERT INTO devil_days (date, spent_on, marks) VALUES (?1, ?1, ?2)";
  await site.sql(marks, TODAY, "0a014".repeat(5000));
  await site.cron(CRONS.publish);
  return photos;
}

/** @param {TestSite} site @returns {Promise<Record<string, Work>>} */
async function playerRoutes(site) {
  const ok = (/** @type {{status: number, text: string}} */ { status, text }) =>
    assert.equal(status, 200, text.slice(0, 700));
  /** @type {(path: string) => Work} */
  const get = (path) => ({ run: () => site.fetch(path).then(ok) });
  /** @type {(path: string, body?: object) => Work} */
  const post = (path, body) => ({ run: () => site.post(path, body).then(ok) });
  const five = ["1", "2", "3", "4", "5"];
  const [playing, won] = [await site.play(five), await site.play([...five, "6"])];
  const past = await site.play(five, "/api/unlimited", { puzzleId: won.puzzle.id - 1 });
  const recipes = [1, 2, 3, 4, 5, 6].map((turn) => ({ dose: 14, yield: 60, time: 10 + turn }));
  const [pouring, poured] = [
    await site.play(recipes.slice(1), "/api/dial-in"),
    await site.play(recipes, "/api/dial-in"),
  ];
  const devil = (await site.post("/api/devil/start")).body.token;
  const gets = ["/api/daily", "/api/dial-in", "/api/archive", "/api/time", "/api/health", "/media/today", "/answers"];
  const moreGets = ["/api/daily/stats", "/api/dial-in/stats", "/feed.xml", "/sitemap.xml", "/robots.txt"];
  /** A life that never ends is replayed in full and then refused. @type {(path: string, body: object) => Work} */
  const replay = (path, body) => ({
    run: async () => assert.match((await site.post(path, { token: devil, ...body })).text, /stops before/),
  });
  return {
    ...Object.fromEntries([...gets, ...moreGets].map((path) => [path, get(path)])),
    "/answers/<month>": get(`/answers/${day(-31).slice(0, 7)}`),
    "/answers/<id>": get(`/answers/${won.puzzle.id - 2}`),
    "/sitemaps/<n>.xml": get("/sitemaps/40.xml"),
    "/media/puzzles/…": get(won.puzzle.image.url),
    "/sudoku/<code>": get("/sudoku/N4F7-K2QX"),
    "/api/daily/start": post("/api/daily/start"),
    "/api/daily/guess": post("/api/daily/guess", { token: playing.token, guess: "6", report: true }),
    "/api/daily/resume": post("/api/daily/resume", { token: won.token }),
    "/api/daily/result": post("/api/daily/result", { token: won.token }),
    "/api/unlimited/start": post("/api/unlimited/start"),
    "/api/unlimited/guess": post("/api/unlimited/guess", { token: past.token, guess: "6" }),
    "/api/dial-in/guess": post("/api/dial-in/guess", { token: pouring.token, guess: recipes[0], report: true }),
    "/api/dial-in/result": post("/api/dial-in/result", { token: poured.token }),
    "/api/devil/start": post("/api/devil/start"),
    "/api/devil/deaths": replay("/api/devil/deaths", { tapes: [longestLife()] }),
    "/api/devil/clear": replay("/api/devil/clear", { tape: longestLife() }),
    "/api/devil/day/<date>": get(`/api/devil/day/${TODAY}`),
    "/devil/r/<result>": get(`/devil/r/${TODAY}.0-2-9-3.5087`),
    "/devil/r/<result>.png": get(`/devil/r/${TODAY}.0-2-9-3.5087.png`),
  };
}

/** @param {TestSite} site @param {{version: string}[]} photos @returns {Record<string, Work>} */
function adminRoutes(site, photos) {
  /** @type {(method: string, path: string, body?: unknown) => Work} */
  const call = (method, path, body) => ({
    async run() {
      const { status, text } = await site.admin(method, path, body);
      assert.equal(status, 200, `${path}: ${text.slice(0, 200)}`);
    },
  });
  // As many of the longest names as a chunk holds, with no keys, so that the Worker works those out too.
  const put = (/** @type {number} */ offset) => ({ put: { ...longest(offset, photos[0]), sku: null, source: null } });
  const fitting = Math.floor(JSON_BYTES / Buffer.byteLength(JSON.stringify([put(2)])));
  const puts = Array.from({ length: Math.min(250, fitting) }, (_, index) => put(index + 2));
  assert.ok(Buffer.byteLength(JSON.stringify(puts)) > 0.9 * JSON_BYTES);
  const attachment = {
    date: day(2),
    itemKey: "none",
    source: "https://example.com/".padEnd(2000, "a"),
    photo: photos[0],
  };
  /** @type {() => Promise<{status: number}>} */
  let commit;
  let link = "";
  return {
    "admin status": call("GET", "status"),
    "admin puzzles": call("GET", `puzzles?after=${day(-1)}`),
    "admin totals": call("GET", "totals"),
    "admin history": call("GET", "history"),
    "admin photo": call("GET", `media/${photos[0].version}`),
    "admin preview": call("POST", "preview/start", { date: day(1) }),
    "admin editors": call("GET", "editors"),
    "admin sign-in": {
      prepare: () => site.admin("POST", "editors/add", { name: "Editor", digest: hash("sha256", (link = `${link}x`)) }),
      run: async () =>
        assert.equal((await site.post("/api/admin/sign-in", { link }, { origin: site.url })).status, 200),
    },
    "admin stage, clues": call(
      "PUT",
      "imports/benchmark/1",
      puts.slice(0, 70).map(({ put }) => ({ put: { ...put, extras: { clues: longestExtras({}).clues } } })),
    ),
    "admin stage": call("PUT", "imports/benchmark/0", puts),
    "admin commit": {
      prepare: async () => (commit = await stage(site, puts, { firstPuzzleDate: FIRST_PUZZLE_DATE })),
      run: async () => assert.equal((await commit()).status, 200),
    },
    "admin upload, 2 photos": call("POST", "photos", frames([PHOTO_BYTES, BODY_BYTES - PHOTO_BYTES - 8])),
    "admin upload, 20 photos": call("POST", "photos", frames(Array(20).fill(Math.floor(BODY_BYTES / 20) - 4))),
    "admin spare photos": call("GET", "photos/spare"),
    "admin download": call(
      "POST",
      "photos/download",
      photos.map(({ version }) => version),
    ),
    "admin attach": call("POST", "photos/attach", Array(PHOTOS_PER_CALL).fill(attachment)),
    "admin correct": call("POST", `puzzles/${day(600)}/correct`, { name: "".padEnd(200, "Renamed "), priceCents: 700 }),
    "admin withdraw": call("POST", `puzzles/${day(601)}/withdraw`),
  };
}

/** @param {TestSite} site @param {string} host serves a photo of as many bytes as its path says @returns {Record<string, Work>} */
function jobs(site, host) {
  /** @type {(cron: string, sizes: number[]) => Work} */
  const fetching = (cron, sizes) => ({
    async prepare() {
      const link = "UPDATE puzzles SET photo = NULL, source = ?, photo_retry_at = '' WHERE date = ?";
      await site.batch([[forget], ...sizes.map((size, offset) => [link, `${host}/${size}`, day(offset)])]);
    },
    run: () => site.cron(cron),
    async check() {
      assert.equal((await site.sql("SELECT 1 FROM puzzles WHERE date = ? AND photo NOT NULL", TODAY)).length, 1);
    },
  });
  const forget = "UPDATE puzzles SET source = NULL WHERE photo IS NULL AND source GLOB 'http*'";
  const thousand = "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1000)";
  const litter = [
    [forget],
    [`${thousand} INSERT INTO spare_photos SELECT hex(randomblob(16)), '{}', '2020-01-01' FROM n`],
    [`${thousand} INSERT INTO results SELECT '2020-01-01', 'price', hex(randomblob(16)) FROM n`],
    ["INSERT OR IGNORE INTO devil_games VALUES ('2020-01-01', 'old', 1, 1)"],
  ];
  /** @type {(cron: string) => Work} */
  const tidying = (cron) => ({ prepare: () => site.batch(litter), run: () => site.cron(cron) });
  return {
    "job publish": tidying(CRONS.publish),
    "job photo": fetching(CRONS.photo, [PHOTO_BYTES, PHOTO_BYTES]),
    "job catch-up, tidying": tidying(CRONS.catchUp),
    "job catch-up, the largest photo": fetching(CRONS.catchUp, [PHOTO_BYTES, PHOTO_BYTES]),
    "admin fetch": { ...fetching("", [PHOTO_BYTES, PHOTO_BYTES]), run: () => site.admin("POST", "photos/fetch", {}) },
    "job catch-up, six photos": fetching(CRONS.catchUp, [...Array(5).fill(1000), 300_000]),
  };
}

/** Stocks an empty site, and gives the work by name. @param {TestSite} site */
export async function heaviest(site) {
  /** @type {Record<string, Buffer>} */
  const served = {};
  const host = createServer(({ url = "" }, response) => response.end((served[url] ??= jpeg(Number(url.slice(1))))));
  await once(host.listen(0, "127.0.0.1").unref(), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (host.address());
  const photos = await stock(site);
  return { ...(await playerRoutes(site)), ...adminRoutes(site, photos), ...jobs(site, `http://127.0.0.1:${port}`) };
}

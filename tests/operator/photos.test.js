import assert from "node:assert/strict";
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { crc32, deflateSync } from "node:zlib";
import { picture } from "../support/bank.js";
import { CRONS, TODAY, day } from "../support/site.js";
import { until } from "../support/until.js";
import { fails, importing, launch, openSite, read, rows, serve, succeeds, write } from "./support.js";

const CAPTION = "Comment\0only 12.34 today";

/** A black PNG with a caption. */
function captioned(width, height) {
  const word = (value) => Buffer.from(value.toString(16).padStart(8, "0"), "hex");
  const chunk = (type, data) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([word(data.length), body, word(crc32(body))]);
  };
  return Buffer.concat([
    picture().subarray(0, 8),
    chunk("IHDR", Buffer.concat([word(width), word(height), Buffer.from([8, 0, 0, 0, 0])])),
    chunk("tEXt", Buffer.from(CAPTION)),
    chunk("IDAT", deflateSync(Buffer.alloc((width + 1) * height))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

async function todaysPhoto(site) {
  const { image } = (await site.fetch("/api/daily")).body.puzzle;
  return { ...image, bytes: (await site.fetch(image.url)).bytes };
}

test("a photo file is served small and without its caption", async (t) => {
  const site = await openSite(t);
  write(site, "photos/wide.png", captioned(1000, 100));
  await succeeds(importing(site, ["name,price,image", "Green tea,12.34,photos/wide.png"]));
  const { width, height, bytes } = await todaysPhoto(site);
  assert.deepEqual([width, height, bytes.includes(CAPTION)], [800, 80, false]);
});

test("photos sync resizes, passes dead links by, and fetches only what is left", async (t) => {
  const site = await openSite(t);
  const asked = [];
  let isMended = false;
  const host = await serve(t, ({ url }, response) => {
    asked.push(url);
    if (url === "/wide" || isMended) response.end(captioned(1000, 100));
    else if (url === "/moved") response.writeHead(302, { location: "/wide" }).end();
    else if (url === "/loop") response.writeHead(302, { location: "/loop" }).end();
    else if (url === "/page") response.writeHead(200, { "content-type": "image/png" }).end("<html>");
    else if (url === "/huge") response.end(Buffer.alloc(51 << 20));
    else response.writeHead(404).end();
  });
  const paths = ["wide", "gone", "moved", "loop", "page", "huge"];
  await succeeds(importing(site, ["name,price,image", ...paths.map((path) => `Item ${path},5,${host.url}/${path}`)]));
  await site.cron(CRONS.photo);
  assert.equal((await todaysPhoto(site)).width, 1000);

  const output = await fails(site.rollover("photos", "sync"), /4 photos could not be fetched/);
  assert.match(
    output,
    /Stored 2 photos[^]*gone: its host answered 404[^]*loop: .*redirects[^]*page: it is not a JPEG[^]*huge: it is larger/,
  );
  assert.equal((await todaysPhoto(site)).width, 800);

  [isMended, asked.length] = [true, 0];
  await succeeds(site.rollover("photos", "sync"));
  assert.deepEqual(asked.sort(), ["/gone", "/huge", "/loop", "/page"]);
  assert.match(await succeeds(site.rollover("photos", "sync")), /No linked photo is left/);
  assert.match(await succeeds(site.rollover("bank", "import", "items.csv")), /Nothing to change/);
});

test("photos sync fetches several at once, and keeps its work when it is killed", async (t) => {
  const site = await openSite(t);
  const waiting = [];
  let served = 0;
  let allowance = 30;
  // Nothing is answered until three requests wait together.
  const host = await serve(t, (_, response) => {
    if (waiting.push(response) < 3 && served === 0) return;
    for (; waiting.length > 0 && served < allowance; served += 1) waiting.shift().end(picture(served));
  });
  const lines = Array.from({ length: 40 }, (_, n) => `Widget no ${n},5,${host.url}/${n}`);
  await succeeds(importing(site, ["name,price,image", ...lines]));
  const stored = async () => (await rows(site)).filter((row) => row.photo).length;

  const run = launch(site, ["photos", "sync", "--port", `${site.port}`]);
  await until(stored, "the first photos");
  run.child.kill("SIGKILL");
  await run;
  [allowance, waiting.length] = [Infinity, 0];
  assert.match(await succeeds(site.rollover("photos", "sync")), /Stored 20 photos/);
  assert.equal(await stored(), 40);
});

test("a correction reaches today's players, and the old list does not undo it", async (t) => {
  const site = await openSite(t);
  write(site, "wrong.png", picture(0));
  write(site, "right.png", captioned(50, 40));
  await succeeds(importing(site, ["name,price,image", "Gren tea,1.50,wrong.png", "Gren tea,1.50,wrong.png"]));
  await fails(site.rollover("bank", "correct", "today", "--name", "Tea at 1.50"), /gives the price away/);
  await fails(site.rollover("bank", "correct", "today", "--name", "Tea", "--photo", "items.csv"), /not a JPEG/);
  await fails(site.rollover("bank", "correct", day(9), "--name", "Tea"), /no puzzle #1131 2026-10-24/);
  assert.equal((await site.fetch("/api/daily")).body.puzzle.name, "Gren tea");

  await succeeds(
    site.rollover("bank", "correct", "1122", "--name", "Green tea", "--package", "2 oz", "--photo", "right.png"),
  );
  const { puzzle } = (await site.fetch("/api/daily")).body;
  assert.deepEqual([puzzle.name, puzzle.packageLabel, puzzle.image.width], ["Green tea", "2 oz", 50]);
  assert.match(await succeeds(site.rollover("bank", "import", "items.csv", "--prune")), /Nothing to change/);
});

test("an export imports to a new site with nothing lost, and to its own with nothing changed", async (t) => {
  const [old, fresh] = [await openSite(t), await openSite(t)];
  const host = await serve(t, ({ url }, response) =>
    (url === "/dead" ? response.writeHead(404) : response).end(captioned(900, 90)),
  );
  write(old, "wide.png", captioned(1000, 100));
  const list = [
    "date,name,package,price,currency,image",
    `${day(-2)},"=1+1, ""quoted""",-5 oz,1299.50,EUR,wide.png`,
    `${TODAY},Unsized lamp,,2,USD,${host.url}/lamp`,
    `${day(1)},Dead link,,3,USD,${host.url}/dead`,
    `${day(2)},Mispelt,,4,GBP,`,
    `${day(4)},Recalled toy,,5,USD,wide.png`,
  ];
  await succeeds(importing(old, list, "--first-date", day(-9)));
  await old.cron(CRONS.photo);
  await succeeds(old.rollover("bank", "correct", day(2), "--name", "Misspelt"));
  await succeeds(old.rollover("bank", "withdraw", day(4), "--yes"));

  assert.match(await succeeds(old.rollover("bank", "export", "out/all.csv")), /--first-date 2026-10-06/);
  assert.doesNotMatch(read(old, "out/all.csv"), /(^|,)"?[=+\-@]/m);
  assert.equal(readdirSync(join(old.root, "out/all-photos")).length, 2);
  assert.match(await succeeds(old.rollover("bank", "import", "out/all.csv", "--prune")), /Nothing to change/);
  await fails(old.rollover("bank", "export", "out/all.csv"), /overwrites out\/all\.csv/);
  await old.counts();
  await succeeds(old.rollover("bank", "export", "out/all.csv", "--yes"));
  assert.equal((await old.counts()).r2Reads, 0);

  cpSync(join(old.root, "out"), join(fresh.root, "moved"), { recursive: true });
  await succeeds(fresh.rollover("bank", "import", "moved/all.csv", "--first-date", day(-9)));
  const bank = async (site) =>
    JSON.parse((await site.admin("GET", "puzzles")).text, (key, value) => (key === "version" ? undefined : value));
  assert.deepEqual(await bank(fresh), await bank(old));
  assert.deepEqual((await todaysPhoto(fresh)).bytes, (await todaysPhoto(old)).bytes);
  assert.equal((await fresh.fetch("/api/daily")).body.puzzle.id, 10);
});

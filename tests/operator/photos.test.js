import assert from "node:assert/strict";
import { test } from "node:test";
import { picture } from "../support/bank.js";
import { CRONS, day } from "../support/site.js";
import { until } from "../support/until.js";
import { CAPTION, captioned, todaysPhoto } from "./pictures.js";
import { fails, importing, isCommit, launch, openSite, relay, rows, serve, succeeds, write } from "./support.js";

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

function writePicturedList(site, count) {
  const lines = Array.from(
    { length: count },
    (_, n) => (write(site, `${n}.png`, picture(n)), `Widget ${n},5,${n}.png`),
  );
  write(site, "items.csv", ["name,price,image", ...lines].join("\n"));
}

test("an interrupted import does not send its photos again", async (t) => {
  const site = await openSite(t);
  writePicturedList(site, 45);
  let uploads = 0;
  const cut = await relay(
    t,
    site,
    ({ method, url }) =>
      method === "POST" && url.endsWith("/photos") && (uploads += 1) === 2 && run.child.kill("SIGKILL"),
  );
  const run = launch(site, ["bank", "import", "items.csv", "--port", cut.port]);
  await run;
  assert.ok((await site.objects()).length >= 10);
  await succeeds(site.rollover("bank", "import", "items.csv"));
  assert.deepEqual(
    (await site.objects()).sort(),
    (await rows(site)).map((row) => JSON.parse(row.photo).version).sort(),
  );
});

test("a photo is deleted once no restored database could need it, and never while in use", async (t) => {
  const site = await openSite(t);
  const objectsOn = async (offset) => {
    await site.setNow(`${day(offset)}T13:00:00.000Z`);
    await site.cron(CRONS.catchUp);
    return (await site.objects()).length;
  };
  await succeeds(site.rollover("bank", "demo"));
  const demo = (await site.objects()).length;
  for (const side of [1, 2, 3, 4, 5]) write(site, `${side}.png`, captioned(side, side));
  const list = ["name,price,image,date", `Tea,1,1.png,${day(50)}`, `Jam,2,2.png,${day(51)}`, `Ham,3,3.png,${day(52)}`];
  await succeeds(importing(site, list));
  write(site, "never.csv", "name,price,image\nOil,4,4.png");
  const refusing = await relay(t, site, (call, response) => isCommit(call) && response.writeHead(400).end());
  await fails(launch(site, ["bank", "import", "never.csv", "--port", refusing.port]), /not confirmed/);
  assert.deepEqual([await objectsOn(30), await objectsOn(31)], [demo + 4, 3]);

  await succeeds(site.rollover("bank", "correct", day(50), "--photo", "5.png"));
  await succeeds(site.rollover("bank", "withdraw", day(51), "--yes"));
  await succeeds(site.rollover("bank", "move", day(52), day(53)));
  assert.deepEqual([await objectsOn(61), await objectsOn(63), await objectsOn(200)], [4, 3, 3]);
  await succeeds(site.rollover("bank", "export", "all.csv"));
});

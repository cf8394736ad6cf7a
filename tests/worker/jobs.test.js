import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { crc32 } from "node:zlib";
import { item, items, load, picture } from "../support/bank.js";
import { CRONS, TODAY, day, refusal, startSite } from "../support/site.js";
import { seeded } from "../support/tokens.js";

/** A PNG with a text chunk after its header. */
function withMetadata(png) {
  const chunk = Buffer.from("\0\0\0\x0ftEXtComment\0shelf 9\0\0\0\0", "latin1");
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return Buffer.concat([png.subarray(0, 33), chunk, png.subarray(33)]);
}

let hostIsDown = false;
const host = createServer((request, response) => {
  const [, kind, number] = request.url.split("/");
  const redirect = (location) => response.writeHead(302, { location }).end();
  if (hostIsDown) return request.socket.destroy();
  ({
    ok: () => response.setHeader("content-type", "text/plain").end(withMetadata(picture(Number(number)))),
    moved: () => redirect("../ok/1"),
    loop: () => redirect("/loop"),
    file: () => redirect("ftp://127.0.0.1/photo.png"),
    svg: () => response.setHeader("content-type", "image/png").end("<svg xmlns='http://www.w3.org/2000/svg'/>"),
    huge: () => response.write(Buffer.concat([picture(), Buffer.alloc(2 << 20)])),
    stall: () => response.write(picture().subarray(0, 100)),
    gone: () => response.writeHead(404).end(),
  })[kind]();
}).listen(0, "127.0.0.1");
await once(host, "listening");
after(() => host.close().closeAllConnections());
const link = (path) => `http://127.0.0.1:${host.address().port}/${path}`;

test("the Worker's fetch trusts bytes, and no bad link holds up another", async (t) => {
  const site = await startSite();
  t.after(() => site.close());
  const kinds = ["gone", "moved/0", "loop", "file", "svg", "huge", "stall", "ok/2"];
  await load(site, [item(-1), ...kinds.map((kind, offset) => item(offset, { source: link(kind) }))]);
  for (let run = 0; run < 3; run += 1) await site.cron(CRONS.catchUp);

  const { missingPhotos, jobs } = (await site.admin("GET", "status")).body;
  const causes = [/answered 404/, /redirects too often/, /outside the web/, /JPEG/, /too large/, /abort|time/i];
  assert.deepEqual(
    missingPhotos.map(({ date }) => date),
    [0, 2, 3, 4, 5, 6].map(day),
  );
  missingPhotos.forEach(({ error }, index) => assert.match(error, causes[index]));
  assert.deepEqual(
    jobs.map(({ job, failures }) => [job, failures]),
    [["catch-up", 3]],
  );
  assert.equal((await site.play(["6"])).puzzle.image, null);
  assert.equal((await site.fetch("/answers/1121")).status, 200);

  await site.setNow(`${day(1)}T12:00:00.000Z`);
  const photo = await site.fetch((await site.play([])).puzzle.image.url);
  assert.deepEqual([photo.headers.get("content-type"), photo.text.includes("shelf 9")], ["image/png", false]);
});

test("results are pruned after a week, and their totals stay", async (t) => {
  const site = await startSite();
  t.after(() => site.close());
  await load(site, [item(0)]);
  await site.post("/api/daily/result", { token: (await site.play(["6"])).token });
  for (const [offset, kept] of [
    [7, 1],
    [8, 0],
  ]) {
    await site.setNow(`${day(offset)}T00:30:00.000Z`);
    await site.cron(CRONS.catchUp);
    assert.equal((await site.sql("SELECT * FROM results")).length, kept);
  }
  assert.equal((await site.fetch(`/api/daily/stats?date=${TODAY}`)).body.played, 1);
});

test("forty days pass with jobs missed, doubled, late and overlapping, and nothing shows early", async (t) => {
  const site = await startSite();
  t.after(() => site.close());
  const bank = items(0, 44).map((puzzle, offset) => ({ ...puzzle, source: link(`ok/${offset}`) }));
  await load(site, bank);
  const random = seeded(40);
  const heldPhotos = new Set();

  async function assertNothingEarly(today, newestOver) {
    const month = day(today).slice(0, 7);
    const paths = [
      "/answers",
      `/answers/${month}`,
      "/feed.xml",
      "/sitemap.xml",
      "/api/archive",
      "/api/health",
      "/api/daily/stats",
    ];
    const numbers = [0, 1].map((ahead) => 1123 + newestOver + ahead);
    const answers = await Promise.all(
      [...paths, ...numbers.map((id) => `/answers/${id}`)].map((path) => site.fetch(path)),
    );
    const [published, daily] = [answers.map(({ text }) => text).join(), (await site.fetch("/api/daily")).text];
    for (const [offset, { name, priceCents }] of bank.entries()) {
      if (offset <= newestOver) continue;
      assert.ok(
        !published.includes(name) && !published.includes(`$${(priceCents / 100).toFixed(2)}`),
        `${site.now}: ${name}`,
      );
      assert.equal(daily.includes(name), offset === today);
    }
    for (const puzzleId of numbers)
      assert.equal(refusal(await site.post("/api/unlimited/start", { puzzleId })), "404 NO_PUZZLE");
    const [{ version }] = await site.sql(
      "SELECT photo ->> 'version' AS version FROM puzzles WHERE date = ?",
      day(today + 1),
    );
    if (!version) return;
    assert.equal((await site.fetch(`/media/puzzles/${1123 + today}/${version}`)).status, 404);
    heldPhotos.add(version);
  }

  let late = [];
  for (let today = 0; today < 40; today += 1) {
    hostIsDown = today >= 1 && today <= 3;
    for (const [time, cron] of [
      ["00:05"],
      ["00:11", CRONS.publish],
      ["12:30", CRONS.catchUp],
      ["23:55", CRONS.photo],
    ]) {
      await site.setNow(`${day(today)}T${time}:00.000Z`);
      const fate = cron ? ["on time", "missed", "doubled", "late"][random(4)] : "missed";
      const due = [...late, ...({ "on time": [cron], doubled: [cron, cron, CRONS.catchUp] }[fate] ?? [])];
      late = fate === "late" ? [cron] : [];
      await Promise.all(due.map((each) => site.cron(each)));
      await assertNothingEarly(today, today - (time === "00:05" ? 2 : 1));
    }
    assert.equal((await site.play([`${bank[today].priceCents / 100}`])).status, "won");
  }

  assert.ok(heldPhotos.size >= 35, "most days had tomorrow's photo to hold back");
  await site.setNow(`${day(40)}T00:30:00.000Z`);
  await site.cron(CRONS.catchUp);
  for (let offset = 0; offset < 40; offset += 1) {
    const page = await site.fetch(`/answers/${1122 + offset}`);
    assert.equal((await site.fetch(page.text.match(/<img src="(.*?)"/)[1])).status, 200);
  }
  assert.equal((await site.objects()).length, bank.length, "overlapping runs leave no stray photo");
});

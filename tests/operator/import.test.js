import assert from "node:assert/strict";
import { test } from "node:test";
import { picture } from "../support/bank.js";
import { TODAY, day } from "../support/site.js";
import {
  fails,
  importing,
  isCommit,
  launch,
  openSite,
  relay,
  rows,
  schedule,
  serve,
  succeeds,
  widgets,
  write,
} from "./support.js";

const PANTRY = ["name,price", "Green tea,1.00", "Plum jam,2.00", "Smoked ham,3.00"];
const PANTRY_SCHEDULE = [`${TODAY} Green tea 100`, `${day(1)} Plum jam 200`, `${day(2)} Smoked ham 300`];

async function stocked(t) {
  const site = await openSite(t);
  await succeeds(importing(site, PANTRY));
  return site;
}

test("a list imported again, sorted and saved another way, writes and uploads nothing", async (t) => {
  const site = await openSite(t);
  write(site, "tea.png", picture(0));
  await succeeds(importing(site, ["name,price,image", "Green tea,1.00,tea.png", "Plum jam,2.00,", "Smoked ham,3.00,"]));
  assert.deepEqual(await schedule(site), PANTRY_SCHEDULE);
  const [before, objects] = [await rows(site), await site.objects(), await site.counts()];

  const again = ["\ufeffPrice;Photo;Name", "3,00;;Smoked ham", "1,00;tea.png;Green tea", "2,00;;Plum jam"];
  assert.match(await succeeds(importing(site, again)), /Unchanged: 3 rows\.[^]*Nothing to change\./);
  assert.equal((await site.counts()).rowsWritten, 0);
  assert.deepEqual([await rows(site), await site.objects()], [before, objects]);
});

test("an edited price is shown, needs consent, and changes only its future day", async (t) => {
  const site = await stocked(t);
  const edited = ["name,price", "Green tea,1.10", "Plum jam,2.20"];
  const preview = await succeeds(importing(site, edited, "--dry-run", "--yes"));
  assert.match(preview, /#1123 2026-10-16 {2}Plum jam, \$2\.00 -> \$2\.20/);
  assert.match(preview, /row 2, Green tea: 2026-10-15 is frozen.*bank correct 2026-10-15 --price 1\.10 --port/);
  await fails(importing(site, edited), /overwrites 1 puzzle.*Add --yes/);
  assert.deepEqual(await schedule(site), PANTRY_SCHEDULE);

  await succeeds(importing(site, edited, "--yes"));
  assert.deepEqual(await schedule(site), PANTRY_SCHEDULE.with(1, `${day(1)} Plum jam 220`));
});

test("--prune removes only open days, and the gap is reported", async (t) => {
  const site = await stocked(t);
  const output = await succeeds(importing(site, ["name,price", "Smoked ham,3"], "--prune", "--yes"));
  assert.match(output, /have no puzzle:\n {2}2026-10-16\n[^]*under 30 days/);
  assert.deepEqual(await schedule(site), PANTRY_SCHEDULE.toSpliced(1, 1));
});

test("published items and names that hold their price are left out, and the rest goes in", async (t) => {
  const site = await stocked(t);
  await site.setNow(`${day(5)}T12:00:00.000Z`);
  const output = await succeeds(importing(site, ["name,price", "Green tea,1.02", "$25 voucher,25", "Olive oil,4"]));
  assert.match(output, /row 2, Green tea: its price is already published/);
  assert.match(output, /row 3, \$25 voucher: the name or package gives the price away/);
  assert.deepEqual(await schedule(site), [...PANTRY_SCHEDULE, `${day(5)} Olive oil 400`]);
});

test("a faulty list or photo is refused with every row at fault, and nothing is imported", async (t) => {
  const site = await stocked(t);
  await fails(
    importing(site, ["name,price", "Oil,cheap", "Rice,2", "Salt,0"]),
    /row 2, column price[^]*row 4, column price/,
  );
  write(site, "cut.png", picture().subarray(0, 500));
  const list = ["name,price,image", "Oil,1,cut.png", "Rice,2,", "Salt,3,cut.png"];
  await fails(importing(site, list), /row 2, column image: cut\.png: the image is damaged[^]*row 4, column image/);
  await fails(site.rollover("bank", "check", "items.csv"), /row 2, column image/);
  await fails(importing(site, ["name,price", ...widgets(10_001)]), /10,001 days\. One import may change 10,000/);
  assert.deepEqual(await schedule(site), PANTRY_SCHEDULE);
});

test("the demo surrounds today, loads once, and gives way to a first import that may start at #1", async (t) => {
  const site = await openSite(t);
  await succeeds(site.rollover("bank", "demo"));
  const demo = await rows(site);
  assert.equal(demo[Math.floor(demo.length / 2)].date, TODAY);
  assert.ok(demo.length >= 150 && demo.every((row) => row.demo && row.photo));
  assert.match(await succeeds(site.rollover("bank", "demo")), /already has the demo/);

  await succeeds(importing(site, PANTRY, "--start-at-1"));
  assert.match(await succeeds(site.rollover("bank", "demo")), /already has a bank/);
  assert.deepEqual(await schedule(site), PANTRY_SCHEDULE);
  assert.equal((await site.fetch("/api/daily")).body.puzzle.id, 1);

  await fails(importing(site, PANTRY, "--first-date", day(-3)), /fixed 2026-10-15 as puzzle #1/);
  await site.redeploy({ first_puzzle_date: "2020-01-01" });
  await fails(importing(site, PANTRY), /first_puzzle_date.*Nothing was imported/);
});

test("the original game's format keeps its numbers", async (t) => {
  const site = await openSite(t);
  const games = {
    "game-1122": { name: "Chestnut mushrooms", price: "$5.99" },
    "game-1": { name: "Sofa", price: "$1,299.99" },
  };
  write(site, "games.json", JSON.stringify(games));
  await succeeds(site.rollover("bank", "import", "games.json"));
  assert.deepEqual(await schedule(site), ["2023-09-20 Sofa 129999", `${TODAY} Chestnut mushrooms 599`]);
});

test("an import leaves the scanner what it needs to find a leak", async (t) => {
  const site = await openSite(t);
  write(site, "lamp.png", Buffer.concat([picture(), Buffer.from("my own copy")]));
  await succeeds(importing(site, ["name,price,image", "Brass reading lamp with green shade,80,lamp.png"]));
  await succeeds(site.rollover("scan"));
  write(site, "public/teaser.html", "<p>Soon: Brass reading lamp with green shade</p>");
  await fails(site.rollover("scan"), /teaser\.html.*1122/);
});

test("a game in progress survives an import", async (t) => {
  const site = await stocked(t);
  const { token } = await site.play(["50.00"]);
  await succeeds(importing(site, ["name,price", "Green tea,50", ...widgets(3)], "--prune", "--yes"));
  await site.restart();
  const { body } = await site.post("/api/daily/guess", { token, guess: "1.00" });
  assert.deepEqual([body.status, body.answer.priceCents], ["won", 100]);
});

function writeBigList(site) {
  write(site, "jam.png", picture(1));
  const lines = ["name,price,image", "Plum jam,9.00,jam.png", ...widgets(300).map((line) => `${line},`)];
  write(site, "big.csv", lines.join("\n"));
  return ({ port }) => launch(site, ["bank", "import", "big.csv", "--prune", "--yes", "--port", port]);
}

test("an import killed at any step leaves the old bank whole, or the new one", async (t) => {
  const site = await stocked(t);
  const [before, start] = [await rows(site), writeBigList(site)];
  let run, callsLeft, wasCommit;
  const killer = await relay(t, site, async (call) => {
    if ((callsLeft -= 1) > 0) return false;
    await call.forward();
    wasCommit = isCommit(call);
    return run.child.kill("SIGKILL");
  });
  let step = 0;
  while (!wasCommit) {
    assert.deepEqual(await rows(site), before, `after step ${step}`);
    callsLeft = step += 1;
    assert.equal((await (run = start(killer))).code, "SIGKILL");
  }
  assert.ok(step >= 6, "status, bank, spare photos, two chunks and the commit");
  assert.equal((await rows(site)).length, 302);
  assert.match(await succeeds(start({ port: `${site.port}` })), /Nothing to change/);
});

test("an import rides out a lost answer, an outage and the rate limit at every step", async (t) => {
  const site = await stocked(t);
  let calls = 0;
  const faults = [
    () => false,
    (_, response) => response.writeHead(429, { "retry-after": "0" }).end('{"error": {"message": "Too many."}}'),
    (_, response) => response.writeHead(503).end(),
    async (call, response) => (await call.forward(), response.destroy()),
  ];
  const flaky = await relay(t, site, (call, response) => faults[(calls += 1) % faults.length](call, response));
  assert.match(await succeeds(writeBigList(site)(flaky)), /Imported 301 changes/);
  assert.equal((await rows(site)).length, 302);
});

test("a day that freezes, or a bank that changes, during an import refuses it whole", async (t) => {
  const site = await stocked(t);
  const [before, start] = [await schedule(site), writeBigList(site)];
  const beforeCommit = (act) => relay(t, site, async (call) => void (isCommit(call) && (await act())));

  const rival = await beforeCommit(() => site.admin("POST", `puzzles/${TODAY}/correct`, { name: "Green tea" }));
  await fails(start(rival), /The bank changed during this import/);
  assert.deepEqual(await schedule(site), before);

  const midnight = await beforeCommit(() => site.setNow(`${TODAY}T23:50:00.000Z`));
  await fails(start(midnight), /a day in it froze.*Nothing was changed/);
  assert.deepEqual(await schedule(site), before);
});

test("a swap is not half made when a day freezes while it is being staged", async (t) => {
  const site = await openSite(t);
  await succeeds(importing(site, ["name,price,date", `Barley,3.10,${day(1)}`, `Lentils,2.45,${day(2)}`]));
  const before = await schedule(site);
  const swap = ["name,price,date", `Barley,3.10,${day(2)}`, `Lentils,2.45,${day(1)}`];
  assert.match(await succeeds(importing(site, swap, "--dry-run")), /Lentils, \$2\.45; Barley moves to 2026-10-17/);
  const slow = await relay(t, site, async ({ method }) => {
    if (method === "PUT") await site.setNow(`${TODAY}T23:50:00.000Z`);
  });
  await fails(launch(site, ["bank", "import", "items.csv", "--yes", "--port", slow.port]), /Nothing was changed/);
  assert.deepEqual(await schedule(site), before);
  assert.match(await succeeds(importing(site, swap, "--yes")), /2026-10-16 is frozen.*bank withdraw 2026-10-16/);
  assert.deepEqual(await schedule(site), before);
});

test("an item that loses its day takes the next free one, unless the import prunes", async (t) => {
  const site = await stocked(t);
  await succeeds(importing(site, ["name,price,date", `Olive oil,4,${day(1)}`], "--yes"));
  const kept = [...PANTRY_SCHEDULE.with(1, `${day(1)} Olive oil 400`), `${day(3)} Plum jam 200`];
  assert.deepEqual(await schedule(site), kept);
  await succeeds(importing(site, ["name,price,date", `Rice,5,${day(1)}`], "--yes", "--prune"));
  assert.deepEqual(await schedule(site), [PANTRY_SCHEDULE[0], `${day(1)} Rice 500`]);
});

test("a site that cannot be used is explained", async (t) => {
  const site = await openSite(t);
  await fails(launch(site, ["status", "--remote"]), /site\.toml has no url/);
  await site.setVars({ ADMIN_TOKEN: "another-token-altogether" });
  await fails(importing(site, PANTRY), /refused the ADMIN_TOKEN in .*\.dev\.vars/);
  await site.setVars({ ADMIN_TOKEN: "" });
  await fails(importing(site, PANTRY), /has no usable ADMIN_TOKEN/);
  const spent = await serve(t, (_, response) => response.writeHead(429).end("<html>Error 1027"));
  await fails(launch(site, ["status", "--port", spent.port]), /100,000 requests of a day are used up/);
  const silent = await serve(t, (_, response) => response.destroy());
  await fails(launch(site, ["status", "--port", silent.port]), /No site answers at .* Run `npm start`/);
});

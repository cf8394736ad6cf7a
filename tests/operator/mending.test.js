import assert from "node:assert/strict";
import { test } from "node:test";
import { CRONS, TODAY, day, refusal } from "../support/site.js";
import { fails, importing, openSite, schedule, succeeds, widgets } from "./support.js";

const PANTRY = ["name,price", "Green tea,100.00", "Plum jam,2.00", "Smoked ham,3.00", "Olive oil,4.00"];

async function stocked(t) {
  const site = await openSite(t);
  await succeeds(importing(site, PANTRY));
  return site;
}

const report = async (site, { token }) => site.post("/api/daily/result", { token });
const played = async (site, date = TODAY) => (await site.fetch(`/api/daily/stats?date=${date}`)).body.played;
const names = async (site) => (await schedule(site)).map((line) => line.replace(/ \d+$/, ""));

test("a live price is corrected: games start again, totals are not mixed, and the old list does not undo it", async (t) => {
  const site = await stocked(t);
  const [playing, unreported] = [await site.play(["50"]), await site.play(["100"])];
  await report(site, await site.play(["100"]));
  await fails(site.rollover("bank", "correct", "today", "--price", "1.00"), /Games in progress start again.*--yes/);
  assert.equal(await played(site), 1);

  await site.fail({ d1: "flaky" });
  assert.match(
    await succeeds(site.rollover("bank", "correct", "today", "--price", "1.00", "--yes")),
    /\$100\.00 -> .*\$1\.00/,
  );
  await site.fail();
  assert.equal(
    refusal(await site.post("/api/daily/guess", { token: playing.token, guess: "1" })),
    "409 PUZZLE_CORRECTED",
  );
  assert.equal(refusal(await report(site, unreported)), "409 PUZZLE_CORRECTED");
  const won = await site.play(["1"]);
  assert.equal((await report(site, won)).body.stats.played, 1);
  await succeeds(site.rollover("bank", "correct", "today", "--price", "1.00"));
  await succeeds(site.rollover("bank", "correct", "today", "--name", "Sencha"));
  assert.deepEqual([await played(site), (await site.post("/api/daily/resume", { token: won.token })).status], [1, 200]);

  await site.setNow(`${day(1)}T12:00:00.000Z`);
  assert.match(
    await succeeds(importing(site, PANTRY, "--prune")),
    /Already played.*1 row[^]*Kept as corrected.*\n.*Sencha, \$1\.00[^]*Nothing to change/,
  );
});

test("an isolate that missed a correction counts no old game, and catches up with a new one", async (t) => {
  const site = await stocked(t);
  const before = await site.sql("SELECT price_cents, bank_version FROM puzzles WHERE date = ?", TODAY);
  const old = await site.play(["100"]);
  await succeeds(site.rollover("bank", "correct", "today", "--price", "1.00", "--yes"));
  await site.setNow(`${TODAY}T12:00:30.000Z`);
  const fresh = await site.play(["50"]);

  // The old row is put back for just long enough that a new isolate keeps a copy of it.
  const after = await site.sql("SELECT price_cents, bank_version FROM puzzles WHERE date = ?", TODAY);
  const set = ([row]) =>
    site.sql("UPDATE puzzles SET price_cents = ?, bank_version = ? WHERE date = ?", ...Object.values(row), TODAY);
  await set(before);
  await site.setNow(`${TODAY}T12:00:10.000Z`);
  await site.restart();
  await site.fetch("/api/daily");
  await set(after);
  await site.setNow(`${TODAY}T12:00:40.000Z`);

  assert.deepEqual([(await report(site, old)).body.recorded, await played(site)], [false, 0]);
  assert.equal((await site.post("/api/daily/guess", { token: fresh.token, guess: "1" })).body.status, "won");
});

test("a past price is corrected on its answer page, and its totals stay", async (t) => {
  const site = await stocked(t);
  await report(site, await site.play(["100"]));
  await site.setNow(`${day(1)}T12:00:00.000Z`);
  await site.cron(CRONS.publish);
  assert.match((await site.fetch("/answers/1122")).text, /\$100\.00/);
  await succeeds(site.rollover("bank", "correct", "1122", "--price", "1.25", "--currency", "EUR"));
  assert.match((await site.fetch("/answers/1122")).text, /€1\.25/);
  assert.equal(await played(site), 1);
});

test("a withdrawn day is filled again by the command that status names, today included", async (t) => {
  const site = await openSite(t);
  const list = ["name,price", ...widgets(32)];
  await succeeds(importing(site, list));
  await report(site, await site.play(["7.50"]));
  await succeeds(site.rollover("bank", "withdraw", "today", "--yes"));
  assert.equal((await site.fetch("/api/health")).status, 503);

  const { stderr } = await site.rollover("status");
  await succeeds(site.rollover(...stderr.match(/bank move \S+ \S+/)[0].split(" ")));
  await succeeds(site.rollover("status"));
  assert.deepEqual([(await site.play([])).puzzle.name, await played(site)], ["Widget no 31", 0]);
  assert.match(
    await succeeds(importing(site, list)),
    /Widget no 0: it was withdrawn from 2026-10-15[^]*Nothing to change/,
  );

  await succeeds(site.rollover("bank", "withdraw", "today", "--yes"));
  await succeeds(importing(site, [...list, "Stand-in,3"]));
  assert.equal((await report(site, await site.play(["3"]))).body.stats.played, 1);
});

test("an item that nobody saw can be scheduled long after its withdrawal, and one that was seen cannot", async (t) => {
  const site = await stocked(t);
  for (const date of [TODAY, day(1), day(2)]) await succeeds(site.rollover("bank", "withdraw", date, "--yes"));
  await site.setNow(`${day(9)}T12:00:00.000Z`);
  const output = await succeeds(
    importing(site, ["name,price,date", `Green tea,100,${day(10)}`, `Plum jam,2,${day(11)}`]),
  );
  assert.match(output, /Green tea: its price is already published/);
  await succeeds(site.rollover("bank", "move", day(2), "today"));
  assert.deepEqual(await names(site), [`${day(3)} Olive oil`, `${day(9)} Smoked ham`, `${day(11)} Plum jam`]);
});

test("bank move shifts the puzzles between, with consent, and spares a frozen day", async (t) => {
  const site = await stocked(t);
  const before = await names(site);
  await fails(site.rollover("bank", "move", day(3), day(1)), /also shifts 2 other puzzles.*--yes/);
  await fails(
    site.rollover("bank", "move", day(3), "today", "--yes"),
    /2026-10-15 is frozen.*bank withdraw 2026-10-15/,
  );
  assert.deepEqual(await names(site), before);
  await succeeds(site.rollover("bank", "move", "1125", day(1), "--yes"));
  const moved = ["Green tea", "Olive oil", "Plum jam", "Smoked ham"].map((name, offset) => `${day(offset)} ${name}`);
  assert.deepEqual(await names(site), moved);
  assert.match(await succeeds(importing(site, PANTRY)), /Nothing to change/);
});

test("a withdrawal is undone by moving the puzzle to its own day, and leaves no trace in an export", async (t) => {
  const site = await stocked(t);
  const before = await schedule(site);
  await succeeds(site.rollover("bank", "withdraw", "today", "--yes"));
  await succeeds(site.rollover("bank", "move", "today", "today"));
  assert.deepEqual(await schedule(site), before);
  assert.equal((await site.admin("GET", "puzzles")).body.puzzles.length, before.length);
});

test("the command that an import advises for a changed sku settles it", async (t) => {
  const site = await openSite(t);
  await succeeds(importing(site, ["name,price,sku", "Teddy,30,teddy"]));
  const changed = ["name,price,sku", "Teddy,30,teddy-bear"];
  assert.match(await succeeds(importing(site, changed)), /bank correct 2026-10-15 --sku "teddy-bear" --port/);
  await succeeds(site.rollover("bank", "correct", TODAY, "--sku", "teddy-bear"));
  assert.match(await succeeds(importing(site, changed)), /Unchanged: 1 row/);
});

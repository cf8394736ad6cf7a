import assert from "node:assert/strict";
import { test } from "node:test";
import { CRONS, TODAY, day, refusal } from "../support/site.js";
import { fails, importing, openSite, serve, succeeds, widgets } from "./support.js";

test("status passes a healthy site, and fails once the bank is short or the jobs stop", async (t) => {
  const site = await openSite(t);
  await fails(site.rollover("status"), /no puzzle today.*bank import FILE --port \d+/);
  await succeeds(importing(site, ["name,price", ...widgets(30)]));
  await site.post("/api/daily/result", { token: (await site.play(["7.50"])).token });
  await site.cron(CRONS.catchUp);
  const output = await succeeds(site.rollover("status"));
  assert.match(output, /Bank: 30 days left\. The last puzzle is #1151 2026-11-13\./);
  assert.match(output, /catch-up {2}2026-10-15 12:00 UTC {2}published[^]*2026-10-15 +price +1 played +1 won/);

  await site.setNow(`${TODAY}T15:01:00.000Z`);
  await fails(site.rollover("status"), /hourly job has not run since 2026-10-15 12:00 UTC/);
  await site.setNow(`${day(1)}T00:30:00.000Z`);
  await site.cron(CRONS.catchUp);
  await fails(
    site.rollover("status"),
    /^Needs you:\n {2}The bank has only 29 days left: 2026-11-14 has no puzzle.*\n$/,
  );
});

test("status fails for a dead link that is nearly due, and for a broken secret", async (t) => {
  const site = await openSite(t);
  const host = await serve(t, (_, response) => response.writeHead(404).end());
  await succeeds(
    importing(site, ["name,price,image", ...widgets(40).map((line, n) => `${line},${n === 8 ? host.url : ""}`)]),
  );
  await site.cron(CRONS.catchUp);
  assert.match(await succeeds(site.rollover("status")), /2026-10-23 {2}http.*answered 404/);
  await site.setNow(`${day(1)}T00:30:00.000Z`);
  await site.cron(CRONS.catchUp);
  await fails(site.rollover("status"), /1 photo for the coming week cannot be fetched/);
  await site.setVars({ SIGNING_KEYS: "k1:short" });
  await fails(site.rollover("status"), /SIGNING_KEYS/);
});

test("a withdrawal needs consent, ends the day's games, and shows in the list", async (t) => {
  const site = await openSite(t);
  await succeeds(importing(site, ["name,price,date", `Old tea,1,${day(-1)}`, "Plum jam,2,", "Smoked ham,1299,"]));
  const { token } = await site.play(["9.00"]);
  await fails(site.rollover("bank", "withdraw", "today"), /withdraws #1122 2026-10-15, Plum jam\..*--yes/);
  assert.equal((await site.post("/api/daily/resume", { token })).status, 200);
  await succeeds(site.rollover("bank", "withdraw", "today", "--yes"));
  assert.equal(refusal(await site.post("/api/daily/resume", { token })), "404 NO_PUZZLE");

  const listed = async (...flags) =>
    (await succeeds(site.rollover("bank", "list", ...flags))).replace(/ +/g, " ").split("\n");
  assert.deepEqual((await listed()).slice(1, -2), [
    " #1122 2026-10-15 withdrawn none $2.00 Plum jam",
    " #1123 2026-10-16 open none $1,299.00 Smoked ham",
  ]);
  assert.equal((await listed("--all"))[1], " #1121 2026-10-14 over none $1.00 Old tea");
});

import assert from "node:assert/strict";
import { after, beforeEach, test } from "node:test";
import { startStockedSite } from "#tests/support/bank.js";
import { recipeOn } from "./recipes.js";
import { NOON, TODAY, day, refusal, startSite } from "#tests/support/site.js";
import { claimsOf, sign } from "#tests/support/tokens.js";

const API = "/api/dial-in";
const site = await startStockedSite();
after(() => site.close());
beforeEach(() => Promise.all([site.setNow(NOON), site.fail()]));

const recipe = await recipeOn(site, TODAY);
/** No recipe is this small. */
const MISSES = [10, 11, 12, 13, 14, 15].map((time) => ({ dose: 10, yield: 15, time }));
const play = (guesses) => site.play(guesses, API);
const send = (move, game, guess) => site.post(`${API}/${move}`, { token: game.token, guess });

test("today's puzzle is only a number and a date", async () => {
  const { body } = await site.fetch(API);
  assert.deepEqual(body, { puzzle: { id: 1, gameDate: TODAY }, now: NOON, nextRolloverAt: "2026-10-16T00:00:00.000Z" });
});

test("a win shows the recipe and shares only squares", async () => {
  const near = { dose: recipe.dose + 1, yield: recipe.yield - 4, time: recipe.time };
  const game = await play([near, recipe]);
  const { hint, ...marks } = game.guesses[0];
  assert.deepEqual(marks, {
    dose: { guess: near.dose, band: "close", direction: "lower" },
    yield: { guess: near.yield, band: "far", direction: "higher" },
    time: { guess: near.time, band: "exact", direction: "none" },
  });
  assert.deepEqual(hint, { ratio: 2, text: "Too strong. The ratio needs to be higher." });
  assert.deepEqual([game.status, game.answer, claimsOf(game.token).aud], ["won", recipe, "dial-in:daily"]);
  assert.equal(game.share, `Daily Dial-In #1 · ${TODAY} UTC\n2/6\n🟨⬛🟩\n🟩🟩🟩\n${site.url}/dial-in`);
  assert.equal(refusal(await send("guess", game, MISSES[0])), "409 GAME_FINISHED");
});

test("until a game is over, two recipes that judge its guesses alike give the same answers", async (t) => {
  const other = await startSite();
  t.after(() => other.close());
  while (JSON.stringify(await recipeOn(other, TODAY)) === JSON.stringify(recipe)) {
    await other.sql("UPDATE dial_in SET secret = hex(randomblob(32))");
  }
  // Every recipe is far above these in dose and time, and far below in yield and ratio.
  const blind = MISSES.map((guess) => ({ ...guess, yield: 90 }));
  async function transcript(each, guesses) {
    const { token, ...game } = await each.play(guesses, API);
    const { token: resumed, ...again } = (await each.post(`${API}/resume`, { token })).body;
    const refused = [
      await each.post(`${API}/result`, { token }),
      await each.post(`${API}/guess`, { token, guess: {} }),
    ];
    const read = [await each.fetch(API), await each.fetch(`${API}/stats?date=${day(1)}`)];
    const claims = { ...claimsOf(resumed), sessionId: "", bankVersion: "" };
    return [game, again, claims, ...[...refused, ...read].map(({ text }) => text)];
  }
  for (let turns = 0; turns < 6; turns += 1) {
    assert.deepEqual(await transcript(site, blind.slice(0, turns)), await transcript(other, blind.slice(0, turns)));
  }
  const [ours, theirs] = [await site.play(blind, API), await other.play(blind, API)];
  assert.deepEqual([ours.status, ours.answer], ["lost", recipe]);
  assert.notDeepEqual(theirs.answer, recipe);

  const foreign = await other.play([], API);
  assert.equal(refusal(await send("resume", foreign)), "404 NO_PUZZLE");
});

test("each day's recipe comes from the stored secret, and outlasts a restart and new signing keys", async (t) => {
  const own = await startSite();
  t.after(() => own.close());
  const secrets = [...(await site.sql("SELECT secret FROM dial_in")), ...(await own.sql("SELECT secret FROM dial_in"))];
  assert.match(secrets.map(({ secret }) => secret).join(" "), /^([0-9A-F]{64}) (?!\1)[0-9A-F]{64}$/);

  for (const [offset, id] of [
    [-30, 1],
    [0, 1],
    [1, 2],
    [400, 401],
  ]) {
    await own.setNow(`${day(offset)}T00:00:00.000Z`);
    const game = await own.play([await recipeOn(own, day(offset))], API);
    assert.deepEqual([game.status, game.puzzle], ["won", { id, gameDate: day(offset) }]);
  }
  const { answer } = await own.play(MISSES, API);
  own.vars.SIGNING_KEYS = `k2:${"B".repeat(42)}A`;
  await own.restart();
  assert.deepEqual((await own.play(MISSES, API)).answer, answer);
});

test("a bad guess names its field and costs no turn", async () => {
  const game = await play([MISSES[0]]);
  const faults = {
    dose: [9, 31, 18.5, "18", null],
    yield: [14, 91, -36, 1e300, undefined],
    time: [9, 61, 284, [28], true],
  };
  for (const [field, values] of Object.entries(faults)) {
    for (const value of values) {
      const answer = await send("guess", game, { dose: 18, yield: 36, time: 28, [field]: value });
      assert.equal(refusal(answer), "400 INVALID_GUESS");
      assert.match(
        answer.body.error.message,
        new RegExp(`^The ${field} must be a whole number of \\w+ from \\d+ to \\d+\\.$`),
      );
    }
  }
  for (const guess of ["18", [18, 36, 28], null])
    assert.equal(refusal(await send("guess", game, guess)), "400 INVALID_GUESS");
  assert.equal(refusal(await send("guess", game, MISSES[0])), "409 DUPLICATE_GUESS");
  assert.equal((await send("guess", game, MISSES[1])).body.remainingGuesses, 4);
});

test("one game's token is refused by another", async () => {
  const [dialIn, price] = [await play([]), await site.play([])];
  for (const move of ["guess", "resume", "result"]) {
    assert.equal(refusal(await send(move, price, move === "guess" ? recipe : undefined)), "401 INVALID_TOKEN");
    const body = { token: dialIn.token, guess: move === "guess" ? "1.00" : undefined };
    assert.equal(refusal(await site.post(`/api/daily/${move}`, body)), "401 INVALID_TOKEN");
  }
  assert.equal(refusal(await site.post("/api/unlimited/resume", { token: dialIn.token })), "401 INVALID_TOKEN");
});

test("a game lasts until 00:10, and tomorrow's cannot be begun", async () => {
  const game = await play([MISSES[0]]);
  assert.equal(refusal(await site.post(`${API}/start`, { gameDate: day(1) })), "410 GAME_EXPIRED");
  const early = { token: sign({ ...claimsOf(game.token), gameDate: day(1), puzzleId: 2 }) };
  assert.equal(refusal(await send("resume", early)), "404 NO_PUZZLE");
  await site.setNow(`${day(1)}T00:09:59.999Z`);
  assert.equal((await send("guess", game, recipe)).body.status, "won");
  await site.setNow(`${day(1)}T00:10:00.000Z`);
  assert.equal(refusal(await send("guess", game, recipe)), "410 GAME_EXPIRED");
});

test("a warm move makes no D1 call, and a new day begins with D1 down", async () => {
  await site.restart();
  await play([]);
  await site.counts();
  await play(MISSES);
  assert.equal((await site.counts()).d1Calls, 0);

  const tomorrow = await recipeOn(site, day(1));
  await site.fail({ d1: "down" });
  await site.setNow(`${day(1)}T00:00:00.000Z`);
  assert.equal((await play([tomorrow])).status, "won");
});

test("a result counts once, and apart from the price game's", async () => {
  const [won, lost] = [await play([MISSES[0], recipe]), await play(MISSES)];
  const recorded = [];
  for (const game of [won, won, lost]) recorded.push((await send("result", game)).body.recorded);
  assert.deepEqual(recorded, [true, false, true]);
  assert.deepEqual((await site.fetch(`${API}/stats`)).body, {
    gameDate: TODAY,
    played: 2,
    won: 1,
    distribution: [0, 1, 0, 0, 0, 0],
  });
  assert.equal((await site.fetch("/api/daily/stats")).body.played, 0);
});

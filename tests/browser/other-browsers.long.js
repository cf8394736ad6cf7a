// A short game of each kind in WebKit and in Firefox, and what those two do differently.
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { OTHER_BROWSERS } from "../../scripts/other-browsers.mjs";
import { startStockedSite } from "../support/bank.js";
import { LEVELS, at, runsOf } from "#games/devil/tests/levels.js";
import { day } from "../support/site.js";
import * as sudoku from "#games/sudoku/tests/engine.js";
import { until } from "../support/until.js";
import { ENTER, ESCAPE, startBrowser } from "../support/webdriver.js";

/** Runs in the page. Keys carry their own times, and frames are told even ones, so a busy machine drops no tick. */
function playTape(runs) {
  const nextFrame = requestAnimationFrame;
  let frameTime = performance.now() + 60_000;
  let time = frameTime + 500;
  window.requestAnimationFrame = (draw) => nextFrame(() => draw((frameTime += 50)));
  const key = (code, isDown) => {
    const event = new KeyboardEvent(isDown ? "keydown" : "keyup", { code, bubbles: true });
    document.body.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: time }));
  };
  for (const { letter, ticks } of [...runs, { letter: "n", ticks: 0 }]) {
    key("ArrowLeft", /l/i.test(letter));
    key("ArrowRight", /r/i.test(letter));
    key("Space", /[A-Z]/.test(letter));
    time += (ticks * 1000) / 120;
  }
}

for (const [name, { find }] of Object.entries(OTHER_BROWSERS)) {
  const driver = find();
  const skip = !driver && !process.env.CI && `${name} and its WebDriver server are not on this machine`;

  describe(name, { skip }, () => {
    let site, browser;
    before(async () => {
      assert.ok(driver, `CI needs ${name}`);
      [site, browser] = await Promise.all([startStockedSite(), startBrowser(driver)]);
    });
    after(() => Promise.all([browser?.close(), site?.close()]));

    const open = (path) => browser.open(site.url + path);
    async function guess(amount, lines) {
      await browser.shown("#number", "1122");
      await browser.type("#amount", amount + ENTER);
      await browser.shown(`#lines li:nth-child(${lines})`);
    }

    test("Price Check is won across the Back button, and shared through the share sheet", async () => {
      await open("/");
      await browser.shown("#name", "Chestnut mushrooms");
      await until(() => browser.run(() => document.querySelector("#photo img")?.naturalWidth), "the photo");
      assert.equal(await browser.run(() => document.querySelector(".too-old").offsetHeight), 0);
      await guess("4", 1);
      // The same game goes on in another page, while this one may sleep in the back/forward cache.
      await open("/?again");
      await guess("7", 2);
      await browser.back();
      await browser.shown("#lines li:nth-child(2)");
      await browser.run(() => void (navigator.share = async ({ text }) => (window.shared = text)));
      await guess("6", 3);
      await browser.click("#share");
      assert.match(await browser.run(() => window.shared), /^Price Check #1122 .*\n3\/6\n/);
    });

    test("a transfer link is copied within the press, and brings back storage that was erased", async () => {
      await browser.run(
        () => void (navigator.clipboard.writeText = async (text) => (window.copied = [text, window.event?.type])),
      );
      await browser.click("[aria-label=Statistics]");
      const [link] = await until(async () => {
        await browser.click("#copy-link");
        return browser.run(() => window.copied?.[1] === "click" && window.copied);
      }, "a copy made during the click");
      await browser.run(() => localStorage.clear());
      await open("/sudoku");
      await browser.open(link);
      await browser.click("#transfer-plan button");
      await browser.keys(ESCAPE);
      await browser.shown("#verdict", "Got it in three");
    });

    test("a history worth keeping gets a quiet word in Safari's engine alone", async () => {
      const won = Object.fromEntries([1, 2, 3, 4, 5, 6, 7].map((n) => [day(-n), { status: "won", at: 1 }]));
      await browser.run((shot) => {
        const history = JSON.parse(localStorage["rollover.history"]);
        localStorage["rollover.history"] = JSON.stringify({ ...history, games: { ...history.games, shot } });
      }, won);
      await open("/");
      await browser.shown("#verdict");
      assert.equal(await browser.run(() => !document.getElementById("keep-safe").hidden), name === "WebKit");
    });

    test("Dial-In judges six recipes", async () => {
      await open("/dial-in");
      await browser.shown("#edition", "15 Oct");
      for (let turn = 1; turn <= 6; turn += 1) {
        await browser.run((time) => {
          for (const [id, value] of Object.entries({ dose: 14, yield: 60, time }))
            document.getElementById(id).value = value;
        }, 10 + turn);
        await browser.click("#guess .primary");
        await browser.shown(`#log tr:nth-child(${turn}):not(.blank)`);
      }
      await browser.shown("#verdict", "Out of beans.");
    });

    test("Pull a Shot pours under a mouse, and a screen lock ends a pour", async () => {
      await open("/shot");
      for (let order = 1; order <= 5; order += 1) {
        await browser.shown("#cafe[data-phase=ready]");
        await browser.run(() => document.getElementById("pour").focus());
        await browser.mouseDown("#pour");
        await until(() => browser.run(() => document.getElementById("time").textContent > 1.1), "a second's pour");
        if (order === 5) await browser.run(() => document.dispatchEvent(new Event("visibilitychange")));
        await browser.mouseUp();
        if (order < 5) await browser.click("#next");
      }
      await browser.shown("#verdict", "out of 500");
      const { data } = await browser.run(() => JSON.parse(localStorage["rollover.history"]).games.shot["2026-10-15"]);
      assert.deepEqual(
        data.map(([, stop]) => stop),
        [0, 0, 0, 0, 2],
      );
    });

    test("Sudoku is solved by keys and hints", async () => {
      const { code, givens, solution } = sudoku.board("Q000-0000");
      const first = givens.indexOf("0");
      await open(`/sudoku/${code}`);
      await browser.shown("#caption", code);
      await browser.click(`#grid tr:nth-child(${Math.floor(first / 9) + 1}) td:nth-child(${(first % 9) + 1})`);
      await browser.keys(solution[first] + "hh".repeat(40));
      await browser.shown("#verdict", "with 40 hints");
    });

    test("Daily Devil is cleared, and the server agrees", async () => {
      const { date, clear } = LEVELS.reduce((a, b) => (a.ticks < b.ticks ? a : b));
      await site.setNow(at(date));
      await open("/devil");
      await browser.shown("#screen:focus");
      await browser.run(playTape, runsOf(clear));
      await browser.shown("#verdict", "Not a scratch");
      await browser.shown("#crowd", "1 of 1 player got out.");
    });
  });
}

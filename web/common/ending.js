// What follows a finished game: the verdict, sharing, the countdown and the games still to play.
import { isCopyDue } from "./backup.js";
import { everySecond, DAY_MS, endOf, now } from "./clock.js";
import { copy } from "./copy.js";
import { byId, fill, make } from "./dom.js";
import { markPlayed } from "./page.js";
import { around, say, showTime } from "./words.js";

/**
 * @typedef {object} Ending
 * @property {string} verdict
 * @property {string} share the text to share, if there is any
 * @property {{label: string, run: () => void}} [again] a game to play at once
 * @property {{date: string, run: () => void}} [daily] counts down to the day after `date`, then offers to `run` it
 */

/** @type {Ending | null} */
let shown = null;

/** Shows an ending, or with null takes it away. @param {Ending | null} ending */
export function showEnding(ending) {
  if (ending?.share !== shown?.share) fill(byId("share-status"));
  shown = ending;
  byId("ending").hidden = !ending;
  markPlayed();
  if (!ending) return;
  fill(byId("verdict"), ending.verdict);
  byId("copy").hidden = !ending.share;
  byId("share").hidden = !ending.share || !navigator.share;
  byId("keep-safe").hidden = !isCopyDue();
  drawNext();
}

/** Moves the keyboard, and the screen, to the verdict of a game that has just ended. */
export function focusEnding() {
  byId("verdict").focus({ preventScroll: true });
  byId("copy").scrollIntoView({ block: "nearest" });
}

function drawNext() {
  if (!shown) return;
  const rollover = shown.daily ? endOf(shown.daily.date) : NaN;
  const left = rollover - now();
  const next = shown.daily && left <= 0 ? { label: say("ending.new_day"), run: shown.daily.run } : shown.again;
  const button = byId("again");
  Object.assign(button, { hidden: !next, onclick: next?.run });
  if (next && button.textContent !== next.label) fill(button, next.label);
  byId("copy").className = next || !byId("share").hidden ? "" : "primary";
  byId("share").className = next ? "" : "primary";

  byId("countdown").hidden = !(left > 0);
  if (!(left > 0)) return;
  // A day on which the clocks go back has 25 hours.
  const seconds = Math.min(Math.ceil(left / 1000), left > DAY_MS ? Infinity : DAY_MS / 1000 - 1);
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map((part) =>
    `${Math.floor(part)}`.padStart(2, "0"),
  );
  const write = (/** @type {string} */ clock) => say("ending.countdown", { clock, time: showTime(rollover) });
  fill(byId("countdown"), ...around(write, make("b", { role: "timer" }, parts.join(":"))));
}

const copyResult = () => copy(shown?.share ?? "", byId("share-status"), say("share.copied"));

byId("copy").onclick = copyResult;
byId("share").onclick = () =>
  navigator.share({ text: shown?.share }).catch((error) => void (error.name === "AbortError" || copyResult()));
everySecond(drawNext);

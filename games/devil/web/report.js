// When deaths go to the outbox: in few enough batches to spare the database, and always before the player is gone.
//
// The first death goes at once, and then each sixteen. A game of 30 deaths in one visit makes at most six reports, the
// clear included.
import { entriesOf } from "#web/common/history.js";
import { sendOutbox } from "#web/common/outbox.js";
import { MAX_BATCH, MAX_TAPE_BYTES, MAX_TICKS } from "./engine.js";
import { GAME, amend, progressOf } from "./progress.js";

/** @import {Progress} from "./progress.js" */

const DEATHS_PER_BATCH = 16;

/** Deaths past so many waiting calls are counted here but never reported. */
const MAX_WAITING_CALLS = 40;
/** A hidden tab may never run again. After so many batches it must stay hidden for a moment to count as left. */
const EAGER_BATCHES = 3;
const AWAY_MS = 3000;

/** @param {Progress} progress */
const isDue = ({ unsent, batches }) => batches === 0 || unsent.length >= DEATHS_PER_BATCH;

/** Posts a clear, and the deaths of each game for which `due` holds. */
export function report(due = isDue) {
  for (const date of Object.keys(entriesOf(GAME)).sort().slice(-2)) {
    const waiting = progressOf(date);
    if (!waiting.clear && !(waiting.unsent.length > 0 && due(waiting))) continue;
    amend(date, (progress, { calls }) => {
      for (; progress.unsent.length > 0; progress.batches += 1) {
        const tapes = takeBatch(progress.unsent);
        if (calls.length < MAX_WAITING_CALLS) calls.push({ path: "/api/devil/deaths", body: { tapes } });
      }
      if (progress.clear) calls.push({ path: "/api/devil/clear", body: { tape: progress.clear } });
      progress.clear = "";
    });
    sendOutbox();
  }
}

/** Takes out the oldest tapes, as many as fit one request. @param {Progress["unsent"]} unsent */
function takeBatch(unsent) {
  let [ticks, bytes] = [0, 0];
  const fits = (/** @type {[string, number]} */ [tape, length], /** @type {number} */ n) => {
    [ticks, bytes] = [ticks + length, bytes + tape.length];
    return n === 0 || (ticks <= MAX_TICKS && bytes <= MAX_TAPE_BYTES);
  };
  return unsent.splice(0, unsent.slice(0, MAX_BATCH).filter(fits).length).map(([tape]) => tape);
}

const reportAll = () => report(() => true);

/** Reports what a visit that was cut short left behind, and from now on whenever the player leaves. */
export function reportOnLeaving() {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let away;
  reportAll();
  addEventListener("pagehide", reportAll);
  document.addEventListener("visibilitychange", () => {
    clearTimeout(away);
    if (!document.hidden) return;
    report(({ batches }) => batches < EAGER_BATCHES);
    away = setTimeout(() => document.hidden && reportAll(), AWAY_MS);
  });
}

// Sends the tapes that wait in the history, in few enough batches to spare the database.
//
// The first death goes at once and then every twelfth, with one more batch allowed for leaving the page. So a game
// of 30 deaths makes at most six reports, the clear included.
import { call, refusal } from "../common/api.js";
import { entriesOf } from "../common/history.js";
import { announceTotals } from "../common/reports.js";
import { GAME, amend, progressOf, totalDeaths } from "./progress.js";

/** @import {ApiError} from "../common/api.js" */
/** @import {Progress} from "./progress.js" */

const DEATHS_PER_BATCH = 12;
/** What one request may hold: see `crates/devil/src/tape.rs`. */
const MAX = { lives: 50, ticks: 24_000, bytes: 6000 };
const RETRY_MS = 20_000;

/** Whether a token that a change of keys made useless has been replaced. Once is enough. */
let restarted = false;
let queue = Promise.resolve();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let retry;

/** Sends whatever is due, after any sending already under way. It keeps trying while the server cannot be reached. */
export function report() {
  return (queue = queue.then(async () => {
    clearTimeout(retry);
    for (const [date, entry] of Object.entries(entriesOf(GAME))) {
      const refused = entry.data ? await send(date).catch(refusal) : undefined;
      if (refused?.passing) retry = setTimeout(report, RETRY_MS);
    }
  }));
}

/** @param {Progress} progress */
function isDue(progress) {
  const allowed = 1 + Math.floor(totalDeaths(progress) / DEATHS_PER_BATCH) + Number(document.hidden);
  return !!progress.clear || (progress.unsent.length > 0 && progress.batches < allowed);
}

/** @param {string} date */
async function send(date) {
  for (let progress = progressOf(date); isDue(progress); progress = progressOf(date)) {
    const edit = await nextCall(date, progress).catch((thrown) => afterRefusal(refusal(thrown), progress));
    // A different token means that another tab has made the same call, and recorded it.
    amend(date, (stored) => stored.token === progress.token && edit(stored));
  }
}

/**
 * Makes one call, and gives the edit that records it.
 * @type {(date: string, progress: Progress) => Promise<(stored: Progress) => void>}
 */
async function nextCall(gameDate, { token, unsent, clear }) {
  if (!token) {
    const started = await call("/api/devil/start", { gameDate }, []);
    return (stored) => (stored.token = started.token);
  }
  if (unsent.length > 0) {
    const tapes = batchOf(unsent);
    const counted = await call("/api/devil/deaths", { token, tapes }, []);
    return (stored) =>
      Object.assign(stored, {
        token: counted.token,
        unsent: stored.unsent.slice(tapes.length),
        batches: stored.batches + 1,
      });
  }
  const { stats } = await call("/api/devil/clear", { token, tape: clear }, []);
  announceTotals(GAME, stats);
  return (stored) => (stored.clear = "");
}

/**
 * Gives up only what the server will never take.
 * @type {(error: ApiError, tried: Progress) => (stored: Progress) => void}
 */
function afterRefusal(error, { token, unsent }) {
  if (error.passing) throw error;
  if (error.code === "INVALID_TOKEN" && !restarted) {
    restarted = true;
    return (stored) => (stored.token = "");
  }
  if (error.code === "BAD_REQUEST" && token && unsent.length > 0)
    return (stored) => stored.unsent.splice(0, batchOf(unsent).length);
  return (stored) => Object.assign(stored, { unsent: [], clear: "" });
}

/** The oldest tapes, as many as fit one request. @param {Progress["unsent"]} unsent */
function batchOf(unsent) {
  let [ticks, bytes] = [0, 0];
  const fits = (/** @type {[string, number]} */ [tape, length], /** @type {number} */ n) => {
    [ticks, bytes] = [ticks + length, bytes + tape.length];
    return n === 0 || (ticks <= MAX.ticks && bytes <= MAX.bytes);
  };
  return unsent
    .slice(0, MAX.lives)
    .filter(fits)
    .map(([tape]) => tape);
}

addEventListener("online", report);
document.addEventListener("visibilitychange", report);

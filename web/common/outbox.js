// What the server has yet to hear of any game waits in that game's entry, and whichever page is open sends it.
//
// Every call is safe to repeat, so two tabs, or two devices after a transfer, may both send one.
import { ApiError, callOnce, refusal } from "./api.js";
import { allGames, entriesOf, save } from "./history.js";

/** @import {Outbox} from "./records.js" */

const FIRST_WAIT_MS = 5000;
const LONGEST_WAIT_MS = 120_000;

let wait = FIRST_WAIT_MS;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;
let isSending = false;
/** The games whose token this page has replaced. Once is enough. @type {Set<string>} */
const restarted = new Set();

/** @type {(game: string, stats: object) => void} */
export function announceTotals(game, stats) {
  dispatchEvent(new CustomEvent("totals", { detail: { game, stats } }));
}

/** Hears the day's totals that come back with a game's result. @type {(listener: (game: string, stats: any) => void) => void} */
export function onTotals(listener) {
  addEventListener("totals", (event) => {
    const { game, stats } = /** @type {CustomEvent} */ (event).detail;
    listener(game, stats);
  });
}

function firstWaiting() {
  for (const [game, entries] of Object.entries(allGames())) {
    for (const [key, { outbox }] of Object.entries(entries)) if (outbox?.calls.length) return { game, key, outbox };
  }
}

/** Sends all that waits, and keeps trying while the server cannot be reached. */
export async function sendOutbox() {
  if (isSending) return;
  clearTimeout(timer);
  isSending = true;
  try {
    for (let waiting; (waiting = firstWaiting());) await sendNext(waiting.game, waiting.key, waiting.outbox);
    wait = FIRST_WAIT_MS;
  } catch (thrown) {
    timer = setTimeout(sendOutbox, Math.max(wait, refusal(thrown).waitSeconds * 1000));
    wait = Math.min(wait * 2, LONGEST_WAIT_MS);
  } finally {
    isSending = false;
  }
}

/** @type {(game: string, key: string, outbox: Outbox) => Promise<void>} */
async function sendNext(game, key, { token, start, calls: [next] }) {
  const { path, body } = !token && start ? start : { path: next.path, body: { ...next.body, token } };
  const answer = await callOnce(path, body).catch(refusal);
  if (answer.retryable) throw answer;

  const entry = entriesOf(game)[key];
  // Otherwise another tab has made the same call, and recorded it.
  if (entry?.outbox?.token === token && JSON.stringify(entry.outbox.calls[0]) === JSON.stringify(next)) {
    const outbox =
      answer instanceof ApiError ? afterRefusal(entry.outbox, answer, `${game} ${key}`) : after(entry.outbox, answer);
    const isDone = outbox.calls.length === 0 && entry.status !== "playing";
    save(game, key, { ...entry, outbox: isDone ? undefined : outbox });
  }
  if (answer.stats) announceTotals(game, answer.stats);
}

/** @type {(outbox: Outbox, answer: {token?: string}) => Outbox} */
const after = (outbox, { token }) => ({
  ...outbox,
  token: token ?? outbox.token,
  calls: outbox.calls.slice(outbox.token || !token ? 1 : 0),
});

/** Gives up only what the server will never take. @type {(outbox: Outbox, error: ApiError, name: string) => Outbox} */
function afterRefusal(outbox, { code }, name) {
  const { start, calls } = outbox;
  if (code === "INVALID_TOKEN" && start && !restarted.has(name)) {
    restarted.add(name);
    return { calls, token: "", start: { ...start, body: { ...start.body, resume: true } } };
  }
  return { ...outbox, calls: code === "BAD_REQUEST" ? calls.slice(1) : [] };
}

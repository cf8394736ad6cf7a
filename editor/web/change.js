// Carrying out a task: plan it against the newest bank, ask where that is called for, and send it.
import { make } from "#web/common/dom.js";
import { bank, refresh } from "./bank.js";
import { desk } from "./desk.js";
import { entryList } from "./history.js";
import { ask, withProgress } from "./parts.js";
import { upload } from "./photos.js";
import { Refusal, refusal } from "./refusal.js";
import { call } from "./server.js";

/**
 * @import {Entry, Item} from "./bank.js"
 * @import {Files} from "./photos.js"
 * @typedef {{date: string, kind: string, before: Item | null, after: Item | null, movedTo: string | null}} Step
 * @typedef {{row?: number, text: string}} Fault
 * @typedef {{warnings: string[], uploads: string[], steps: Step[], leftOut: Fault[], counts: Record<string, number>}} Proposal
 */

/** Each call fetches a few. The site's hourly job fetches the rest. */
const PHOTO_FETCHES = 5;

/** One change at a time, as the planner keeps one plan. */
let isBusy = false;

/** @type {(proposal: Proposal, files: Files) => Promise<void>} */
const send = ({ uploads }, files) =>
  withProgress(async (show) => {
    const photos = await upload(uploads, files, (done) => show("Sending photos…", done, uploads.length));
    const calls = await desk("calls", crypto.randomUUID().replaceAll("-", ""), photos);
    for (const [done, { method, path, body }] of calls.entries()) {
      show("Saving…", done, calls.length);
      await call(method, path, body).catch((thrown) => {
        const { code, message } = refusal(thrown);
        const isUnknown = code === "OFFLINE" && done === calls.length - 1;
        throw isUnknown
          ? new Refusal(`${message} The change was made whole or not at all, and is safe to try again.`)
          : thrown;
      });
    }
  });

/** @param {Proposal} proposal */
const outcome = ({ steps, leftOut }) => JSON.stringify([steps, leftOut]);

/** @type {(proposal: Proposal, news: Entry[], verb: string) => Promise<boolean>} */
async function isAccepted({ warnings }, news, verb) {
  const effects = warnings.map((warning) => make("p", {}, warning));
  if (news.length === 0) return warnings.length === 0 || ask("Before you go on", verb, ...effects);
  const kept = make("p", {}, "Your change can be applied on top of that.");
  return ask("The bank changed meanwhile", "Apply again", entryList(news), kept, ...effects);
}

/**
 * Gives the plan that was applied, or null if the editor thought better of it.
 * @param {object} task as `editor/src/task.rs` reads it
 * @param {{verb: string, files?: Files, known?: number, shown?: Proposal}} options `known` is the newest entry of the history that the
 * editor had seen when they began, and `shown` is a plan that they have read, from which this one must not differ
 */
export async function carryOut(task, { verb, files = new Map(), known = newestEntry(), shown }) {
  if (isBusy) return null;
  isBusy = true;
  try {
    for (let conflict = null; ; known = newestEntry()) {
      await withProgress((show) => (show("Checking…"), refresh()));
      const news = bank.history.history.filter(({ entry }) => entry > known);
      if (conflict && news.length === 0) throw conflict;
      /** @type {Proposal} */
      const proposal = await desk("propose", task);
      if (shown && outcome(shown) !== outcome(proposal)) {
        await ask("The plan has changed", "Show the new plan", entryList(news), make("p", {}, "Nothing was applied."));
        return null;
      }
      if (!(await isAccepted(proposal, news, verb))) return null;
      conflict = await send(proposal, files).catch(refusal);
      if (conflict?.code === "CONFLICT") continue;
      if (conflict) throw conflict;
      await refresh().catch(refusal);
      return proposal;
    }
  } finally {
    isBusy = false;
  }
}

export const newestEntry = () => bank.history.history[0]?.entry ?? 0;

/** Has the site fetch the linked photos that are soonest needed. */
export async function fetchLinkedPhotos() {
  for (let calls = 0; calls < PHOTO_FETCHES && (await call("POST", "photos/fetch", {})).fetched; calls += 1);
  await refresh();
}

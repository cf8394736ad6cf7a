// Results wait in the history until the server accepts them or says that it is too late.
import { call, refusal } from "./api.js";
import { allGames, save } from "./history.js";

const FIRST_WAIT_MS = 5000;
const LONGEST_WAIT_MS = 120_000;

let wait = FIRST_WAIT_MS;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/** Raises `reported`, with the day's totals in its `detail`. @type {(game: string, stats: object) => void} */
export function announceTotals(game, stats) {
  dispatchEvent(new CustomEvent("reported", { detail: { game, stats } }));
}

/** Sends every waiting result, and announces the totals that come back. */
export async function sendReports() {
  clearTimeout(timer);
  for (const [game, entries] of Object.entries(allGames())) {
    for (const [key, { report, ...entry }] of Object.entries(entries)) {
      if (!report) continue;
      const answer = await call(report.path, { token: report.token }, []).catch(refusal);
      if (answer.passing) {
        clearTimeout(timer);
        timer = setTimeout(sendReports, wait);
        wait = Math.min(wait * 2, LONGEST_WAIT_MS);
        return;
      }
      save(game, key, entry);
      if (answer.stats) announceTotals(game, answer.stats);
    }
  }
  wait = FIRST_WAIT_MS;
}

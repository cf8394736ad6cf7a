// The server's clock. Until the server has been heard from, it is the device's.
import { graceMinutes, shiftSteps } from "#site";
import { callOnce } from "./api.js";
import { DAY_MS, addDays } from "./days.js";

export { DAY_MS, addDays };

const PATIENCE_MS = 1500;

/** More than a device's clock is ever nudged by. */
const JUMP_MS = 5000;

let counted = 0;
const shifts = shiftSteps.map(([days, minutes]) => [(counted += days), minutes]);

let offset = 0;
/** The latest time that the server has given. Whatever the device's clock says, that much has passed. */
export let serverSaid = 0;
/** What the device's clock said when the page began. It moves only if that clock is set, or the device sleeps. */
let origin = Date.now() - performance.now();
let synced = Promise.resolve();

export const now = () => Date.now() + offset;

/** Days since 1970, as the engines count them. @param {string} date */
export const epochDay = (date) => Date.parse(date) / DAY_MS;

/** The instant at which the day after `date` begins, in the site's time zone. @param {string} date */
export function endOf(date) {
  const next = epochDay(date) + 1;
  const [, minutes = 0] = shifts.findLast(([first]) => first <= next) ?? shifts[0] ?? [];
  return next * DAY_MS - minutes * 60_000;
}

/** Until when a game that was begun on `date` may be finished. @param {string} date */
export const closesAt = (date) => endOf(date) + graceMinutes * 60_000;

export function today() {
  const [instant, inUtc] = [now(), new Date(now()).toISOString().slice(0, 10)];
  return [addDays(inUtc, -1), inUtc].find((date) => instant < endOf(date)) ?? addDays(inUtc, 1);
}

/** @param {string} serverNow */
export function setClock(serverNow) {
  serverSaid = Date.parse(serverNow);
  offset = serverSaid - Date.now();
}

/** Asks the server the time, but does not keep a player with no network waiting. */
export async function syncClock() {
  const asked = callOnce("/api/time").then(
    (time) => setClock(time.now),
    () => {},
  );
  await Promise.race([asked, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}

/** After a jump, `offset` may no longer be what it was, so the server is asked again. */
function settled() {
  const before = origin;
  origin = Date.now() - performance.now();
  if (Math.abs(origin - before) > JUMP_MS) synced = syncClock();
  return synced;
}

/** Runs `tick` every second, and as soon as a hidden tab returns. @param {() => void} tick */
export function everySecond(tick) {
  const run = () => settled().then(tick);
  setInterval(run, 1000);
  document.addEventListener("visibilitychange", run);
}

addEventListener("online", syncClock);

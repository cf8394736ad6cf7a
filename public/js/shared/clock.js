// The server's clock. Until the server has been heard from, it is the device's.
import { call } from "./api.js";

export const DAY_MS = 86_400_000;
const PATIENCE_MS = 1500;

let offset = 0;

export const now = () => Date.now() + offset;

/** The UTC date of an instant, as `2026-10-15`. @param {number} instant */
export const dateAt = (instant) => new Date(instant).toISOString().slice(0, 10);

export const today = () => dateAt(now());

/** @type {(date: string, days: number) => string} */
export const addDays = (date, days) => dateAt(Date.parse(date) + days * DAY_MS);

/** @type {(date: string, options?: Intl.DateTimeFormatOptions) => string} */
export const showDate = (date, options = { day: "numeric", month: "short", year: "numeric" }) =>
  new Date(date).toLocaleDateString("en-GB", { ...options, timeZone: "UTC" });

/** An instant as the player's own wall clock shows it. @param {number} instant */
export const showTime = (instant) => new Date(instant).toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });

/** @param {string} serverNow */
export function setClock(serverNow) {
  offset = Date.parse(serverNow) - Date.now();
}

/** Asks the server the time, but does not keep a player with no network waiting. */
export async function syncClock() {
  const asked = call("/api/time", undefined, []).then(
    (time) => setClock(time.now),
    () => {},
  );
  await Promise.race([asked, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}

/** Runs `tick` every second, and as soon as a hidden tab returns. @param {() => void} tick */
export function everySecond(tick) {
  setInterval(tick, 1000);
  document.addEventListener("visibilitychange", tick);
}

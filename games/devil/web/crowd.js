// Everyone else's day: where they died, and how they did.
import { callOnce } from "#web/common/api.js";
import { tiles } from "#web/common/charts.js";
import { byId, fill, make } from "#web/common/dom.js";
import { say, showNumber } from "#web/common/words.js";
import { TICK_MS, clock } from "./engine.js";

/**
 * @typedef {object} Stats
 * @property {string} gameDate
 * @property {number} players
 * @property {number} clears
 * @property {number} totalDeaths
 * @property {number | null} meanDeaths
 * @property {number | null} medianDeaths
 * @property {number | null} medianTimeMs
 */

/**
 * Null when the server cannot be reached.
 * @type {(date: string) => Promise<Stats & {marks: [number, number][]} | null>}
 */
export const fetchCrowd = (date) => callOnce(`/api/devil/day/${date}`).catch(() => null);

/** @param {Stats | null} stats */
export function showCrowd(stats) {
  const players = stats?.players ?? 0;
  const tally = stats && say("devil.tally", { players, deaths: stats.totalDeaths });
  fill(byId("tally"), players > 0 && tally);
  byId("crowd").hidden = !stats?.clears;
  if (!stats?.clears) return;
  fill(
    byId("crowd"),
    make("p", {}, say("devil.clears", { clears: stats.clears, players })),
    tiles([
      [say("devil.median_deaths"), stats.medianDeaths ?? 0],
      [say("devil.mean_deaths"), showNumber(stats.meanDeaths ?? 0, 1)],
      [say("devil.median_time"), clock(Math.round((stats.medianTimeMs ?? 0) / TICK_MS))],
    ]),
  );
}

// Everyone else's day: where they died, and how they did.
import { callOnce } from "#web/common/api.js";
import { tiles } from "#web/common/charts.js";
import { byId, counted, fill, make } from "#web/common/dom.js";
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
  const tally = stats && `${counted(players, "player")} so far, and ${counted(stats.totalDeaths, "death")}.`;
  fill(byId("tally"), players > 0 && tally);
  byId("crowd").hidden = !stats?.clears;
  if (!stats?.clears) return;
  fill(
    byId("crowd"),
    make("p", {}, `${stats.clears.toLocaleString("en")} of ${counted(players, "player")} got out.`),
    tiles([
      ["Median deaths", stats.medianDeaths ?? 0],
      ["Mean deaths", (stats.meanDeaths ?? 0).toFixed(1)],
      ["Median time", clock(Math.round((stats.medianTimeMs ?? 0) / TICK_MS))],
    ]),
  );
}

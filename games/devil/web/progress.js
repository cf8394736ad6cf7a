// A day's game as the history keeps it.
import { DAY_MS, now } from "#web/common/clock.js";
import { entriesOf, save } from "#web/common/history.js";
import { isObject } from "#web/common/records.js";

import { MAX_DEATHS, SECTIONS } from "./engine.js";

/** @import {Outbox} from "#web/common/records.js" */
/** @import {Death} from "./engine.js" */

export const GAME = "devil";
const MAX_OWN_MARKS = 100;

/**
 * @typedef {object} Progress
 * @property {number[]} deaths by section
 * @property {[number, number][]} marks
 * @property {number} ticks of the clearing life, or 0
 * @property {[tape: string, ticks: number][]} unsent deaths that are not yet in the outbox
 * @property {string} clear the clearing tape, until it is in the outbox
 * @property {string} token of a game that release 0.1.0 began, which its outbox takes over
 * @property {number} batches of deaths that have gone to the outbox
 */

/** @returns {Progress} */
export const fresh = () => ({
  deaths: Array(SECTIONS).fill(0),
  marks: [],
  ticks: 0,
  unsent: [],
  clear: "",
  token: "",
  batches: 0,
});

/** @param {Progress} progress */
export const totalDeaths = ({ deaths }) => deaths.reduce((sum, count) => sum + count);

/** @type {(value: unknown) => boolean} */
const isCount = (value) => Number.isInteger(value) && Number(value) >= 0;

/** @type {(list: unknown, holds: (item: any) => boolean) => boolean} */
const isListOf = (list, holds) => Array.isArray(list) && list.every(holds);

/** @param {unknown} data @returns {data is Progress} */
const isProgress = (data) =>
  isObject(data) &&
  isListOf(data.deaths, isCount) &&
  data.deaths.length === SECTIONS &&
  isListOf(data.marks, (mark) => isListOf(mark, isCount)) &&
  isListOf(data.unsent, (life) => Array.isArray(life) && typeof life[0] === "string" && isCount(life[1])) &&
  [data.ticks, data.batches].every(isCount) &&
  [data.clear, data.token].every((text) => typeof text === "string");

/** @param {string} date */
export function progressOf(date) {
  const data = entriesOf(GAME)[date]?.data;
  return isProgress(data) ? data : fresh();
}

/**
 * The game is named here, once, so that every tab and device that holds it reports as the same player.
 * @type {(gameDate: string, token: string) => Outbox}
 */
function newOutbox(gameDate, token) {
  const sessionId = crypto.getRandomValues(new Uint32Array(3)).join("-").padStart(32, "0");
  return { token, calls: [], start: { path: "/api/devil/start", body: { gameDate, sessionId } } };
}

/**
 * Edits what is stored at this moment, as another tab may have played.
 * @type {(date: string, edit: (progress: Progress, outbox: Outbox) => void) => Progress}
 */
export function amend(date, edit) {
  const [kept, data] = [entriesOf(GAME)[date], progressOf(date)];
  const outbox = kept?.outbox ?? newOutbox(date, data.token);
  edit(data, outbox);
  const score = totalDeaths(data);
  save(GAME, date, {
    status: data.ticks ? "won" : "playing",
    at: kept?.status === "won" ? kept.at : now(),
    score,
    step: Math.max(score, kept?.step ?? 0),
    data,
    outbox,
    keepUntil: Date.parse(date) + 3 * DAY_MS,
  });
  return data;
}

/** @type {(progress: Progress, death: Death, tape: string, ticks: number) => void} */
export function addDeath(progress, { x, y, section }, tape, ticks) {
  progress.deaths[section] = Math.min(progress.deaths[section] + 1, MAX_DEATHS);
  progress.marks = [...progress.marks.slice(1 - MAX_OWN_MARKS), [x, y]];
  progress.unsent.push([tape, ticks]);
}

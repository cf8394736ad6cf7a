// A day's game as the history keeps it, with the tapes that the server has yet to see.
import { DAY_MS, now } from "../common/clock.js";
import { entriesOf, save } from "../common/history.js";
import { isObject } from "../common/records.js";

/** @import {Death} from "./engine.js" */

export const GAME = "devil";
/** Deaths past this many unsent ones are counted here but never reported. */
const MAX_UNSENT = 500;
const MAX_OWN_MARKS = 100;
const MAX_DEATHS = 0xffff;

/**
 * @typedef {object} Progress
 * @property {number[]} deaths by section
 * @property {[number, number][]} marks
 * @property {number} ticks of the clearing life, or 0
 * @property {[tape: string, ticks: number][]} unsent deaths
 * @property {string} clear the clearing tape, until it is sent
 * @property {string} token
 * @property {number} batches sent so far
 */

/** @returns {Progress} */
export const fresh = () => ({
  deaths: [0, 0, 0, 0],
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
  data.deaths.length === 4 &&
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
 * Edits what is stored at this moment, as another tab may have played.
 * @type {(date: string, edit: (progress: Progress) => void) => Progress}
 */
export function amend(date, edit) {
  const [kept, data] = [entriesOf(GAME)[date], progressOf(date)];
  edit(data);
  const [score, at] = [totalDeaths(data), kept?.status === "won" ? kept.at : Math.max(now(), kept?.at ?? 0)];
  const step = Math.max(score, kept?.step ?? 0);
  save(GAME, date, {
    status: data.ticks ? "won" : "playing",
    at,
    score,
    step,
    data,
    keepUntil: Date.parse(date) + 2 * DAY_MS,
  });
  return data;
}

/** @type {(progress: Progress, death: Death, tape: string, ticks: number) => void} */
export function addDeath(progress, { x, y, section }, tape, ticks) {
  progress.deaths[section] = Math.min(progress.deaths[section] + 1, MAX_DEATHS);
  progress.marks = [...progress.marks.slice(1 - MAX_OWN_MARKS), [x, y]];
  if (progress.unsent.length < MAX_UNSENT) progress.unsent.push([tape, ticks]);
}

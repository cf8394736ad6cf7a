// How everyone did today, beside the player's own game.
import { callOnce } from "../common/api.js";
import { bars } from "../common/charts.js";
import { everySecond, now } from "../common/clock.js";
import { byId, fill, make } from "../common/dom.js";
import { entriesOf } from "../common/history.js";
import { onTotals } from "../common/outbox.js";
import { say, showPercent } from "../common/words.js";
import { guessRows, ownRow } from "./figures.js";

/** @import {AnyGame} from "./types.js" */
/** @typedef {{gameDate: string, played: number, won: number, distribution: number[], firstGuesses?: [number, number][]}} Stats */

/** With fewer other players than this, a percentage would claim too much. */
const FEW = 20;

/** Each refresh waits twice as long as the last, so that a tab left open costs ten requests a day. */
const FIRST_REFRESH_MS = 60_000;

/** @type {{name: string, api: string, game: AnyGame, wait: number, askedAt: number} | null} */
let shown = null;
/** The totals that came with a result. @type {{game: string, stats: Stats} | null} */
let reported = null;

/** @param {string} name @param {string} api @param {AnyGame} game a finished one */
export function showCrowd(name, api, game) {
  const { gameDate } = game.puzzle;
  if (shown?.game.token === game.token && !byId("crowd").hidden) return;
  shown = { name, api, game, wait: FIRST_REFRESH_MS, askedAt: now() };
  byId("crowd").hidden = true;
  if (reported?.game === name && reported.stats.gameDate === gameDate) return draw(reported.stats);
  // A waiting result brings the totals back with it.
  if (!entriesOf(name)[gameDate]?.outbox) ask(shown);
}

/** A result is counted once, and only its answer has the first guesses. @param {{api: string, game: AnyGame}} about */
const ask = ({ api, game }) =>
  callOnce(`${api}/result`, { token: game.token })
    .then(
      ({ stats }) => stats,
      () => callOnce(`${api}/stats?date=${game.puzzle.gameDate}`),
    )
    .then(draw, () => {});

/** @param {Stats} stats */
function draw(stats) {
  const { gameDate, played, won, distribution } = stats;
  if (!shown || shown.game.puzzle.gameDate !== gameDate || played === 0) return;
  dispatchEvent(new CustomEvent("crowd", { detail: stats }));
  const rows = guessRows(distribution, played - won);
  const own = ownRow(shown.game);
  const beaten = rows.slice(rows.findIndex(([label]) => label === own) + 1).reduce((sum, [, count]) => sum + count, 0);
  const sentence = standing(played - 1, beaten, shown.game.status === "won", won);
  fill(byId("crowd"), make("p", {}, sentence), bars(say("guessing.everyone"), rows, own)).hidden = false;
}

/** @type {(others: number, beaten: number, didWin: boolean, won: number) => string} */
function standing(others, beaten, didWin, won) {
  if (others === 0) return say("guessing.first");
  if (!didWin || beaten === 0) return say("guessing.won_so_far", { won, count: others + 1 });
  if (others < FEW) return say("guessing.beat_few", { beaten, count: others });
  return say("guessing.beat_many", { share: showPercent(Math.floor((100 * Math.min(beaten, others)) / others) / 100) });
}

onTotals((game, stats) => {
  reported = { game, stats };
  if (game === shown?.name) draw(stats);
});

everySecond(() => {
  if (!shown || document.hidden || byId("ending").hidden || now() < shown.askedAt + shown.wait) return;
  ask(Object.assign(shown, { askedAt: now(), wait: shown.wait * 2 }));
});

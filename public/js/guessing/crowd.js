// How everyone did today, beside the player's own game.
import { call } from "../common/api.js";
import { bars } from "../common/charts.js";
import { byId, counted, fill, make } from "../common/dom.js";
import { entriesOf } from "../common/history.js";
import { guessRows, ownRow } from "./figures.js";

/** @import {AnyGame} from "./types.js" */
/** @typedef {{gameDate: string, played: number, won: number, distribution: number[]}} Stats */

/** With fewer other players than this, a percentage would claim too much. */
const FEW = 20;

/** @type {{name: string, game: AnyGame} | null} */
let shown = null;
/** The totals that came with a result. @type {{game: string, stats: Stats} | null} */
let reported = null;

/** @param {string} name @param {string} api @param {AnyGame} game a finished one */
export function showCrowd(name, api, game) {
  const { gameDate } = game.puzzle;
  const waiting = !!entriesOf(name)[gameDate]?.report;
  if (shown?.game.token === game.token && !byId("crowd").hidden) return;
  shown = { name, game };
  byId("crowd").hidden = true;
  if (reported?.game === name && reported.stats.gameDate === gameDate) return draw(reported.stats);
  // A waiting report brings the totals back with it.
  if (!waiting) call(`${api}/stats?date=${gameDate}`).then(draw, () => {});
}

/** @param {Stats} stats */
function draw({ gameDate, played, won, distribution }) {
  if (!shown || shown.game.puzzle.gameDate !== gameDate || played === 0) return;
  const rows = guessRows(distribution, played - won);
  const own = ownRow(shown.game);
  const beaten = rows.slice(rows.findIndex(([label]) => label === own) + 1).reduce((sum, [, count]) => sum + count, 0);
  const sentence = standing(played - 1, beaten, shown.game.status === "won", won);
  fill(byId("crowd"), make("p", {}, sentence), bars("Everyone's guesses", rows, own)).hidden = false;
}

/** @type {(others: number, beaten: number, didWin: boolean, won: number) => string} */
function standing(others, beaten, didWin, won) {
  if (others === 0) return "You are the first to finish. Come back later to compare.";
  if (!didWin || beaten === 0) return `${won.toLocaleString("en")} of ${counted(others + 1, "player")} won so far.`;
  if (others < FEW) return `You did better than ${beaten} of the ${counted(others, "other player")} so far.`;
  return `You did better than ${Math.floor((100 * Math.min(beaten, others)) / others)}% of players.`;
}

addEventListener("reported", (event) => {
  const { game, stats } = /** @type {CustomEvent} */ (event).detail;
  reported = { game, stats };
  if (game === shown?.name) draw(stats);
});

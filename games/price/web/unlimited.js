// Past puzzles, one after another. `?puzzle=<id>` asks for a particular one first.

import { waitOut } from "#web/guessing/rate-limit.js";
import { Session } from "#web/guessing/session.js";
import { board } from "./board.js";
import { priceFigures } from "./eye.js";
import { UNLIMITED, loadPast, resultsByDate } from "./past.js";
import { gameOf } from "./receipt.js";
import { linked, setAddress, shownKey } from "#web/common/address.js";
import { call, refusal } from "#web/common/api.js";
import { syncClock } from "#web/common/clock.js";
import { announce } from "#web/common/dom.js";
import { unfinishedKeys } from "#web/common/history.js";
import { notify } from "#web/common/notice.js";
import { startShell } from "#web/common/shell.js";
import { say } from "#web/common/words.js";

/** @import {Game} from "./board.js" */

const API = "/api/unlimited";

/** The puzzle that the player asked for, while it is on screen. @type {number | null} */
let chosen = null;
let isDealing = false;

const session = new Session(board, {
  name: UNLIMITED,
  api: API,
  reported: false,
  redeal: (reason, code) => deal(code === "NO_PUZZLE" ? null : chosen, { reason }),
  ending: ({ token, puzzle }) => ({
    again: token
      ? { label: say("price.unlimited.next"), run: () => next(null) }
      : { label: say("price.unlimited.again"), run: () => next(puzzle.id) },
  }),
});

/** @param {number | null} wanted */
async function next(wanted) {
  if (isDealing) return;
  isDealing = true;
  await deal(wanted).finally(() => (isDealing = false));
  board.ready();
  announce(session.game?.puzzle.name ?? "");
}

/** Any of the puzzles that this player has finished least often, but never the last one twice running. */
async function pick() {
  const [past, results] = [await loadPast(), resultsByDate()];
  const playsOf = (/** @type {{date: string}} */ { date }) => results.get(date) ?? [];
  const lastAt = (/** @type {{date: string}} */ puzzle) => Math.max(0, ...playsOf(puzzle).map(({ at }) => at));
  const newest = past.reduce((most, puzzle) => Math.max(most, lastAt(puzzle)), 1);
  const others = past.filter((puzzle) => lastAt(puzzle) < newest);
  const choices = others.length > 0 ? others : past;
  const fewest = choices.reduce((least, puzzle) => Math.min(least, playsOf(puzzle).length), Infinity);
  const pool = choices.filter((puzzle) => playsOf(puzzle).length === fewest);
  if (fewest > 0) notify(say("price.unlimited.all_played"));
  return pool[Math.floor(Math.random() * pool.length)]?.id;
}

/** The key of the newest unfinished game, of puzzle `id` if one is wanted. @param {number | null} id */
const unfinished = (id) =>
  unfinishedKeys(UNLIMITED).find(
    (key) => session.stored(key) && (id === null || session.stored(key)?.puzzle.id === id),
  );

/** Shows what the player once made of a puzzle, and says whether there was a receipt to show. @param {Game} begun */
function showResult({ puzzle }) {
  const [result] = resultsByDate().get(puzzle.gameDate) ?? [];
  if (!result) return false;
  const old = gameOf(result, puzzle);
  if (old) session.review(old);
  else notify(say(`price.unlimited.before.${result.status}`));
  return !!old;
}

/**
 * @param {number | null} wanted
 * @param {object} [how]
 * @param {string} [how.reason] why the game on screen has changed
 * @param {string} [how.key] a stored game to show
 * @param {boolean} [how.review] whether a result is shown in place of a new game
 */
async function deal(wanted, { reason, key = unfinished(wanted), review = false } = {}) {
  chosen = wanted;
  notify(reason);
  try {
    const stored = key && session.stored(key);
    if (stored) return await session.open(key, stored.puzzle, { puzzleId: stored.puzzle.id });

    const puzzleId = wanted ?? (await pick());
    if (puzzleId === undefined)
      return close(say("price.unlimited.none_yet"), { label: say("site.play_today"), href: "/" });
    const game = await call(`${API}/start`, { puzzleId });
    if (review && showResult(game)) return setAddress(`?puzzle=${puzzleId}`);
    setAddress(location.pathname + location.hash);
    const unique = Math.random().toString(36).slice(2, 10);
    await session.open(`${game.puzzle.gameDate}/${unique}`, game.puzzle, { puzzleId }, game);
  } catch (thrown) {
    const error = refusal(thrown);
    const retry = () => deal(wanted, { review });
    if (error.code === "RATE_LIMITED") {
      session.close();
      waitOut(error, "price.unlimited.deal_waits", retry);
    } else if (error.retryable) close(error.message, { label: say("site.try_again"), run: retry });
    else close(say("price.unlimited.not_here"), { label: say("price.unlimited.another"), run: () => next(null) });
  }
}

/** @type {typeof notify} */
function close(text, action) {
  session.close();
  notify(text, action);
}

const asked = linked("puzzle");
// From here on, a reload resumes whatever is on screen.
setAddress(location.pathname + location.hash);
syncClock().then(() => (asked === null ? deal(null, { key: shownKey() }) : deal(Number(asked) || 0, { review: true })));
startShell({ ...priceFigures(UNLIMITED), daily: false });

// Past puzzles, one after another. `?puzzle=<id>` asks for a particular one first.
import { guessFigures } from "../guessing/figures.js";
import { waitOut } from "../guessing/patience.js";
import { Table } from "../guessing/table.js";
import { board } from "../price/board.js";
import { UNLIMITED, loadPast, outcomesByDate } from "../price/past.js";
import { call, refusal } from "../common/api.js";
import { syncClock } from "../common/clock.js";
import { announce, notify } from "../common/dom.js";
import { unfinishedKeys } from "../common/history.js";
import { startShell } from "../common/shell.js";

const API = "/api/unlimited";

/** The puzzle that the player asked for, while it is on the table. @type {number | null} */
let chosen = null;

const table = new Table(board, {
  name: UNLIMITED,
  api: API,
  reported: false,
  redeal: (reason, code) => deal(code === "NO_PUZZLE" ? null : chosen, reason),
  ending: () => ({ again: { label: "Next item", run: next } }),
});

async function next() {
  await deal(null);
  board.ready();
  announce(table.game?.puzzle.name ?? "");
}

/** Any of the puzzles that this player has finished least often. */
async function pick() {
  const [past, outcomes] = [await loadPast(), outcomesByDate()];
  const plays = (/** @type {{date: string}} */ { date }) => outcomes.get(date)?.length ?? 0;
  const fewest = past.reduce((least, puzzle) => Math.min(least, plays(puzzle)), Infinity);
  const pool = past.filter((puzzle) => plays(puzzle) === fewest);
  const others = pool.length > 1 ? pool.filter(({ id }) => id !== table.game?.puzzle.id) : pool;
  return others[Math.floor(Math.random() * others.length)]?.id;
}

/** The key of the newest unfinished game, of puzzle `id` if one is wanted. @param {number | null} id */
const unfinished = (id) =>
  unfinishedKeys(UNLIMITED).find((key) => table.stored(key) && (id === null || table.stored(key)?.puzzle.id === id));

/** @param {number | null} wanted @param {string} [reason] why the game on screen has changed */
async function deal(wanted, reason) {
  chosen = wanted;
  notify(reason);
  try {
    const key = unfinished(wanted);
    const stored = key && table.stored(key);
    if (stored) return await table.open(key, stored.puzzle, { puzzleId: stored.puzzle.id });

    const puzzleId = wanted ?? (await pick());
    if (puzzleId === undefined)
      return close("No day is over yet, so there is nothing to deal.", { label: "Play today's", href: "/" });
    const game = await call(`${API}/start`, { puzzleId });
    const unique = Math.random().toString(36).slice(2, 10);
    await table.open(`${game.puzzle.gameDate}/${unique}`, game.puzzle, { puzzleId }, game);
  } catch (thrown) {
    const error = refusal(thrown);
    if (error.code === "RATE_LIMITED") {
      table.close();
      waitOut(error, "An item will be dealt", () => deal(wanted));
    } else if (error.passing) close(error.message, { label: "Try again", run: () => deal(wanted) });
    else close("That day cannot be played here.", { label: "Deal another", run: next });
  }
}

/** @type {typeof notify} */
function close(text, way) {
  table.close();
  notify(text, way);
}

const asked = new URLSearchParams(location.search).get("puzzle");
// From here on, a reload resumes whatever is on the table.
history.replaceState(null, "", location.pathname + location.hash);
syncClock().then(() => deal(asked === null ? null : Number(asked) || 0));
startShell({ game: UNLIMITED, daily: false, ...guessFigures });

// Which board is on the table: the day's at /sudoku, and any other at /sudoku/<code>.
import { everySecond, showDate, syncClock, today } from "../common/clock.js";
import { copy } from "../common/copy.js";
import { byId, fill, make, notify, notifyNotLoaded } from "../common/dom.js";
import { startShell } from "../common/shell.js";
import { connect } from "./controls.js";
import { engine } from "./engine.js";
import { figures, linkTo, pathOf, result } from "./figures.js";
import { DAILY, Game, savedBoards } from "./game.js";
import { Table } from "./table.js";

const HOME = "/sudoku";
const UNFINISHED_SHOWN = 6;

const dialog = byId("boards", HTMLDialogElement);
const levels = [...byId("levels").querySelectorAll("button")];
const clockSet = syncClock();

/** @type {Table | undefined} */
let table;
/** The day on which the player was last shown or offered the daily board. */
let offered = "";

/**
 * A daily board is the same game by whichever address it is reached.
 * @param {string} [typed] a code, or none for today's
 */
async function gameOf(typed) {
  await clockSet;
  const date = today();
  const daily = await engine.dailyCode(date);
  const board = await engine.board(typed ?? daily);
  const saved = savedBoards().find(({ code }) => code === board.code);
  return new Game(board, board.code === daily ? date : (saved?.date ?? null));
}

/** @param {Game} game */
function show(game) {
  const { code, level } = game.board;
  offered = today();
  dialog.close();
  notify();
  if (table) table.open(game);
  else connect((table = new Table(game, ending)));
  document.title = game.date === offered ? "Sudoku" : `${level} Sudoku ${code}`;
  byId("today").ariaCurrent = game.date === offered ? "page" : null;
  fill(byId("code"), code);
  fill(byId("imprint"), `${level} · ${code} · ${linkTo(code)}`);
  fill(byId("link-status"));
}

/** @param {string} [code] */
async function go(code) {
  const game = await gameOf(code);
  const path = game.date === today() ? HOME : pathOf(game.board.code);
  if (path !== location.pathname) history.pushState(null, "", path);
  show(game);
  scrollTo(0, 0);
}

async function followAddress() {
  const typed = location.pathname.slice(HOME.length + 1).replace(/\/$/, "");
  try {
    show(await gameOf(typed ? decodeURIComponent(typed) : undefined));
  } catch {
    const daily = await gameOf().catch(() => null);
    if (!daily) return notifyNotLoaded();
    history.replaceState(null, "", HOME);
    show(daily);
    notify("That link is cut short or mistyped, so here is today's board.");
  }
}

/** @param {string} letter the level's */
const deal = async (letter) => go(await engine.seededCode(letter, crypto.getRandomValues(new BigUint64Array(1))[0]));

/** @param {Game} game @returns {import("../common/ending.js").Ending} */
function ending(game) {
  const { code, level } = game.board;
  const again = { label: `Another ${level} board`, run: () => deal(code[0]) };
  return { ...result(game), again, daily: game.date ? { date: game.date, run: () => go() } : undefined };
}

/** A daily board that has been begun stays past midnight, and still counts for its own day. */
function watchMidnight() {
  const game = table?.game;
  if (!game?.date || document.hidden || offered === today()) return;
  offered = today();
  byId("today").ariaCurrent = null;
  if ((game.step === 0 && !game.solved) || game.date > offered) return void go();
  history.replaceState(null, "", game.solved ? HOME : pathOf(game.board.code));
  if (game.solved) return;
  notify("A new day has begun. You can still finish this board.", { label: "Play today's", run: () => go() });
}

function listUnfinished() {
  const boards = savedBoards().filter(
    ({ status, step, code }) => status === "playing" && step && code !== table?.game.board.code,
  );
  const buttons = boards
    .slice(0, UNFINISHED_SHOWN)
    .map(({ code, level, date }) =>
      make("button", { onclick: () => go(code) }, level, make("small", {}, date ? showDate(date) : code)),
    );
  fill(
    byId("unfinished"),
    buttons.length > 0 && make("h3", {}, "Carry on"),
    make("div", { className: "choices" }, ...buttons),
  );
  fill(byId("code-status"));
}

for (const button of levels) button.onclick = () => deal(button.value);
byId("more-boards").addEventListener("click", listUnfinished);
byId("today").onclick = (event) => {
  event.preventDefault();
  go();
};
byId("by-code").onsubmit = (event) => {
  event.preventDefault();
  const codeOrLink = byId("typed-code", HTMLInputElement).value.split(`${HOME}/`).at(-1);
  go(codeOrLink).catch((refused) => fill(byId("code-status"), refused.message));
};
byId("copy-board").onclick = () => table && copy(linkTo(table.game.board.code), byId("link-status"), "Link copied.");
byId("print").onclick = () => print();
addEventListener("popstate", followAddress);
everySecond(watchMidnight);

startShell({ game: DAILY, ...figures(levels.map((button) => button.name)) });
followAddress();

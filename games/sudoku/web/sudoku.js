// Which board is on screen: the day's at /sudoku, and any other at /sudoku/<code>.
import loadEngine, * as engine from "#built/sudoku.js";
import { setAddress, withoutTail } from "#web/common/address.js";
import { everySecond, syncClock, today } from "#web/common/clock.js";
import { copy } from "#web/common/copy.js";
import { byId, fill, make } from "#web/common/dom.js";
import { notify, notifyNotLoaded } from "#web/common/notice.js";
import { startShell } from "#web/common/shell.js";
import { say, showDate } from "#web/common/words.js";
import { connect } from "./controls.js";
import { figures, linkTo, pathOf, result } from "./figures.js";
import { DAILY, SudokuGame, levelOf, savedBoards } from "./game.js";
import { Controller } from "./controller.js";

const HOME = "/sudoku";
const TITLE = location.pathname === HOME ? document.title : say("sudoku.name");

const dialog = byId("boards", HTMLDialogElement);
const levels = [...byId("levels").querySelectorAll("button")];

/** @type {Controller | undefined} */
let controller;
/** The day on which the player was last shown or offered the daily board. */
let offered = "";

/**
 * A daily board is the same game by whichever address it is reached.
 * @param {string} [typed] a code, or none for today's
 */
function gameOf(typed) {
  const date = today();
  const daily = engine.dailyCode(date);
  const board = engine.board(typed ?? daily);
  const saved = savedBoards().find(({ code }) => code === board.code);
  return new SudokuGame(board, board.code === daily ? date : (saved?.date ?? null));
}

/** @param {SudokuGame} game */
function show(game) {
  const { code } = game.board;
  const level = levelOf(code);
  offered = today();
  dialog.close();
  notify();
  if (controller) controller.open(game);
  else connect((controller = new Controller(game, ending)));
  document.title = game.date === offered ? TITLE : say("sudoku.board_title", { level, code });
  byId("today").ariaCurrent = game.date === offered ? "page" : null;
  fill(byId("code"), code);
  fill(byId("imprint"), `${level} · ${code} · ${linkTo(code)}`);
  fill(byId("link-status"));
}

/** @param {string} [code] */
function go(code) {
  const game = gameOf(code);
  const path = game.date === today() ? HOME : pathOf(game.board.code);
  if (path !== location.pathname) history.pushState(null, "", path);
  show(game);
  scrollTo(0, 0);
}

/** The code in a link to a board, or all of a text that is no link. @param {string} text */
const codeIn = (text) => decodeURIComponent(withoutTail(text.replace(/[?#].*/, "")).replace(/^.*\/sudoku\/?/, ""));

function followAddress() {
  try {
    show(gameOf(codeIn(location.pathname) || undefined));
  } catch {
    setAddress(HOME);
    show(gameOf());
    notify(say("sudoku.bad_link"));
  }
}

/** @param {string} letter the level's */
const deal = (letter) => go(engine.seededCode(letter, crypto.getRandomValues(new BigUint64Array(1))[0]));

/** @param {SudokuGame} game @returns {import("#web/common/ending.js").Ending} */
function ending(game) {
  const { code } = game.board;
  const again = { label: say("sudoku.another", { level: levelOf(code) }), run: () => deal(code[0]) };
  return { ...result(game), again, daily: game.date ? { date: game.date, run: () => go() } : undefined };
}

/** A daily board that has been begun stays past midnight, and still counts for its own day. */
function watchMidnight() {
  const game = controller?.game;
  if (!game?.date || document.hidden || offered === today()) return;
  offered = today();
  byId("today").ariaCurrent = null;
  if ((game.step === 0 && !game.solved) || game.date > offered) return go();
  setAddress(game.solved ? HOME : pathOf(game.board.code));
  if (game.solved) return;
  notify(say("sudoku.new_day"), { label: say("site.play_today"), run: () => go() });
}

function listUnfinished() {
  const boards = savedBoards().filter(
    ({ status, step, code }) => status === "playing" && step && code !== controller?.game.board.code,
  );
  const buttons = boards.map(({ code, date }) => {
    const { progress } = new SudokuGame(engine.board(code), date);
    const about = `${date ? showDate(date) : code} · ${say("sudoku.progress", progress)}`;
    return make("button", { onclick: () => go(code) }, levelOf(code), make("small", {}, about));
  });
  fill(
    byId("unfinished"),
    buttons.length > 0 && make("h3", {}, say("sudoku.carry_on")),
    make("div", { className: "choices" }, ...buttons),
  );
  fill(byId("code-status"));
}

function start() {
  for (const button of levels) button.onclick = () => deal(button.value);
  byId("more-boards").addEventListener("click", listUnfinished);
  byId("today").onclick = (event) => {
    event.preventDefault();
    go();
  };
  byId("by-code").onsubmit = (event) => {
    event.preventDefault();
    try {
      go(codeIn(byId("typed-code", HTMLInputElement).value));
    } catch (refused) {
      fill(byId("code-status"), say(`sudoku.bad_code.${typeof refused === "string" ? refused : "Symbol"}`));
    }
  };
  byId("copy-board").onclick = () =>
    controller && copy(linkTo(controller.game.board.code), byId("link-status"), say("sudoku.link_copied"));
  byId("print").onclick = () => print();
  addEventListener("popstate", followAddress);
  everySecond(watchMidnight);
  followAddress();
}

startShell({ game: DAILY, ...figures(levels.map((button) => button.value)) });
Promise.all([loadEngine(), syncClock()]).then(start, notifyNotLoaded);

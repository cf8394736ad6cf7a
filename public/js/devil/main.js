import { bars } from "../common/charts.js";
import { addDays, dateAt, syncClock, today } from "../common/clock.js";
import { byId, fill, notify, notifyNotLoaded } from "../common/dom.js";
import { entriesOf, onOutsideChange } from "../common/history.js";
import { dayToOpen, watchMidnight } from "../common/midnight.js";
import { isOn, turn } from "../common/preferences.js";
import { startShell } from "../common/shell.js";
import { listen, pollGamepads } from "./controls.js";
import { fetchCrowd, showCrowd } from "./crowd.js";
import { closesAt, loadEngine } from "./engine.js";
import { Game } from "./game.js";
import { GAME } from "./progress.js";
import { report } from "./report.js";
import { setMuted } from "./sound.js";
import { keepCrisp } from "./stage.js";

const CROWD_REFRESH_MS = 60_000;
/** @type {[label: string, low: number, high: number][]} */
const DEATH_BANDS = [
  ["0", 0, 0],
  ["1–5", 1, 5],
  ["6–10", 6, 10],
  ["11–20", 11, 20],
  ["21+", 21, Infinity],
];

const screen = byId("screen", HTMLCanvasElement);
const picker = byId("day", HTMLInputElement);

/** @type {Game} */
let game;

/** @param {string} date */
function play(date, practice = date !== today()) {
  game?.run.end();
  game = new Game(date, practice, play);
  notify();
  Object.assign(picker, { value: practice ? date : "", max: today() });
  byId("today").ariaPressed = `${!practice}`;
  byId("practise").ariaPressed = `${practice}`;
  byId("picker").hidden = !practice;
  showCrowd(null);
  refreshCrowd();
  if (document.activeElement !== picker) screen.focus({ preventScroll: true });
}

/** @param {string} [reason] why the level on screen has changed */
function playDaily(reason) {
  play(dayToOpen(GAME, closesAt), false);
  notify(reason);
}

/** Plays a day that the player chose, and puts it in the address. @param {string} date @param {boolean} practice */
function choose(date, practice) {
  history.replaceState(null, "", practice ? `/devil?day=${date}` : "/devil");
  play(date, practice);
}

/** @param {string} date */
const hasBegun = (date) => /^\d{4}-\d\d-\d\d$/.test(date) && date <= today() && dateAt(Date.parse(date) || 0) === date;

const bringIntoView = () => game.bringIntoView();

async function refreshCrowd() {
  const [asking, crowd] = [game, await fetchCrowd(game.date)];
  if (!crowd || asking !== game) return;
  game.showMarks(crowd.marks);
  showCrowd(crowd);
}

function setUpSound() {
  const button = byId("mute");
  /** @param {boolean} muted */
  const show = (muted) => {
    setMuted(muted);
    button.ariaPressed = `${muted}`;
  };
  show(isOn("muted"));
  button.onclick = ({ detail: clicks }) => {
    const muted = button.ariaPressed !== "true";
    show(muted);
    turn("muted", muted);
    // After a click, Space should jump again rather than press this button.
    if (clicks) screen.focus({ preventScroll: true });
  };
}

/** @param {number} time */
function frame(time) {
  requestAnimationFrame(frame);
  pollGamepads(time);
  game.frame(time);
}

function open() {
  const asked = new URLSearchParams(location.search).get("day");
  if (asked && hasBegun(asked)) play(asked);
  else playDaily();
  if (asked && !hasBegun(asked)) notify("That day has no level yet, so here is today's.");
  else if (!document.getElementById("challenge")) bringIntoView();
  matchMedia("(orientation: landscape)").addEventListener("change", bringIntoView);

  byId("today").onclick = () => choose(dayToOpen(GAME, closesAt), false);
  byId("practise").onclick = () => choose(addDays(today(), -1), true);
  picker.onchange = () => {
    // Today's level is practice only once it has been cleared.
    const practice = picker.value !== today() || entriesOf(GAME)[today()]?.status === "won";
    if (hasBegun(picker.value)) choose(picker.value, practice);
  };
  listen(byId("cabinet"), () => !game.isOver);
  onOutsideChange(() => game.reload());
  watchMidnight(() => game.sitting, playDaily);
  setInterval(() => document.hidden || refreshCrowd(), CROWD_REFRESH_MS);
  addEventListener("online", refreshCrowd);
  addEventListener("reported", (event) => {
    const { game: name, stats } = /** @type {CustomEvent} */ (event).detail;
    if (name === GAME && stats.gameDate === game.date) showCrowd(stats);
  });
  report();
  requestAnimationFrame(frame);
}

startShell({
  game: GAME,
  figure: ({ scores }) => ["Fewest deaths", scores.length ? Math.min(...scores) : "–"],
  details: ({ scores }) =>
    bars(
      "Deaths to get out",
      DEATH_BANDS.map(([label, low, high]) => [label, scores.filter((n) => n >= low && n <= high).length]),
    ),
});
keepCrisp(screen);
setUpSound();
Promise.all([loadEngine(), syncClock()]).then(open, () => {
  fill(byId("edition"), "Closed for now");
  notifyNotLoaded();
});

import { linked, setAddress } from "#web/common/address.js";
import { bars } from "#web/common/charts.js";
import { addDays, syncClock, today } from "#web/common/clock.js";
import { byId, fill, revealOnOpening } from "#web/common/dom.js";
import { entriesOf, onOutsideChange } from "#web/common/history.js";
import { dayToOpen, timeRanOut, watchMidnight } from "#web/common/midnight.js";
import { notify, notifyNotLoaded } from "#web/common/notice.js";
import { onTotals } from "#web/common/outbox.js";
import { preference, setPreference } from "#web/common/preferences.js";
import { startShell } from "#web/common/shell.js";
import { say } from "#web/common/words.js";
import { listen, pollGamepads } from "./controls.js";
import { fetchCrowd, showCrowd } from "./crowd.js";
import { loadEngine } from "./engine.js";
import { DevilGame } from "./game.js";
import { GAME } from "./progress.js";
import { reportOnLeaving } from "./report.js";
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

/** @type {DevilGame} */
let game;
/** Whether a key is down in the date field, which then keeps the focus. */
let isTyping = false;

/** @param {string} date */
function play(date, practice = date !== today()) {
  game?.run.end();
  game = new DevilGame(date, practice, play);
  notify();
  Object.assign(picker, { value: practice ? date : "", max: today() });
  byId("today").ariaPressed = `${!practice}`;
  byId("practise").ariaPressed = `${practice}`;
  byId("picker").hidden = !practice;
  showCrowd(null);
  refreshCrowd();
  if (!isTyping) screen.focus({ preventScroll: true });
}

function playDaily() {
  play(dayToOpen(GAME), false);
  notify(timeRanOut(GAME, game.date));
}

/** Plays a day that the player chose, and puts it in the address. @param {string} date @param {boolean} practice */
function choose(date, practice) {
  setAddress(practice ? `/devil?day=${date}` : "/devil");
  play(date, practice);
}

/** @param {string} date */
const hasBegun = (date) =>
  /^\d{4}-\d\d-\d\d$/.test(date) && date <= today() && !!Date.parse(date) && addDays(date, 0) === date;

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
  show(preference("muted") === true);
  button.onclick = ({ detail: clicks }) => {
    const muted = button.ariaPressed !== "true";
    show(muted);
    setPreference("muted", muted);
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
  const asked = linked("day");
  if (asked && hasBegun(asked)) play(asked);
  else playDaily();
  if (asked && !hasBegun(asked)) notify(say("devil.no_level"));
  else if (byId("cabinet").dataset.cut) notify(say("devil.bad_link"));
  else if (!document.getElementById("challenge") && !game.isOver) revealOnOpening(byId("cabinet"));
  matchMedia("(orientation: landscape)").addEventListener("change", bringIntoView);

  byId("today").onclick = () => choose(dayToOpen(GAME), false);
  byId("practise").onclick = () => choose(addDays(today(), -1), true);
  picker.onchange = () => {
    // Today's level is practice only once it has been cleared.
    const practice = picker.value !== today() || entriesOf(GAME)[today()]?.status === "won";
    if (hasBegun(picker.value)) choose(picker.value, practice);
  };
  picker.onkeydown = ({ key }) => (key === "Enter" ? screen.focus({ preventScroll: true }) : (isTyping = true));
  picker.onkeyup = picker.onblur = () => (isTyping = false);
  listen(byId("cabinet"), () => !game.isOver);
  onOutsideChange(() => game.reload());
  watchMidnight(() => game.current, playDaily);
  setInterval(() => document.hidden || refreshCrowd(), CROWD_REFRESH_MS);
  addEventListener("online", refreshCrowd);
  onTotals((name, stats) => name === GAME && stats.gameDate === game.date && showCrowd(stats));
  reportOnLeaving();
  requestAnimationFrame(frame);
}

startShell({
  game: GAME,
  keys: screen,
  figure: ({ scores }) => [say("devil.fewest"), scores.length ? Math.min(...scores) : "–"],
  details: ({ scores }) =>
    bars(
      say("devil.chart"),
      DEATH_BANDS.map(([label, low, high]) => [label, scores.filter((n) => n >= low && n <= high).length]),
    ),
});
keepCrisp(screen);
setUpSound();
Promise.all([loadEngine(), syncClock()]).then(open, (cause) => {
  fill(byId("edition"), say("site.closed"));
  notifyNotLoaded(cause);
});

// What every game's page has around the game: help, statistics and transfer.
import { finishedCount, isInstalled, saveFile } from "./backup.js";
import { tiles } from "./charts.js";
import { byId, fill, make } from "./dom.js";
import { closedDays, entriesOf, isStored, onOutsideChange } from "./history.js";
import { dayInPlay } from "./midnight.js";
import { notifyAbout } from "./notice.js";
import { startPage } from "./page.js";
import { preference, setPreference } from "./preferences.js";
import { summarise } from "./records.js";
import { prepareLink, setUpTransfer } from "./transfer.js";
import { say } from "./words.js";

/** @typedef {ReturnType<typeof summarise>} Summary */

const NOT_SAVING = say("notice.not_saving");

/**
 * @param {object} options
 * @param {string} options.game its key in the history
 * @param {boolean} [options.daily] false counts a streak in games rather than days
 * @param {(summary: Summary) => number} [options.played] counts the games played
 * @param {(summary: Summary) => [name: string, value: string | number]} options.figure shown beside the streaks
 * @param {(summary: Summary) => Node} [options.details] shown under them
 * @param {() => Promise<unknown>} [options.refresh] learns from the server what the statistics depend on
 * @param {HTMLElement} [options.keys] takes the game's keys, and so gets the focus back from a dialog
 */
export function startShell({
  game,
  daily = true,
  played = (summary) => summary.played,
  figure,
  details,
  refresh,
  keys,
}) {
  const statistics = byId("statistics", HTMLDialogElement);

  function drawStatistics() {
    if (!statistics.open) return;
    const summary = summarise(entriesOf(game), daily ? dayInPlay() : null, closedDays(game));
    fill(
      byId("figures"),
      tiles([
        [say("statistics.played"), played(summary)],
        figure(summary),
        [say("statistics.streak"), summary.streak],
        [say("statistics.best_streak"), summary.bestStreak],
      ]),
      details?.(summary),
      !isStored() && make("p", { className: "notice" }, NOT_SAVING),
    );
    prepareLink();
  }

  /** @param {string} id */
  function open(id) {
    byId(id, HTMLDialogElement).showModal();
    drawStatistics();
    if (statistics.open) refresh?.().then(drawStatistics);
  }

  for (const button of document.querySelectorAll("[data-opens]")) {
    button.addEventListener("click", () => open(button.getAttribute("data-opens") ?? ""));
  }
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.setAttribute("closedby", "any");
    dialog.addEventListener("close", () => keys?.focus({ preventScroll: true }));
  }
  onOutsideChange(drawStatistics);
  const warn = () => notifyAbout("storage", NOT_SAVING, { label: say("transfer.save"), run: saveFile });
  addEventListener("unsaved", warn, { once: true });
  greetInstalledApp(() => open("statistics"));
  setUpTransfer();
  startPage();
}

/** On an iPhone an installed site has storage of its own, and so starts empty. @param {() => void} run */
function greetInstalledApp(run) {
  if (!isInstalled() || preference("greeted") || finishedCount() > 0) return;
  setPreference("greeted", true);
  const text = say("notice.installed");
  notifyAbout("installed", text, { label: say("notice.paste"), run });
}

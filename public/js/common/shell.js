// What every game's page has around the game: help, statistics and transfer.
import { tiles } from "./charts.js";
import { byId, fill, make } from "./dom.js";
import { closedDays, entriesOf, isStored, onOutsideChange } from "./history.js";
import { dayInPlay } from "./midnight.js";
import { startPage } from "./page.js";
import { summarise } from "./records.js";
import { setUpTransfer } from "./transfer.js";

/** @typedef {ReturnType<typeof summarise>} Summary */

/**
 * @param {object} options
 * @param {string} options.game its key in the history
 * @param {boolean} [options.daily] false counts a streak in games rather than days
 * @param {(summary: Summary) => [name: string, value: string | number]} options.figure shown beside the streaks
 * @param {(summary: Summary) => Node} [options.details] shown under them
 */
export function startShell({ game, daily = true, figure, details }) {
  function drawStatistics() {
    const summary = summarise(entriesOf(game), daily ? dayInPlay() : null, closedDays(game));
    fill(
      byId("figures"),
      tiles([
        ["Played", summary.played],
        figure(summary),
        ["Streak", summary.streak],
        ["Best streak", summary.bestStreak],
      ]),
      details?.(summary),
      !isStored() &&
        make("p", { className: "notice" }, "This browser is not saving your games. Save a file to keep them."),
    );
  }

  /** @param {string} id */
  function open(id) {
    drawStatistics();
    byId(id, HTMLDialogElement).showModal();
  }

  for (const button of document.querySelectorAll("[data-opens]")) {
    button.addEventListener("click", () => open(button.getAttribute("data-opens") ?? ""));
  }
  for (const dialog of document.querySelectorAll("dialog")) dialog.setAttribute("closedby", "any");
  onOutsideChange(drawStatistics);
  setUpTransfer(() => open("statistics"));
  startPage();
}

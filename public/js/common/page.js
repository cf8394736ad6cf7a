// What every page does: keep itself for offline use, send waiting results, and tick off today's games.
import { today } from "./clock.js";
import { allGames, onOutsideChange } from "./history.js";
import { sendReports } from "./reports.js";

/** Marks the links to games that have been finished today. */
export function markPlayed() {
  const [games, date] = [allGames(), today()];
  for (const link of document.querySelectorAll("a[data-game]")) {
    const status = games[link.getAttribute("data-game") ?? ""]?.[date]?.status ?? "playing";
    link.classList.toggle("played", status !== "playing");
  }
}

export function startPage() {
  markPlayed();
  onOutsideChange(markPlayed);
  sendReports();
  addEventListener("online", sendReports);
  navigator.serviceWorker
    ?.register("/sw.js")
    .then(() => navigator.serviceWorker.ready)
    .then(({ active }) => active?.postMessage(location.pathname))
    .catch(() => {});
}

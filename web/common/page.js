// What every page does: keep itself for offline use, send waiting results, and tick off today's games.
import { everySecond, today } from "./clock.js";
import { allGames, onOutsideChange } from "./history.js";
import { sendOutbox } from "./outbox.js";
import { ignoreDoubleTaps } from "./taps.js";

let markedDate = "";

/** Marks the links to games that have been finished today. */
export function markPlayed() {
  const games = allGames();
  markedDate = today();
  for (const link of document.querySelectorAll("a[data-game]")) {
    const status = games[link.getAttribute("data-game") ?? ""]?.[markedDate]?.status ?? "playing";
    link.classList.toggle("played", status !== "playing");
  }
}

export function startPage() {
  markPlayed();
  onOutsideChange(markPlayed);
  everySecond(() => markedDate === today() || markPlayed());
  ignoreDoubleTaps();
  sendOutbox();
  addEventListener("online", sendOutbox);
  if (!("offline" in document.body.dataset)) return;
  navigator.serviceWorker
    ?.register("/sw.js")
    .then(() => navigator.serviceWorker.ready)
    .then(({ active }) => active?.postMessage(location.pathname))
    .catch(() => {});
}

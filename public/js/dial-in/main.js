import { playDaily } from "../guessing/daily.js";
import { guessFigures } from "../guessing/figures.js";
import { linked, setAddress } from "../common/address.js";
import { byId } from "../common/dom.js";
import { startShell } from "../common/shell.js";
import { boardFor } from "./board.js";
import { PRACTICE, playPractice } from "./practice.js";

const practice = linked("practice");
const daily = practice === null;

byId(daily ? "daily-mode" : "other-mode").ariaCurrent = "page";
byId("practice-title").hidden = daily;
if (daily) {
  const instead = { label: "Practise", href: "/dial-in?practice" };
  playDaily(boardFor("daily"), { name: "dial-in", api: "/api/dial-in", instead });
} else {
  // From here on, a reload resumes whatever is on the table.
  setAddress(`?practice${location.hash}`);
  playPractice(boardFor("practice"), practice);
}
startShell({ game: daily ? "dial-in" : PRACTICE, daily, ...guessFigures });

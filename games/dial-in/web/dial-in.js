import { playDaily } from "#web/guessing/daily.js";
import { guessFigures } from "#web/guessing/figures.js";
import { linked, setAddress } from "#web/common/address.js";
import { byId, fill } from "#web/common/dom.js";
import { startShell } from "#web/common/shell.js";
import { say } from "#web/common/words.js";
import { boardFor } from "./board.js";
import { PRACTICE, playPractice } from "./practice.js";

const practice = linked("practice");
const daily = practice === null;

byId(daily ? "daily-mode" : "other-mode").ariaCurrent = "page";

if (daily) {
  const instead = { label: say("dial-in.practise"), href: "/dial-in?practice" };
  playDaily(boardFor("daily"), { name: "dial-in", api: "/api/dial-in", instead });
} else {
  fill(byId("statistics-title"), say("dial-in.practice_statistics"));
  // From here on, a reload resumes whatever is on screen.
  setAddress(`?practice${location.hash}`);
  playPractice(boardFor("practice"), practice);
}
startShell({ game: daily ? "dial-in" : PRACTICE, daily, ...guessFigures });

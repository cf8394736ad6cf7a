import { playDaily } from "#web/guessing/daily.js";
import { guessFigures } from "#web/guessing/figures.js";
import { startShell } from "#web/common/shell.js";
import { say } from "#web/common/words.js";
import { board } from "./board.js";
import { learnClosedDays } from "./closed.js";

playDaily(board, {
  name: "price",
  api: "/api/daily",
  instead: { label: say("price.play_unlimited"), href: "/unlimited" },
});
startShell({ game: "price", ...guessFigures, refresh: learnClosedDays });

import { playDaily } from "#web/guessing/daily.js";

import { startShell } from "#web/common/shell.js";
import { say } from "#web/common/words.js";
import { board } from "./board.js";
import { learnClosedDays } from "./closed.js";
import { priceFigures } from "./eye.js";

playDaily(board, {
  name: "price",
  api: "/api/daily",
  instead: { label: say("price.play_unlimited"), href: "/unlimited" },
});
startShell({ ...priceFigures("price"), refresh: learnClosedDays });

import { playDaily } from "../guessing/daily.js";
import { guessFigures } from "../guessing/figures.js";
import { startShell } from "../common/shell.js";
import { board } from "./board.js";
import { learnClosedDays } from "./closed.js";

playDaily(board, { name: "price", api: "/api/daily", instead: { label: "Play Unlimited", href: "/unlimited" } });
startShell({ game: "price", ...guessFigures, refresh: learnClosedDays });

// Any day's game, for an editor who is signed in. Nothing of it is kept in this browser or counted.
import { call, refusal } from "#web/common/api.js";
import { notify } from "#web/common/notice.js";
import { startShell } from "#web/common/shell.js";
import { guessFigures } from "#web/guessing/figures.js";
import { Session } from "#web/guessing/session.js";
import { board } from "./board.js";

const API = "/api/admin/preview";
const date = new URLSearchParams(location.search).get("date") ?? "";
const BACK = { label: "Back to the calendar", href: "/admin" };

const session = new Session(board, {
  name: null,
  api: API,
  reported: false,
  redeal: deal,
  ending: () => ({ share: "", again: { label: BACK.label, run: () => location.assign(BACK.href) } }),
});

async function deal() {
  try {
    const game = await call(`${API}/start`, { date });
    await session.open(date, game.puzzle, { date }, game);
    notify("This is a preview. It counts nowhere.");
  } catch (thrown) {
    const { code, message } = refusal(thrown);
    session.close();
    notify(code === "UNAUTHORIZED" ? "Only an editor who is signed in can play this." : message, BACK);
  }
}

deal();
startShell({ game: "price", ...guessFigures });

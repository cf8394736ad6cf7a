// The editors' page: signing in and out, and which section is on screen.
import { byId, fill, make } from "#web/common/dom.js";
import { bank, refresh } from "./bank.js";
import { drawCalendar } from "./calendar.js";
import { drawFigures } from "./figures.js";
import { drawImport } from "./import.js";
import { ask, guarded } from "./parts.js";
import { refusal } from "./refusal.js";
import { call } from "./server.js";
import { drawSite } from "./site.js";

/** @type {Record<string, () => unknown>} */
const SECTIONS = { calendar: drawCalendar, import: drawImport, figures: drawFigures, site: drawSite };
const ASK_FOR_LINK = "Ask whoever runs the site for a new link.";
/** Tells this browser's other tabs of a sign-out. */
const tabs = new BroadcastChannel("rollover.editor");

const NONCE = crypto.randomUUID();

const linkInAddress = () => /^#([\w-]{16,})/.exec(location.hash)?.[1];
const forgetLink = () => linkInAddress() && history.replaceState(null, "", location.pathname);
const section = () => Object.keys(SECTIONS).find((name) => location.hash === `#${name}`) ?? "calendar";

const draw = guarded(() => {
  for (const name of Object.keys(SECTIONS)) byId(`${name}-view`).hidden = name !== section();
  for (const link of byId("tabs").querySelectorAll("a"))
    link.ariaCurrent = link.hash === `#${section()}` ? "page" : null;
  return SECTIONS[section()]();
});

/** @param {string} text @param {{label: string, run: () => unknown}} [action] */
const atDoor = (text, action) =>
  fill(
    byId("door"),
    make("p", {}, text),
    action && make("button", { className: "primary", onclick: action.run }, action.label),
  );

/** With no link, the browser's own session is renewed. Says whether the editor was let in. @param {string} [link] */
async function enter(link) {
  try {
    const { name } = await call("POST", "sign-in", { link, nonce: NONCE });
    forgetLink();
    atDoor("Opening the bank…");
    fill(byId("editor"), name);
    await refresh();
  } catch (thrown) {
    const { code, message } = refusal(thrown);
    if (code === "UNAUTHORIZED") return false;
    atDoor(message, { label: "Try again", run: () => (link ? useLink(link) : location.reload()) });
    return true;
  }
  byId("door").hidden = true;
  for (const part of document.querySelectorAll("[data-private]")) part.removeAttribute("hidden");
  // A plan that is being applied is not planned again under it.
  addEventListener("redraw", () => section() === "import" || draw());
  document.onvisibilitychange = () =>
    document.hidden || document.querySelector("dialog[open]") || refresh().catch(refusal);
  draw();
  return true;
}

/** @param {string} link */
async function useLink(link) {
  atDoor("Signing in…");
  if (await enter(link)) return;
  forgetLink();
  atDoor(`This link does not work. A link signs one browser in, once, within a day. ${ASK_FOR_LINK}`);
}

/** A link is used only by a press, so that a mail scanner which opens it does not use it up. */
async function begin() {
  const link = linkInAddress();
  if (await enter()) return;
  if (!link) return atDoor(`This browser is not signed in. ${ASK_FOR_LINK}`);
  atDoor("This link signs one browser in as an editor. Open it in the browser that you will work in.", {
    label: "Sign in here",
    run: () => useLink(link),
  });
}

byId("tabs").onclick = () => fill(byId("toast"));
byId("cover").onclick = () => {
  fill(byId("cover"), byId("cover").classList.toggle("on") ? "Hide prices" : "Show prices");
  draw();
};
byId("sign-out").onclick = guarded(async () => {
  if (!(await ask("Sign out?", "Sign out", make("p", {}, "To sign in again, you will need a new link.")))) return;
  await call("POST", "sign-out", {});
  tabs.postMessage("signed out");
  dispatchEvent(new Event("signed-out"));
});

/** Reloading is the sure way to leave nothing of the bank in the page. */
function leave() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  byId("desk").hidden = true;
  location.reload();
}
addEventListener("signed-out", leave);
tabs.onmessage = leave;
addEventListener("hashchange", () => (bank ? draw() : begin()));
begin();

// Notices float at the top of whatever part of the page is on screen, so they are always seen and move nothing.
import { byId, make } from "./dom.js";
import { say } from "./words.js";

/** @typedef {{label: string, href?: string, run?: () => void}} Action */

/** The notice that is up for each topic. @type {Map<string, HTMLElement>} */
const shown = new Map();

/**
 * Shows a sentence in place of the topic's last one, or with no text takes that away.
 * @param {string} topic
 * @param {string} [text]
 * @param {Action} [action]
 */
export function notifyAbout(topic, text, action) {
  shown.get(topic)?.remove();
  if (!text) return;
  const button = action?.href
    ? make("a", { className: "button", href: action.href }, action.label)
    : action && make("button", { onclick: action.run }, action.label);
  const dismiss = make(
    "button",
    { className: "tool", ariaLabel: say("notice.dismiss"), onclick: () => notifyAbout(topic) },
    "×",
  );
  const notice = make("p", { className: "notice" }, make("span", {}, text), button, dismiss);
  shown.set(topic, notice);
  byId("notice").append(notice);
  followViewport();
}

/** A notice about the game on screen. @type {(text?: string, action?: Action) => void} */
export const notify = (text, action) => notifyAbout("game", text, action);

/** For a game whose engine did not start. @param {unknown} cause */
export function notifyNotLoaded(cause) {
  if (!globalThis.WebAssembly || cause instanceof WebAssembly.CompileError) {
    notify(say("notice.no_wasm"));
  } else {
    notify(say("notice.not_loaded"), {
      label: say("site.try_again"),
      run: () => location.reload(),
    });
  }
}

/** An iPhone's keyboard, like a pinch, leaves only a part of the window on screen. */
function followViewport() {
  byId("notice").style.top = `${visualViewport?.offsetTop ?? 0}px`;
}

visualViewport?.addEventListener("scroll", followViewport);
visualViewport?.addEventListener("resize", followViewport);

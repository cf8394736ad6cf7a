// Getting text to the player: the clipboard, then the old copy command, then a box to copy from by hand.
import { fill, make } from "./dom.js";
import { say } from "./words.js";

/**
 * Says `done` in `status` only if the copy really happened.
 * @param {string} text
 * @param {HTMLElement} status
 * @param {string} done
 */
export async function copy(text, status, done) {
  try {
    await navigator.clipboard.writeText(text);
    fill(status, done);
  } catch {
    const pressed = /** @type {HTMLElement | null} */ (document.activeElement);
    const box = make("textarea", { value: text, readOnly: true, rows: 5, ariaLabel: say("share.box") });
    fill(status, say("share.by_hand"), box);
    box.focus();
    box.select();
    if (!document.execCommand?.("copy")) return;
    fill(status, done);
    pressed?.focus();
  }
}

/** The site's own address, even when this page was reached by another. */
export const siteOrigin = () =>
  new URL(/** @type {HTMLLinkElement} */ (document.querySelector("link[rel=canonical]")).href).origin;

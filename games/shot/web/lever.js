// The pour button: a pointer, a key or a screen reader, turned into one press and one release.
//
// Times are the events' own, so a slow frame or a busy page changes nothing.
import { STOP } from "./engine.js";

const KEYS = [" ", "Enter"];
const ASSISTED = "assisted";

/**
 * @param {HTMLButtonElement} button
 * @param {object} listener
 * @param {(time: number, assisted: boolean) => boolean} listener.press says whether a pour began
 * @param {(time: number, stop: number) => void} listener.release
 */
export function watchLever(button, { press, release }) {
  /** The pointer's id or the key that holds the lever. @type {number | string | null} */
  let holder = null;
  /** Still down from a pour, which may have stopped by itself. Its repeats must not press the next button. */
  let keyDown = "";

  /** @param {Event} event @param {number | string} by */
  function hold(event, by) {
    if (press(event.timeStamp, by === ASSISTED)) holder = by;
  }

  /** @param {Event} event @param {number | string | null} by @param {number} stop */
  function drop(event, by, stop) {
    if (by === null || by !== holder) return;
    holder = null;
    release(event.timeStamp, stop);
  }

  button.onpointerdown = (event) => {
    if (event.button !== 0) return;
    // A touch is captured by default, and so would never be seen to leave.
    if (button.hasPointerCapture(event.pointerId)) button.releasePointerCapture(event.pointerId);
    hold(event, event.pointerId);
  };
  button.onpointerup = (event) => drop(event, event.pointerId, STOP.letGo);
  button.onpointerleave = (event) => drop(event, event.pointerId, STOP.slidOff);
  button.onpointercancel = (event) => drop(event, event.pointerId, STOP.interrupted);
  button.oncontextmenu = (event) => event.preventDefault();

  document.addEventListener("keydown", (event) => {
    if (event.key === keyDown && event.repeat) return event.preventDefault();
    const meant = event.target === button || (event.target === document.body && event.key === " ");
    if (!meant || !KEYS.includes(event.key) || button.hidden) return;
    event.preventDefault();
    button.focus({ preventScroll: true });
    if (!event.repeat) hold(event, (keyDown = event.key));
  });
  document.addEventListener("keyup", (event) => {
    if (event.key === keyDown) keyDown = "";
    if (event.target === button && KEYS.includes(event.key)) event.preventDefault();
    drop(event, event.key, STOP.letGo);
  });

  // A screen reader or a switch cannot hold, and clicks with no pointer or key behind it.
  button.onclick = (event) => {
    if (event.detail > 0) return;
    if (holder === ASSISTED) drop(event, ASSISTED, STOP.letGo);
    else hold(event, ASSISTED);
  };

  const interrupt = (/** @type {Event} */ event) => drop(event, holder, STOP.interrupted);
  button.onblur = interrupt;
  window.addEventListener("blur", interrupt);
  window.addEventListener("pagehide", interrupt);
  document.addEventListener("visibilitychange", interrupt);
}

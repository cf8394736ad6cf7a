// The first tap of a double tap can put something new under the finger. Inside `[data-single-tap]`, the second does nothing.

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 24;

export function ignoreDoubleTaps() {
  /** @type {MouseEvent | null} */
  let first = null;
  /** @param {MouseEvent} tap */
  function check(tap) {
    const isSecond =
      first &&
      tap.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(tap.clientX - first.clientX, tap.clientY - first.clientY) < DOUBLE_TAP_PX;
    // A key or a screen reader clicks with no count of taps.
    first = tap.detail > 0 ? tap : null;
    if (!first || !isSecond || !(tap.target instanceof Element && tap.target.closest("[data-single-tap]"))) return;
    tap.preventDefault();
    tap.stopPropagation();
  }
  addEventListener("click", check, true);
  addEventListener("keydown", () => (first = null), true);
}

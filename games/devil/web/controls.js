// Keys, touch pads and gamepads, as one timeline. Each change keeps the time at which it happened, so it lands on
// the same tick however often the screen is drawn.

/**
 * @typedef {"left" | "right" | "jump"} Action
 * @typedef {{steer: number, jump: boolean}} Input
 */

/** By place on the keyboard, so that WASD keeps its shape in any layout. @type {Record<string, Action | undefined>} */
const KEYS = {
  ArrowLeft: "left",
  KeyA: "left",
  ArrowRight: "right",
  KeyD: "right",
  ArrowUp: "jump",
  KeyW: "jump",
  Space: "jump",
};
const STICK_DEAD_ZONE = 0.4;
const BUTTONS = { left: [14], right: [15], jump: [0, 1, 2, 3, 12] };

/** What each key, finger and button holds, oldest first. @type {Map<string, Action>} */
const held = new Map();
/** @type {(Input & {time: number})[]} */
const changes = [];
/** @type {Input} */
let current = { steer: 0, jump: false };

/** @type {(source: string, action: Action | undefined, time: number) => void} */
function hold(source, action, time) {
  if (held.get(source) === action) return;
  held.delete(source);
  if (action) held.set(source, action);
  const actions = [...held.values()];
  const newest = actions.filter((other) => other !== "jump").at(-1);
  changes.push({ time, steer: newest === "left" ? -1 : newest ? 1 : 0, jump: actions.includes("jump") });
  for (const pad of document.querySelectorAll("[data-pad]")) {
    pad.classList.toggle(
      "held",
      actions.some((other) => other === pad.getAttribute("data-pad")),
    );
  }
}

/**
 * What is held at `time`, which must not go back. A tap of jump counts even if it is already over.
 * @param {number} time
 */
export function inputAt(time) {
  let tapped = false;
  while (changes.length > 0 && changes[0].time <= time) {
    const [change] = changes.splice(0, 1);
    tapped ||= change.jump && !current.jump;
    current = change;
  }
  return { steer: current.steer, jump: current.jump || tapped };
}

/** The first moment from `time` on at which anything is held, if there has been one. @param {number} time */
export function firstPress(time) {
  const pressed = (/** @type {Input} */ { steer, jump }) => steer !== 0 || jump;
  return pressed(inputAt(time)) ? time : changes.find(pressed)?.time;
}

/** Gamepads raise no events, so they are read once a frame. @param {number} time */
export function pollGamepads(time) {
  const pads = [...(navigator.getGamepads?.() ?? [])];
  /** @type {(action: Action, lean?: number) => Action | undefined} */
  const asked = (action, lean = 0) =>
    pads.some(
      (pad) => pad && (pad.axes[0] * lean > STICK_DEAD_ZONE || BUTTONS[action].some((n) => pad.buttons[n]?.pressed)),
    )
      ? action
      : undefined;
  hold("gamepad steer", asked("left", -1) ?? asked("right", 1), time);
  hold("gamepad jump", asked("jump"), time);
}

/** Whether the page has its own use for a key. @param {KeyboardEvent} event */
function isTaken({ target, code, ctrlKey, metaKey, altKey }) {
  const users = code === "Space" ? "dialog, input, textarea, button" : "dialog, input, textarea";
  return ctrlKey || metaKey || altKey || (target instanceof Element && !!target.closest(users));
}

/**
 * @param {HTMLElement} pads holds the `data-pad` buttons
 * @param {() => boolean} isPlaying when it is not, keys scroll the page as usual
 */
export function listen(pads, isPlaying) {
  document.addEventListener("keydown", (event) => {
    if (!KEYS[event.code] || isTaken(event) || !isPlaying()) return;
    event.preventDefault();
    hold(event.code, KEYS[event.code], event.timeStamp);
  });
  document.addEventListener("keyup", (event) => hold(event.code, undefined, event.timeStamp));
  addEventListener("blur", (event) => [...held.keys()].forEach((source) => hold(source, undefined, event.timeStamp)));

  /** A thumb may slide from one pad to the next, and keeps its pad if it drifts off. @param {PointerEvent} event */
  const touch = ({ pointerId, clientX, clientY, buttons, timeStamp }) => {
    const action = document.elementFromPoint(clientX, clientY)?.closest("[data-pad]")?.getAttribute("data-pad");
    if (buttons && action) hold(`pointer ${pointerId}`, /** @type {Action} */ (action), timeStamp);
  };
  /** @param {PointerEvent} event */
  const lift = ({ pointerId, timeStamp }) => hold(`pointer ${pointerId}`, undefined, timeStamp);
  pads.addEventListener("pointerdown", touch);
  pads.addEventListener("pointermove", touch);
  pads.addEventListener("contextmenu", (event) => event.preventDefault());
  document.addEventListener("pointerup", lift);
  document.addEventListener("pointercancel", lift);
}

// Putting a puzzle on another day: by dragging, by the keyboard, or by naming the day.
import { addDays } from "#web/common/days.js";
import { announce, make } from "#web/common/dom.js";
import { bank } from "./bank.js";
import { carryOut } from "./change.js";
import { count, shortDate } from "./format.js";
import { ask, guarded, toast } from "./parts.js";

/** @import {Puzzle} from "./bank.js" */

/** So near the window's edge, a drag scrolls the page. */
const EDGE_PIXELS = 70;
/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

/** @param {string} date */
const cardOf = (date) => document.querySelector(`.weeks [data-date="${date}"]`);

/** @param {string | null} date */
function aimAt(date) {
  document.querySelector(".aimed")?.classList.remove("aimed");
  if (date) cardOf(date)?.classList.add("aimed");
}

/** @type {(puzzle: Puzzle, to: string) => Promise<boolean>} */
async function move(puzzle, to) {
  const plan = to !== puzzle.date && (await carryOut({ move: { target: puzzle, to } }, { verb: "Move" }));
  if (!plan) return false;
  const others = plan.steps.filter(({ movedTo }) => movedTo).length - 1;
  toast(
    `${puzzle.name} is now on ${shortDate(to)}.${others > 0 ? ` That shifted ${count(others, "other puzzle")}.` : ""}`,
  );
  return true;
}

/** @type {(heading: string, verb: string, value: string, about: string) => Promise<string | null>} */
async function askDay(heading, verb, value, about) {
  const input = make("input", { type: "date", required: true, value, min: bank.status.days.today });
  return (await ask(heading, verb, make("p", {}, about), make("label", {}, "New day ", input))) ? input.value : null;
}

/** @param {Puzzle} puzzle */
export async function askToMove(puzzle) {
  const to = await askDay(
    `Move ${puzzle.name}`,
    "Move",
    puzzle.date,
    "The puzzles between its two days each shift by one place.",
  );
  return !!to && move(puzzle, to);
}

/** @param {Puzzle} puzzle a withdrawn one */
export async function bringBack(puzzle) {
  const { date: from, name } = puzzle;
  const taken = new Set(bank.puzzles.filter(({ withdrawn }) => !withdrawn).map(({ date }) => date));
  let free = from > bank.status.days.today ? from : bank.status.days.today;
  while (taken.has(free)) free = addDays(free, 1);
  const to = await askDay(
    `Bring back ${name}`,
    "Bring it back",
    free,
    "It needs an empty day. One that players saw can only have its own.",
  );
  if (to && (await carryOut({ bringBack: { target: puzzle, to } }, { verb: "Bring it back" })))
    toast(`${name} is back, on ${shortDate(to)}.`);
}

/** @param {Puzzle} puzzle */
export function moveHandle(puzzle) {
  const handle = make("button", { className: "tool handle", ariaLabel: `Move ${puzzle.name}` }, "⠿");
  handle.setAttribute("aria-describedby", "how-to-move");
  let to = puzzle.date;
  /** Where the pointer is, during a drag. @type {{x: number, y: number} | null} */
  let pointer = null;
  let hasDragged = false;

  function reset() {
    [to, pointer] = [puzzle.date, null];
    aimAt(null);
    handle.parentElement?.classList.remove("lifted");
  }
  const drop = guarded(async () => {
    const day = to;
    reset();
    if (await move(puzzle, day))
      /** @type {HTMLElement | null | undefined} */ (cardOf(day)?.querySelector(".handle"))?.focus();
  });
  function follow() {
    if (!pointer) return;
    if (hasDragged)
      scrollBy(0, (Math.min(0, pointer.y - EDGE_PIXELS) + Math.max(0, pointer.y - innerHeight + EDGE_PIXELS)) / 5);
    requestAnimationFrame(follow);
    aim(pointer);
  }
  /** @param {{x: number, y: number}} at */
  function aim({ x, y }) {
    to = document.elementFromPoint(x, y)?.closest(".weeks [data-date]")?.getAttribute("data-date") ?? to;
    hasDragged ||= to !== puzzle.date;
    aimAt(to);
  }

  handle.onpointerdown = ({ x, y, pointerId }) => {
    handle.setPointerCapture(pointerId);
    handle.parentElement?.classList.add("lifted");
    [pointer, hasDragged] = [{ x, y }, false];
    follow();
  };
  handle.onpointermove = ({ x, y }) => pointer && aim((pointer = { x, y }));
  handle.onpointerup = () => (hasDragged ? drop() : reset());
  handle.onpointercancel = handle.onblur = reset;
  handle.onclick = guarded(({ detail }) =>
    to !== puzzle.date ? drop() : (detail === 0 || !hasDragged) && askToMove(puzzle),
  );
  handle.onkeydown = (event) => {
    if (event.key === "Escape") return reset();
    const day = addDays(to, STEPS[event.key] ?? 0);
    if (!STEPS[event.key]) return;
    event.preventDefault();
    if (!cardOf(day) || day <= bank.status.days.newestFrozen) return;
    aimAt((to = day));
    cardOf(to)?.scrollIntoView({ block: "nearest" });
    announce(`To ${shortDate(to)}. Press Enter to move it there.`);
  };
  return handle;
}

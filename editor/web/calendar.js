// The days of one month, or the puzzles that a search finds.
import { addDays } from "#web/common/days.js";
import { byId, fill, make } from "#web/common/dom.js";
import { bank } from "./bank.js";
import { count, daysFrom, longDate, monthName, price, shortDate, title } from "./format.js";
import { openDay, openNew } from "./item-form.js";
import { bringBack, moveHandle } from "./moving.js";
import { guarded, paged } from "./parts.js";
import { addressOf } from "./photos.js";

/** @import {Puzzle} from "./bank.js" */

const [search, months] = [byId("search", HTMLInputElement), byId("month", HTMLSelectElement)];
/** The month on screen. With none, it is the weeks from today on. */
let month = "";

/** @param {string} text */
const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
/** @param {string} first the first day of a month */
const nextMonth = (first) => `${addDays(first, 31).slice(0, 7)}-01`;

/** @param {string} date */
function stateOf(date) {
  const { today, newestOver, newestFrozen } = bank.status.days;
  if (date === today) return "Today";
  return date <= newestOver ? "Over" : date <= newestFrozen ? "Frozen" : "";
}

/** The bank keeps a withdrawal on its old day even once the puzzle has another. @param {Puzzle} puzzle */
const isBack = (puzzle) =>
  puzzle.withdrawn &&
  bank.puzzles.some(
    (live) => !live.withdrawn && live.priceCents === puzzle.priceCents && title(live) === title(puzzle),
  );

/** @param {Puzzle} puzzle */
function thumbnail({ photo, source }) {
  if (photo) return make("img", { className: "thumb", loading: "lazy", alt: "", src: addressOf(photo) });
  return make("span", { className: "thumb" }, source ? "Not fetched" : "No photo");
}

/** @type {(date: string, puzzle: Puzzle | undefined, showDate: (date: string) => string) => HTMLElement} */
function dayCard(date, puzzle, showDate) {
  const state = puzzle?.withdrawn ? "Withdrawn" : stateOf(date);
  const when = make("span", { className: "when" }, showDate(date), " ", state && make("b", {}, state));
  const card = make("li", { className: `day ${state.toLowerCase()} weekday-${new Date(date).getUTCDay()}` });
  card.dataset.date = date;
  if (!puzzle) {
    const text = make("span", {}, when, " ", make("span", { className: "name" }, "No puzzle"));
    const isPast = date < bank.status.days.today;
    card.classList.add(isPast ? "past" : "gap");
    return fill(
      card,
      make(
        "button",
        { className: "open", onclick: () => openNew(date) },
        make("span", { className: "thumb" }, "+"),
        text,
      ),
    );
  }
  const name = make("span", { className: "name" }, title(puzzle));
  const text = make(
    "span",
    {},
    when,
    " ",
    name,
    " ",
    make("span", { className: "amount" }, price(puzzle.priceCents, puzzle.currency)),
  );
  const open = puzzle.withdrawn ? guarded(() => bringBack(puzzle)) : () => openDay(puzzle);
  const button = make("button", { className: "open", onclick: open }, thumbnail(puzzle), text);
  return fill(card, button, !state && !search.value.trim() && moveHandle(puzzle));
}

/** @param {string} words */
function drawSearch(words) {
  const wanted = plain(words).split(/\s+/);
  const textOf = (/** @type {Puzzle} */ puzzle) =>
    plain(`${title(puzzle)} ${puzzle.sku ?? ""} ${puzzle.date} ${puzzle.withdrawn ? "withdrawn" : ""}`);
  const found = bank.puzzles.filter(
    (puzzle) => wanted.every((word) => textOf(puzzle).includes(word)) && !isBack(puzzle),
  );
  const { today } = bank.status.days;
  const inOrder = [...found.filter(({ date }) => date >= today), ...found.filter(({ date }) => date < today).reverse()];
  const list = make("ul", { className: "days" });
  const more = paged(list, inOrder, (puzzle) => dayCard(puzzle.date, puzzle, longDate));
  fill(
    byId("days"),
    make("p", { className: "quiet", role: "status" }, `${count(found.length, "puzzle")} found.`),
    list,
    more,
  );
}

function drawMonths() {
  const { today } = bank.status.days;
  const ends = [today, addDays(today, 31), bank.puzzles[0]?.date ?? today, bank.puzzles.at(-1)?.date ?? today].sort();
  const options = [new Option("The next five weeks", "")];
  for (let first = `${ends[0].slice(0, 7)}-01`; first <= ends[3]; first = nextMonth(first))
    options.push(new Option(monthName(first), first));
  fill(months, ...options).value = options.some(({ value }) => value === month) ? month : (month = "");
}

export function drawCalendar() {
  fill(byId("needs"), ...bank.needs.map((need) => make("p", { className: "notice" }, need)));
  byId("pager").hidden = !!search.value.trim();
  if (search.value.trim()) return drawSearch(search.value.trim());
  drawMonths();
  const { today } = bank.status.days;
  const [first, last] = month ? [month, addDays(nextMonth(month), -1)] : [today, addDays(today, 34)];
  const shown = bank.puzzles.filter(({ date }) => date >= first && date <= last);
  const cards = daysFrom(first, last).map((date) =>
    dayCard(
      date,
      shown.find((one) => one.date === date && !one.withdrawn),
      shortDate,
    ),
  );
  const withdrawn = shown
    .filter((puzzle) => puzzle.withdrawn && !isBack(puzzle))
    .map((puzzle) => dayCard(puzzle.date, puzzle, shortDate));
  const focused = document.activeElement?.closest("#days [data-date]")?.getAttribute("data-date");
  fill(
    byId("days"),
    make("ol", { className: "days weeks" }, ...cards),
    ...(withdrawn.length > 0 ? [make("h2", {}, "Withdrawn"), make("ul", { className: "days" }, ...withdrawn)] : []),
  );
  cards
    .find((card) => card.dataset.date === focused)
    ?.querySelector("button")
    ?.focus({ preventScroll: true });
}

/** @param {number} step */
function turn(step) {
  const values = [...months.options].map(({ value }) => value).slice(1);
  const thisMonth = values.indexOf(`${bank.status.days.today.slice(0, 7)}-01`);
  month = values[month ? values.indexOf(month) + step : thisMonth + Math.max(step, 0)] ?? month;
  drawCalendar();
}

search.oninput = drawCalendar;
months.onchange = () => ((month = months.value), drawCalendar());
byId("earlier").onclick = () => turn(-1);
byId("later").onclick = () => turn(1);
byId("add").onclick = () => openNew(null);

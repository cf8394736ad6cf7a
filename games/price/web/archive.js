// A calendar of past days. Each leads to Unlimited, so no price is seen first.
import { loadPast, resultsByDate } from "./past.js";
import { refusal } from "#web/common/api.js";
import { addDays } from "#web/common/clock.js";
import { byId, fill, make } from "#web/common/dom.js";
import { onOutsideChange } from "#web/common/history.js";
import { notify } from "#web/common/notice.js";
import { startPage } from "#web/common/page.js";
import { say, showDate } from "#web/common/words.js";

const select = byId("month", HTMLSelectElement);
/** Each playable date's puzzle id. @type {Map<string, number>} */
let ids = new Map();

/** @param {string} date @param {string} [outcome] */
function day(date, outcome) {
  const [id, number] = [ids.get(date), `${Number(date.slice(8))}`];
  if (!id) return make("span", {}, number);
  const ariaLabel = [showDate(date, "day"), outcome && say(`price.archive.outcome.${outcome}`)]
    .filter(Boolean)
    .join(", ");
  return make("a", { href: `/unlimited?puzzle=${id}`, className: outcome ?? "", ariaLabel }, number);
}

function draw() {
  if (!select.value) return;
  const [first, results] = [`${select.value}-01`, resultsByDate()];
  const weeks = [];
  for (
    let monday = addDays(first, -((new Date(first).getUTCDay() + 6) % 7));
    monday.slice(0, 7) <= select.value;
    monday = addDays(monday, 7)
  ) {
    const dates = Array.from({ length: 7 }, (_, index) => addDays(monday, index));
    weeks.push(
      make(
        "tr",
        {},
        ...dates.map((date) =>
          make("td", {}, date.startsWith(select.value) && day(date, results.get(date)?.[0].status)),
        ),
      ),
    );
  }
  fill(byId("weeks"), ...weeks);
  byId("earlier").ariaDisabled = `${select.selectedIndex === 0}`;
  byId("later").ariaDisabled = `${select.selectedIndex === select.length - 1}`;
  history.replaceState(null, "", `#${select.value}`);
}

/** @param {number} months */
function turn(months) {
  if (select.options[select.selectedIndex + months]) select.selectedIndex += months;
  draw();
}

async function load() {
  try {
    ids = new Map((await loadPast()).map(({ id, date }) => [date, id]));
  } catch (thrown) {
    return notify(refusal(thrown).message, { label: say("site.try_again"), run: load });
  }
  if (ids.size === 0) return notify(say("price.archive.none_yet"), { label: say("site.play_today"), href: "/" });
  const months = [...new Set([...ids.keys()].map((date) => date.slice(0, 7)))];
  fill(select, ...months.map((value) => make("option", { value }, showDate(`${value}-01`, "month"))));
  select.selectedIndex = months.includes(location.hash.slice(1))
    ? months.indexOf(location.hash.slice(1))
    : months.length - 1;
  notify();
  byId("calendar").hidden = false;
  draw();
}

select.onchange = draw;
byId("earlier").onclick = () => turn(-1);
byId("later").onclick = () => turn(1);
onOutsideChange(draw);
load();
startPage();

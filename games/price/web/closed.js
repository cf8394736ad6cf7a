// The days that had no puzzle, for a player who did not come to find that out.
import { callOnce } from "#web/common/api.js";
import { addDays, today } from "#web/common/clock.js";
import { closedDays, entriesOf, markClosed } from "#web/common/history.js";

let hasAsked = false;

/** Asks only when a win is followed by a day that was neither played nor is known to have been closed. */
export async function learnClosedDays() {
  const [entries, known] = [entriesOf("price"), closedDays("price")];
  /** @param {string} date */
  const nextOpen = (date) => {
    do date = addDays(date, 1);
    while (known.has(date));
    return date;
  };
  const wins = Object.keys(entries).filter((date) => entries[date].status === "won" && Date.parse(date));
  const gaps = wins.map(nextOpen).filter((date) => date < today() && !entries[date]);
  if (hasAsked || gaps.length === 0) return;

  /** @type {{ranges: [string, string][]} | null} */
  const closed = await callOnce("/api/daily/closed").catch(() => null);
  hasAsked = !!closed;
  const dates = gaps.flatMap((gap) => {
    const [, last = ""] = closed?.ranges.find(([first, last]) => first <= gap && gap <= last) ?? [];
    const run = [];
    for (let date = gap; date <= last; date = addDays(date, 1)) run.push(date);
    return run;
  });
  if (dates.length > 0) markClosed("price", dates);
}

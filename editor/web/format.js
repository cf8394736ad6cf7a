// Dates, counts and prices, as this page writes them.
import { DAY_MS, addDays } from "#web/common/days.js";
import { byId } from "#web/common/dom.js";
import { showMoney } from "#web/common/words.js";

/** @param {Intl.DateTimeFormatOptions} options */
const dates = (options) => {
  const format = new Intl.DateTimeFormat("en-GB", { timeZone: "UTC", ...options });
  return (/** @type {string} */ date) => format.format(new Date(date));
};

export const shortDate = dates({ weekday: "short", day: "numeric", month: "short" });
export const longDate = dates({ day: "numeric", month: "short", year: "numeric" });
export const monthName = dates({ month: "long", year: "numeric" });
/** In the editor's own time. */
export const moment = dates({ dateStyle: "medium", timeStyle: "short", timeZone: undefined });

/** @type {(first: string, last: string) => string[]} */
export const daysFrom = (first, last) =>
  Array.from({ length: (Date.parse(last) - Date.parse(first)) / DAY_MS + 1 }, (_, days) => addDays(first, days));

/** @type {(number: number, noun: string) => string} */
export const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

/** @param {{name: string, package?: string | null}} item */
export const title = (item) => (item.package ? `${item.name} (${item.package})` : item.name);

export const arePricesShown = () => byId("cover").classList.contains("on");

/** Editors play too, so a price is not in the page until they ask for it. @type {(cents: number, currency: string) => string} */
export const price = (cents, currency) => (arePricesShown() ? showMoney(cents, currency) : "•••");

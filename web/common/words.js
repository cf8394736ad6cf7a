// The site's wording, and its way of writing numbers, money and dates. The Worker calls these too.
import { dateLanguage, decimals, language, lines, names } from "#site";

/** From so many whole units up, a round price shows no cents. */
const LARGE_PRICE = 10_000;

/** @satisfies {Record<string, Intl.DateTimeFormatOptions>} */
const DATE_STYLES = {
  short: { day: "numeric", month: "short" },
  day: { day: "numeric", month: "long" },
  medium: { day: "numeric", month: "short", year: "numeric" },
  long: { day: "numeric", month: "long", year: "numeric" },
  month: { month: "long", year: "numeric" },
  weekday: { weekday: "short" },
};

/** Making a formatter takes far longer than using one. @type {Map<string, any>} */
const formatters = new Map();

/** @type {<T>(Kind: new (language: string, options: any) => T, language: string, options: object) => T} */
function formatter(Kind, language, options) {
  const key = Kind.name + JSON.stringify(options);
  if (!formatters.has(key)) formatters.set(key, new Kind(language, options));
  return formatters.get(key);
}

/** A line of `locales/en.toml`, in the site's language. @type {(key: string, values?: object) => string} */
export const say = (key, values) => `${lines[key]?.({ ...names, ...values }) ?? key}`.trim();

/**
 * A line with an element in the place of one of its values.
 * @param {(mark: string) => string} write gives the line, with `mark` as that value
 * @param {Node} element
 */
export function around(write, element) {
  const [before, after] = write("\0").split("\0");
  return [before, element, after];
}

/** @param {number} number */
export const showNumber = (number, digits = 0) =>
  formatter(Intl.NumberFormat, language, { minimumFractionDigits: digits, maximumFractionDigits: digits }).format(
    number,
  );

/** @param {number} fraction */
export const showPercent = (fraction) => formatter(Intl.NumberFormat, language, { style: "percent" }).format(fraction);

/** @param {string} currency */
export const decimalsOf = (currency) => decimals[currency] ?? 2;

/** @type {(cents: number, currency: string) => Intl.NumberFormatPart[]} */
export function moneyParts(cents, currency) {
  const amount = cents / 10 ** decimalsOf(currency);
  const digits = amount >= LARGE_PRICE && Number.isInteger(amount) ? 0 : decimalsOf(currency);
  const options = { style: "currency", currency, minimumFractionDigits: digits, maximumFractionDigits: digits };
  return formatter(Intl.NumberFormat, language, options).formatToParts(amount);
}

/** @type {(cents: number, currency: string) => string} */
export const showMoney = (cents, currency) =>
  moneyParts(cents, currency)
    .map(({ value }) => value)
    .join("");

/** @param {string} date @param {keyof typeof DATE_STYLES} style */
export const showDate = (date, style = "medium") =>
  formatter(Intl.DateTimeFormat, dateLanguage, { ...DATE_STYLES[style], timeZone: "UTC" }).format(new Date(date));

/** An instant as the player's own wall clock shows it. Plain English leaves 12 or 24 hours to the browser. @param {number} instant */
export const showTime = (instant) =>
  new Date(instant).toLocaleTimeString(language === "en" ? [] : language, { hour: "numeric", minute: "2-digit" });

/** @param {string[]} items @param {"conjunction" | "disjunction"} type */
export const showList = (items, type = "conjunction") =>
  formatter(Intl.ListFormat, dateLanguage, { type }).format(items);

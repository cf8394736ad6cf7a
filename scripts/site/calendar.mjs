// A time zone, as the table that `rules::Calendar` reads. The Worker and every browser get the same one, so they
// cannot disagree, whatever zone data each of them has.

const DAY_MS = 86_400_000;
const [FIRST_DAY, LAST_DAY] = ["2025-01-01", "2075-01-01"].map((date) => Date.parse(date) / DAY_MS);
/** No zone changes its clocks and changes them back within this. */
const STRIDE_DAYS = 14;

/** @param {number} day counted from 1970 */
const dateOf = (day) => new Temporal.PlainDate(1970, 1, 1).add({ days: day });

/** @param {string} zone */
export function isZone(zone) {
  try {
    return !/^[+-]/.test(zone) && Temporal.Now.zonedDateTimeISO(zone).timeZoneId.toLowerCase() === zone.toLowerCase();
  } catch {
    return false;
  }
}

/** Each day, counted from 1970, from which days begin so many minutes before 00:00 UTC. @param {string} zone */
export function shiftsOf(zone) {
  /** @param {number} day */
  const lead = (day) => {
    const start = dateOf(day).toZonedDateTime(zone);
    return (day * DAY_MS - start.epochMilliseconds) / 60_000;
  };
  if (zone === "UTC") return [];
  const shifts = [[FIRST_DAY, lead(FIRST_DAY)]];
  for (let [day, current] = shifts[0]; day < LAST_DAY; day += STRIDE_DAYS) {
    if (lead(day + STRIDE_DAYS) === current) continue;
    for (let next = day + 1; next <= day + STRIDE_DAYS; next += 1) {
      if (lead(next) !== current) shifts.push([next, (current = lead(next))]);
    }
  }
  return shifts;
}

/** The same, with dates. @param {number[][]} shifts */
export const calendarOf = (shifts) => shifts.map(([day, minutes]) => [dateOf(day).toString(), minutes]);

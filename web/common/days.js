// Arithmetic on dates, which needs no clock.

export const DAY_MS = 86_400_000;

/** @type {(date: string, days: number) => string} */
export const addDays = (date, days) => new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

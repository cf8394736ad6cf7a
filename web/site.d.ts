/** What `scripts/site/bundle.mjs` gives each script: the site's facts, and the lines of the wording that it uses. */
declare module "#site" {
  export const lines: Record<string, ((values: object) => unknown) | undefined>;
  /** For numbers, and for dates and lists. */
  export const language: string, dateLanguage: string;
  /** The values that any line may use. */
  export const names: Record<string, string>;
  /**
   * `rules::Calendar`: from each day on, days begin so many minutes before 00:00 UTC. Each day is counted from the one
   * before, and the first from 1970, as that packs far smaller.
   */
  export const shiftSteps: [days: number, minutes: number][];
  export const graceMinutes: number;
  /** How the site writes prices and lists, for the editors' page. */
  export const habits: object;
  /** Of the currencies that do not have two. */
  export const decimals: Record<string, number | undefined>;
}

// Warm guesses a second, against the JavaScript baselines.
import { startArena } from "../arena.js";
import { median, rounded } from "../figures.js";
import { drive } from "../load.js";

const BASELINES = ["conventional", "tuned", "echo"];
const ROUNDS = 11;
const WARM_UP_REQUESTS = 20_000;
const ROUND_REQUESTS = 10_000;

export default async function measure() {
  const { runtime, guesses } = await startArena(BASELINES);
  try {
    const sides = await Promise.all(
      ["rollover", ...BASELINES].map(async (name) => ({
        name,
        url: await runtime.unsafeGetDirectURL(name),
        exchanges: guesses.map((guess) => (name === "echo" ? guess.echoed : guess.played)),
        rates: /** @type {number[]} */ ([]),
      })),
    );
    for (const { url, exchanges } of sides) await drive(url, exchanges, WARM_UP_REQUESTS);
    for (let round = 0; round < ROUNDS; round += 1) {
      for (const { url, exchanges, rates } of round % 2 ? sides.toReversed() : sides)
        rates.push(await drive(url, exchanges, ROUND_REQUESTS));
    }
    const rates = Object.fromEntries(sides.map(({ name, rates }) => [name, Math.round(median(rates))]));
    return {
      ...rates,
      timesConventional: rounded(rates.rollover / rates.conventional),
      timesTuned: rounded(rates.rollover / rates.tuned),
    };
  } finally {
    await runtime.dispose();
  }
}

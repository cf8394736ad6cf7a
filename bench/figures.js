// Turning samples into figures.

/** @type {(samples: number[], fraction: number) => number} */
export const percentile = (samples, fraction) =>
  samples.toSorted((a, b) => a - b)[Math.round((samples.length - 1) * fraction)];

/** @param {number[]} samples */
export const median = (samples) => percentile(samples, 0.5);

/** To three significant digits. @param {number} value */
export const rounded = (value) => Number(value.toPrecision(3));

/** How many milliseconds `work` takes. @param {() => unknown} work */
export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

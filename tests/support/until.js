// Waiting for what gives no signal. Playwright's `waitForFunction` will not do for a promise, which it takes as true.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 30_000;

/**
 * Asks until the answer is truthy, and gives it.
 * @template T
 * @param {() => T | Promise<T>} ask
 * @param {string} what is awaited, for the failure's message
 */
export async function until(ask, what, patienceMs = PATIENCE_MS) {
  const deadline = performance.now() + patienceMs;
  for (;;) {
    const answer = await ask();
    if (answer) return answer;
    assert.ok(performance.now() < deadline, `gave up waiting for ${what}`);
    await sleep(25);
  }
}

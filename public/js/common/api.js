// Calls to the Worker. Every one is safe to repeat, so a dropped call is simply sent again.

const RETRY_DELAYS_MS = [400, 1200];
const TIMEOUT_MS = 8000;

/** A refusal, with a message worded for the player. `OFFLINE` means that nothing answered. */
export class ApiError extends Error {
  /** @param {string} code @param {string} message */
  constructor(code, message) {
    super(message);
    this.code = code;
    /** Whether the same call may succeed later. */
    this.passing = ["OFFLINE", "UNAVAILABLE", "RATE_LIMITED"].includes(code);
  }
}

/**
 * GETs `path`, or POSTs `body` to it.
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>} the answer, or a rejection with an {@link ApiError}
 */
export async function call(path, body, retryDelays = RETRY_DELAYS_MS) {
  const post = body && { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  // A call made as the player leaves must outlive the page.
  const response = await fetch(path, {
    ...post,
    keepalive: document.hidden,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;

  const { code = "OFFLINE", message = "The game cannot be reached. Check your connection." } = answer?.error ?? {};
  const [delay, ...later] = retryDelays;
  if (delay === undefined || !["OFFLINE", "UNAVAILABLE"].includes(code)) throw new ApiError(code, message);
  await new Promise((resolve) => setTimeout(resolve, delay));
  return call(path, body, later);
}

/** Narrows what a call threw, and lets a fault in our own code go on up. @param {unknown} thrown */
export function refusal(thrown) {
  if (thrown instanceof ApiError) return thrown;
  throw thrown;
}

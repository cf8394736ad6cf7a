// Calls to the Worker. Every one is safe to repeat, so a dropped call is simply sent again.

const RETRY_DELAYS_MS = [400, 1200];
const TIMEOUT_MS = 8000;

/** Like this, and only like this, every browser answers a GET from the page's `<link rel="preload">`. */
const GET = /** @type {const} */ ({ mode: "no-cors", credentials: "include" });

const OFFLINE = { code: "OFFLINE", message: "The game cannot be reached. Check your connection." };
/** Once a day's free requests are used up, Cloudflare answers 429 with a page of its own. */
const OVER_ALLOWANCE = {
  code: "OVER_ALLOWANCE",
  message: "This site has used up its free allowance for today. It will be back at 00:00 UTC.",
};

/** A refusal, with a message worded for the player. `OFFLINE` means that nothing answered. */
export class ApiError extends Error {
  /** @param {string} code @param {string} message */
  constructor(code, message, waitSeconds = 0) {
    super(message);
    this.code = code;
    /** How long the server asked to be left alone. */
    this.waitSeconds = waitSeconds;
    /** Whether the same call may succeed later. */
    this.passing = ["OFFLINE", "UNAVAILABLE", "RATE_LIMITED", "OVER_ALLOWANCE"].includes(code);
  }
}

/**
 * GETs `path`, or POSTs `body` to it.
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>} the answer, or a rejection with an {@link ApiError}
 */
export async function call(path, body, retryDelays = RETRY_DELAYS_MS) {
  // A call made as the player leaves must outlive the page.
  const post = body && {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
    keepalive: document.hidden,
  };
  const response = await fetch(path, { ...(post ?? GET), signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;

  const { code, message } = answer?.error?.code ? answer.error : response?.status === 429 ? OVER_ALLOWANCE : OFFLINE;
  const error = new ApiError(code, message, Number(response?.headers.get("retry-after")) || 0);
  const [delay, ...later] = retryDelays;
  const isBrief = ["OFFLINE", "UNAVAILABLE"].includes(code) && error.waitSeconds < 60;
  if (delay === undefined || !isBrief) throw error;
  await new Promise((resolve) => setTimeout(resolve, delay));
  return call(path, body, later);
}

/** Narrows what a call threw, and lets a fault in our own code go on up. @param {unknown} thrown */
export function refusal(thrown) {
  if (thrown instanceof ApiError) return thrown;
  throw thrown;
}

// Calls to the Worker. Every one is safe to repeat, so a dropped call is simply sent again.
import { notifyAbout } from "./notice.js";
import { say } from "./words.js";

const RETRY_DELAYS_MS = [400, 1200];
const SLOW_MS = 2000;
const TIMEOUT_MS = 8000;

/**
 * Like this, and only like this, every browser answers a GET from the page's `<link rel="preload">`. But WebKit keeps a
 * preload that an earlier page never used, however old, and then no bytes were fetched for it.
 * @type {(path: string) => RequestInit}
 */
function getOptions(path) {
  const [preload] = /** @type {PerformanceResourceTiming[]} */ (performance.getEntriesByName(location.origin + path));
  return preload?.transferSize === 0 ? { cache: "no-store" } : { mode: "no-cors", credentials: "include" };
}

const OFFLINE = { code: "OFFLINE", message: say("error.offline") };
/** Once a day's free requests are used up, Cloudflare answers 429 with a page of its own. */
const OVER_ALLOWANCE = {
  code: "OVER_ALLOWANCE",
  message: say("error.requests_spent"),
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
    this.retryable = ["OFFLINE", "UNAVAILABLE", "RATE_LIMITED", "OVER_ALLOWANCE"].includes(code);
  }
}

/** How many calls have kept the player waiting, and still do. */
let slowCalls = 0;

/**
 * GETs `path`, or POSTs `body` to it, in the background: one try, which outlives the page.
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>} the answer, or a rejection with an {@link ApiError}
 */
export async function callOnce(path, body) {
  const post = body && {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
    keepalive: true,
  };
  const response = await fetch(path, { ...(post ?? getOptions(path)), signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(
    () => null,
  );
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  const { code, message } = answer?.error?.code ? answer.error : response?.status === 429 ? OVER_ALLOWANCE : OFFLINE;
  throw new ApiError(code, message, Number(response?.headers.get("retry-after")) || 0);
}

/** A call that the player waits for. It is tried again, and says so when it is slow. @type {typeof callOnce} */
export async function call(path, body) {
  let isSlow = false;
  const timer = setTimeout(() => {
    isSlow = true;
    if (++slowCalls === 1) notifyAbout("slow", say("notice.slow"));
  }, SLOW_MS);
  try {
    return await withRetries(() => callOnce(path, body));
  } finally {
    clearTimeout(timer);
    if (isSlow && --slowCalls === 0) notifyAbout("slow");
  }
}

/** @param {() => Promise<unknown>} attempt */
async function withRetries(attempt) {
  for (const delay of RETRY_DELAYS_MS) {
    try {
      return await attempt();
    } catch (thrown) {
      const { code, waitSeconds } = refusal(thrown);
      if (!["OFFLINE", "UNAVAILABLE"].includes(code) || waitSeconds >= 60) throw thrown;
    }
    await new Promise((resolve) => setTimeout(resolve, delay));
  }
  return attempt();
}

/** Narrows what a call threw, and lets a fault in our own code go on up. @param {unknown} thrown */
export function refusal(thrown) {
  if (thrown instanceof ApiError) return thrown;
  throw thrown;
}

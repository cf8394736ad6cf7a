// The admin API. Every call is safe to repeat, so a dropped one is sent again.
import { Refusal } from "./refusal.js";

const RETRY_DELAYS_MS = [400, 1200, 3000];
const TIMEOUT_MS = 60_000;
const RATE_LIMIT_WAIT_MS = 20_000;

/** @param {number} ms */
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * @param {string} method
 * @param {string} path under `/api/admin/`
 * @param {unknown} [body] sent as JSON, unless it is a Blob
 */
export async function request(method, path, body) {
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  for (const delays = [...RETRY_DELAYS_MS]; ;) {
    const options = { method, body: sent, signal: AbortSignal.timeout(TIMEOUT_MS) };
    const response = await fetch(`/api/admin/${path}`, options).catch(() => null);
    const content = await response?.blob().catch(() => null);
    if (response?.ok && content) return content;
    const { code = "OFFLINE", message = "The site cannot be reached." } = await errorIn(content);
    if (code === "UNAUTHORIZED" && path !== "sign-in") dispatchEvent(new Event("signed-out"));
    const delay = code === "RATE_LIMITED" ? RATE_LIMIT_WAIT_MS : /OFFLINE|UNAVAILABLE/.test(code) && delays.shift();
    if (!delay) throw new Refusal(message, code);
    await sleep(delay);
  }
}

/** @param {Blob | null | undefined} content @returns {Promise<{code?: string, message?: string}>} */
const errorIn = async (content) => (await new Response(content).json().catch(() => null))?.error ?? {};

/** @type {(method: string, path: string, body?: unknown) => Promise<any>} */
export const call = async (method, path, body) => JSON.parse(await (await request(method, path, body)).text());

/** Every page of a long list. @param {"puzzles" | "totals"} name @returns {Promise<any[]>} */
export async function list(name) {
  const rows = [];
  for (let after = ""; after !== null;) {
    const page = await call("GET", `${name}?after=${after}`);
    rows.push(...page[name]);
    after = page.next;
  }
  return rows;
}

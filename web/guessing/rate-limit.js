// Waiting out the rate limit, which a whole class can reach from behind one address.
import { notify } from "../common/notice.js";
import { say } from "../common/words.js";

const USUAL_WAIT_SECONDS = 60;
/** So that everyone who was refused together does not come back together. */
const SPREAD = 0.1;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/** The player has moved on, so whatever was waiting is not sent. */
export const stopWaiting = () => clearTimeout(timer);

/**
 * Says so, and runs `retry` once the limit has passed.
 * @param {import("../common/api.js").ApiError} error
 * @param {string} line the key of the sentence that says what will then happen
 * @param {() => unknown} retry
 */
export function waitOut({ waitSeconds }, line, retry) {
  const seconds = waitSeconds || USUAL_WAIT_SECONDS;
  stopWaiting();
  timer = setTimeout(retry, seconds * 1000 * (1 + SPREAD * Math.random()));
  notify(say(line, { count: seconds }));
}

import { fail } from "../process.mjs";

/** A fault in the operator's own files. Its message is all that they need. */
export class SiteError extends Error {}

/** Stops with the message of a {@link SiteError}, and lets any other go on up. @param {unknown} error @returns {never} */
export function stopOn(error) {
  if (error instanceof SiteError) fail(error.message);
  throw error;
}

/** Something that cannot be done, with a sentence for the editor. Any other error is a fault in this page. */
export class Refusal extends Error {
  /** @param {string} message @param {string} code the admin API's, if it came from there */
  constructor(message, code = "") {
    super(message);
    this.code = code;
  }
}

/** @param {unknown} thrown */
export function refusal(thrown) {
  if (thrown instanceof Refusal) return thrown;
  throw thrown;
}

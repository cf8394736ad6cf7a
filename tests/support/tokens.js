// Tokens made with Node's own HMAC, apart from the product.
import { createHmac } from "node:crypto";
import { SIGNING_KEYS } from "./site.js";

/** @param {string | Buffer} bytes */
export const encode = (bytes) => Buffer.from(bytes).toString("base64url");

/** @param {string} token */
export const claimsOf = (token) => JSON.parse(Buffer.from(token.split(".")[2], "base64url").toString());

/** Signs any text as a token's first three parts. @param {string} text */
export function signText(text, keys = SIGNING_KEYS) {
  const key = Buffer.from(keys.split(":")[1], "base64url");
  return `${text}.${createHmac("sha256", key).update(text).digest("base64url")}`;
}

/** @param {object} claims */
export const sign = (claims, keys = SIGNING_KEYS) =>
  signText(`c1.${keys.split(":")[0]}.${encode(JSON.stringify(claims))}`, keys);

/** A seeded source of numbers in 0..bound. @param {number} seed @returns {(bound: number) => number} */
export function seeded(seed) {
  return (bound) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * bound);
  };
}

/**
 * Runs `work(index)` for each index below `count`, `width` at a time.
 * @param {number} count
 * @param {number} width
 * @param {(index: number) => unknown} work
 */
export async function inParallel(count, width, work) {
  let next = 0;
  await Promise.all(
    Array.from({ length: width }, async () => {
      while (next < count) await work(next++);
    }),
  );
}

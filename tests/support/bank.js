// Banks for tests, loaded through the admin API.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { find, inRoot } from "../../scripts/build/files.mjs";
import { day, startSite } from "./site.js";

/** @import {TestSite} from "./site.js" */

/** A different real PNG for each number. */
export const picture = (number = 0) => readFileSync(inRoot(find("demo/photos/*.png")[number]));

/** The puzzle so many days from today. Today's is #1122, and costs $5.99. @param {number} offset */
export const item = (offset, fields = {}) => ({
  date: day(offset),
  name: offset === 0 ? "Chestnut mushrooms" : `Fixture ${day(offset)} widget`,
  package: offset === 0 ? "24 oz" : null,
  currency: "USD",
  priceCents: offset === 0 ? 599 : 70_000 + offset * 7,
  source: null,
  photo: null,
  ...fields,
});

/** The items from `first` to `last` days from today. @param {number} first @param {number} last */
export const items = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => item(first + index));

/** @param {TestSite} site */
export async function uploadPhoto(site, bytes = picture()) {
  const length = Buffer.alloc(4);
  length.writeUInt32BE(bytes.length);
  const { status, text, body } = await site.admin("POST", "photos", Buffer.concat([length, bytes]));
  assert.equal(status, 200, text);
  return body[0];
}

/** Stages changes, and gives the function that commits them. @param {TestSite} site @param {object[]} changes */
export async function stage(site, changes, { demo = false, firstPuzzleDate = "2023-09-20", chunkSize = 250 } = {}) {
  const id = randomBytes(8).toString("hex");
  const baseVersion = (await site.admin("GET", "status")).body.bankVersion;
  let chunks = 0;
  for (; chunks * chunkSize < changes.length; chunks += 1) {
    const { status, text } = await site.admin(
      "PUT",
      `imports/${id}/${chunks}`,
      changes.slice(chunks * chunkSize, (chunks + 1) * chunkSize),
    );
    assert.equal(status, 200, text);
  }
  return (overrides = {}) =>
    site.admin("POST", `imports/${id}`, { baseVersion, chunks, demo, firstPuzzleDate, ...overrides });
}

/** @param {TestSite} site @param {object[]} puzzles */
export async function load(site, puzzles, options = {}) {
  const { status, text } = await (
    await stage(
      site,
      puzzles.map((put) => ({ put })),
      options,
    )
  )();
  assert.equal(status, 200, text);
}

/** Loads five past days, today and five to come. Yesterday, today and tomorrow have photos. @param {TestSite} site */
export async function stock(site) {
  const puzzles = items(-5, 5);
  for (const index of [4, 5, 6]) puzzles[index].photo = await uploadPhoto(site, picture(index));
  await load(site, puzzles);
  return site;
}

export const startStockedSite = async () => stock(await startSite());

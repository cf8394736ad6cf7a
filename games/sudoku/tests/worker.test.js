import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { startSite } from "#tests/support/site.js";
import * as engine from "./engine.js";

const site = await startSite();
after(() => site.close());

const tag = (page, name) => page.text.match(new RegExp(`<meta property="og:${name}" content="([^"]*)"`))[1];

test("a shared link's tags name its level and code, however it was typed, without the database", async () => {
  await site.counts();
  for (const typed of ["H4F7-K201", "h4f7k2oi", "H4F7%20K2OL", "H4F7%E2%80%93K201", "H4F7-K201/"]) {
    const page = await site.fetch(`/sudoku/${typed}`);
    assert.equal(page.status, 200, typed);
    assert.equal(tag(page, "title"), "Hard Sudoku H4F7-K201");
    assert.match(tag(page, "url"), /\/sudoku\/H4F7-K201$/);
    assert.match(page.headers.get("content-security-policy"), /default-src 'none'/);
  }
  assert.equal((await site.counts()).d1Calls, 0);
});

test("a malformed code gets the plain game as a 404, with none of the address in it", async () => {
  const plain = await site.fetch("/sudoku/x");
  assert.equal(tag(plain, "title"), "Sudoku");
  for (const typed of ["N4F7-K2QU", "%E0%A4%A", "%3Cb%3E12345", "N".repeat(5000)]) {
    const page = await site.fetch(`/sudoku/${typed}`);
    assert.deepEqual([page.status, page.text], [404, plain.text]);
  }
});

test("wasm gives the pinned boards, and the command's for 500 more codes", async () => {
  const pins = readFileSync(new URL("./pinned.txt", import.meta.url), "utf8")
    .trim()
    .split("\n");
  assert.deepEqual(
    pins.map((pin) => pin.slice(0, 10) + engine.board(pin.slice(0, 9)).givens),
    pins,
  );

  const codes = Array.from({ length: 500 }, (_, n) => engine.seededCode("QENHX"[n % 5], BigInt(n) * 68_719_476n));
  const { stdout } = await site.rollover("sudoku", "make", ...codes);
  assert.deepEqual(
    codes.map((code) => engine.board(code).givens),
    stdout.trim().split("\n"),
  );
});

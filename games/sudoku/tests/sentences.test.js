// `sentences.txt` has a code for each technique, and the first hint that uses it there.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { withWording } from "#tests/support/built-site.js";
import { board } from "./engine.js";

const { inWords } = await withWording('export * from "#games/sudoku/web/hint.js";');

for (const line of readFileSync(new URL("sentences.txt", import.meta.url), "utf8")
  .trim()
  .split("\n")) {
  const [code, title, sentence, action] = line.split(" | ");
  test(`${title} explains itself`, () => {
    const game = board(code);
    while (inWords(game.hint()).title !== title) game.followHint();
    assert.deepEqual(inWords(game.hint()), { title, sentence, action });
  });
}

// The island's model of a board in play, which needs no page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { CELLS, digitsIn } from "../../public/js/sudoku/cells.js";
import { Sheet } from "../../public/js/sudoku/sheet.js";
import * as engine from "../support/sudoku.js";

const { code, givens, solution } = engine.board("X000-0000");
const marks = (sheet) => CELLS.map(sheet.at);
const hintFor = (sheet) => engine.hint(code, `${sheet}`, Uint16Array.from(sheet.ruledOut(false)));

test("any run of moves can be saved, undone to the clues and redone", () => {
  let seed = 1;
  const below = (bound) => (seed = (seed * 48_271) % 2_147_483_647) % bound;
  const sheet = new Sheet(givens);
  const moves = [
    () => sheet.place(below(81), below(9) + 1),
    () => sheet.toggleNote(below(81), below(9) + 1, below(2) === 0),
    () => sheet.toggleNote(below(81), below(9) + 1, false),
    () => sheet.erase(below(81), below(2) === 0),
    () => sheet.undo(),
    () => sheet.redo(),
  ];
  for (let made = 0; made < 1000; made += 1) moves[below(moves.length)]();
  const final = marks(sheet);
  for (let undone = 0; undone < 20; undone += 1) sheet.undo();

  const restored = Sheet.restore(givens, JSON.parse(JSON.stringify({ done: sheet.done, undone: sheet.undone })));
  const depth = sheet.done.length + 20;
  assert.ok(depth > 100);
  assert.deepEqual(marks(restored), marks(sheet));
  while (restored.done.length > 0) restored.undo();
  assert.deepEqual(marks(restored), marks(new Sheet(givens)));
  while (restored.done.length < depth) assert.notEqual(restored.redo(), undefined);
  assert.deepEqual(marks(restored), final);
});

test("a few notes rule nothing out, but a full set is built on by the hints", () => {
  const sheet = new Sheet(givens);
  const [first, ...others] = CELLS.filter((cell) => !sheet.isGiven(cell));
  const wrong = digitsIn(sheet.candidates(first)).find((digit) => `${digit}` !== solution[first]);
  sheet.toggleNote(first, wrong, false);
  assert.equal(hintFor(sheet).verb, "place");

  for (const cell of others) sheet.toggleNote(cell, Number(solution[cell]), false);
  const missing = hintFor(sheet);
  assert.deepEqual([missing.verb, ...missing.targets], ["restore", first]);
  sheet.follow(missing);
  while (hintFor(sheet)) {
    assert.equal(hintFor(sheet).verb, "place");
    assert.ok(sheet.follow(hintFor(sheet)));
  }
  assert.equal(`${sheet}`, solution);
});

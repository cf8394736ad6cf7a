// The island's undo history, which needs no page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Moves } from "../web/moves.js";
import * as engine from "./engine.js";

test("any run of moves can be saved, undone to the clues and redone", () => {
  let seed = 1;
  const below = (bound) => (seed = (seed * 48_271) % 2_147_483_647) % bound;
  const [board, copy, clean] = Array.from({ length: 3 }, () => engine.board("X000-0000"));
  const moves = new Moves(board);
  const acts = [
    () => moves.make(() => board.write(below(81), below(9) + 1, false)),
    () => moves.make(() => board.write(below(81), below(9) + 1, true)),
    () => moves.make(() => board.erase(below(81))),
    () => moves.make(() => board.followHint()),
    () => (board.automatic = !board.automatic),
    () => moves.undo(),
    () => moves.redo(),
  ];
  for (let made = 0; made < 1000; made += 1) acts[below(acts.length)]();
  const final = board.bits();
  for (let undone = 0; undone < 20; undone += 1) moves.undo();

  const restored = new Moves(copy, JSON.parse(JSON.stringify(moves)));
  const depth = moves.done.length + 20;
  assert.ok(depth > 100);
  assert.deepEqual(copy.bits(), board.bits());
  while (restored.done.length > 0) restored.undo();
  assert.deepEqual(copy.bits(), clean.bits());
  while (restored.done.length < depth) assert.notEqual(restored.redo(), undefined);
  assert.deepEqual(copy.bits(), final);
});

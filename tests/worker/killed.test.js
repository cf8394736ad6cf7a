// The runtime stops a request that runs out of CPU, skips its `finally` blocks, and lets the isolate live on. The local
// workerd never does, so here V8 is terminated in the same way by Node.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { inRoot } from "../../scripts/build/files.mjs";

for (const [where, killed] of [
  ["in the middle of Rust", 'get("/api/time", { get SIGNING_KEYS() { for (;;); } })'],
  ["before its task has begun", 'Promise.resolve().then(() => { get("/api/time"); for (;;); })'],
]) {
  test(`after a request is killed ${where}, the next one ends the isolate rather than hang`, () => {
    const turns = ['get("/api/time"); get("/api/nothing")', killed, 'get("/api/time")'];
    const printed = execFileSync(process.execPath, [inRoot("tests/support/terminable.js"), ...turns], {
      encoding: "utf8",
    });
    assert.deepEqual(printed.trim().split("\n"), [
      "ran; answers: 200,404; alive",
      "killed; answers: 200,404; alive",
      "ran; answers: 200,404; ended",
    ]);
  });
}

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { freePort, guessOnce, npmStart } from "../../scripts/running-site.mjs";
import { ROOT } from "../../scripts/toolchain.mjs";

test("npm start ends in a playable demo, keeps it across a restart, and stops on Ctrl-C", async (t) => {
  const state = mkdtempSync(join(tmpdir(), "rollover state "));
  t.after(() => rmSync(state, { recursive: true }));
  const args = ["--port", await freePort(), "--state", state];
  const games = [];
  for (let run = 0; run < 2; run += 1) {
    const { url, stop } = await npmStart(ROOT, args);
    try {
      games.push(await guessOnce(url));
      const { id, image } = games[run].puzzle;
      for (const path of ["/", image.url, `/answers/${id - 2}`])
        assert.equal((await fetch(url + path)).status, 200, path);
      await assert.rejects(npmStart(ROOT, args), /is taken/);
    } finally {
      await stop();
    }
  }
  const [, keyId] = readFileSync(join(state, ".dev.vars"), "utf8").match(/SIGNING_KEYS=["']?([\w-]+):/);
  for (const game of games) assert.deepEqual([game.remainingGuesses, game.token.split(".")[1]], [5, keyId]);
});

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { freePort, guessOnce, npmStart } from "../../scripts/running-site.mjs";
import { ROOT } from "../../scripts/toolchain.mjs";

/** Gives the database the file that release 0.1.0 kept it in. */
function nameAsFirstRelease(state) {
  const folder = join(state, "v3/d1/miniflare-D1DatabaseObject");
  for (const name of readdirSync(folder).filter((name) => /^\w{64}\./.test(name))) {
    const old = "4ecf93268950b185e11c36cda159e32d63e737a1ab304bd1c2463f5d6cd174fc";
    renameSync(join(folder, name), join(folder, old + name.slice(64)));
  }
}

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
    if (run === 0) nameAsFirstRelease(state);
  }
  assert.deepEqual(games[1].puzzle, games[0].puzzle);
  execFileSync("git", ["init"], { cwd: state, stdio: "ignore" });
  assert.equal(execFileSync("git", ["status", "--short"], { cwd: state, encoding: "utf8" }), "?? .dev.vars\n");
  const [, keyId] = readFileSync(join(state, ".dev.vars"), "utf8").match(/SIGNING_KEYS=["']?([\w-]+):/);
  for (const game of games) assert.deepEqual([game.remainingGuesses, game.token.split(".")[1]], [5, keyId]);
});

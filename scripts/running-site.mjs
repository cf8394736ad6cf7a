// Drives `npm start` as a person would, for the tests, the benchmark and the release check.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (probe.address());
  await once(probe.close(), "close");
  return `${port}`;
}

/**
 * Resolves once the address is printed.
 * @param {string} cwd
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export async function npmStart(cwd, args, env) {
  const began = performance.now();
  // A process group of its own, as a terminal would give it.
  const child = spawn("npm", ["start", "--", ...args], { cwd, env, detached: true, stdio: ["ignore", "pipe", "pipe"] });
  const group = -(child.pid ?? NaN);
  let printed = "";
  /** @type {string} */
  const url = await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (chunk) => {
        const [, address] = (printed += chunk).match(/Play at (\S+)\/ /) ?? [];
        if (address) resolve(address);
      });
    }
    child.on("close", () => reject(new Error(`npm start ended:\n${printed}`)));
  });

  /** Presses Ctrl-C, and fails if any process of the group outlives it. */
  async function stop() {
    process.kill(group, "SIGINT");
    for (let tries = 0; tries < 200; tries += 1) {
      try {
        process.kill(group, 0);
      } catch {
        return;
      }
      await sleep(100);
    }
    process.kill(group, "SIGKILL");
    throw new Error("Ctrl-C left a process behind.");
  }
  return { url, stop, printed: () => printed, seconds: (performance.now() - began) / 1000 };
}

/** Starts today's game, guesses once, and gives the game. @param {string} url */
export async function guessOnce(url) {
  /** @type {(move: string, body: object) => Promise<any>} */
  const send = async (move, body) =>
    (await fetch(`${url}/api/daily/${move}`, { method: "POST", body: JSON.stringify(body) })).json();
  return send("guess", { token: (await send("start", {})).token, guess: "0.01" });
}

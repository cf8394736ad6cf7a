// The project's own wrangler, and the Cloudflare account behind it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";

/** A failure whose message is all that the operator needs. */
export class DeployError extends Error {}

export class Wrangler {
  /** @param {string} root */
  constructor(root) {
    this.root = root;
  }

  /**
   * Runs a command in the operator's terminal, where it can ask them to log in or to choose an account.
   * @param {string[]} args
   * @param {Record<string, string>} [env]
   */
  async run(args, env) {
    const [code] = await once(this.#spawn(args, "inherit", env), "close");
    if (code !== 0) throw new DeployError(`\`wrangler ${args.join(" ")}\` failed. It is safe to deploy again.`);
  }

  /**
   * Runs a command that prints JSON. Only a failure that matches `absence` means that the thing is not there: an
   * outage mistaken for that would have a secret overwritten.
   * @param {string[]} args
   * @param {RegExp} [absence]
   * @returns {Promise<any>} undefined for an absence
   */
  async ask(args, absence) {
    const child = this.#spawn(args, ["ignore", "pipe", "pipe"], { FORCE_COLOR: "0", WRANGLER_LOG: "log" });
    const [output, errors] = [child.stdout, child.stderr].map((stream) => (stream ? text(stream) : ""));
    const [code] = await once(child, "close");
    if (code === 0) return JSON.parse(await output);
    const complaint = `${await output}${await errors}`.trim();
    if (absence?.test(complaint)) return undefined;
    throw new DeployError(`\`wrangler ${args.join(" ")}\` failed:\n${complaint}`);
  }

  /**
   * @param {string[]} args
   * @param {import("node:child_process").StdioOptions} stdio
   * @param {Record<string, string>} [env]
   */
  #spawn(args, stdio, env) {
    const script = join(this.root, "node_modules/wrangler/bin/wrangler.js");
    return spawn(process.execPath, [script, ...args], { cwd: this.root, stdio, env: { ...process.env, ...env } });
  }
}

// Running other programs, and stopping with one clear message.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { basename } from "node:path";

/** @import {ChildProcess, SpawnOptions, SpawnSyncOptions} from "node:child_process" */

/** Progress goes to standard error, so that a task's own output can be piped. @param {string} message */
export const say = (message) => console.error(message);

/** @param {string} message @returns {never} */
export function fail(message) {
  say(message);
  process.exit(1);
}

/** For a mistyped command. @param {string} usage @returns {never} */
export function failUsage(usage) {
  say(usage);
  process.exit(2);
}

/**
 * Runs a program to its end, and stops this one if it fails.
 * @type {(command: string, args: string[], options?: SpawnSyncOptions) => void}
 */
export function run(command, args, options) {
  const { status, error, stdout, stderr } = spawnSync(command, args, { stdio: ["ignore", 2, 2], ...options });
  if (status !== 0)
    fail(`${stdout ?? ""}${stderr ?? ""}\`${basename(command)} ${args.join(" ")}\` failed. ${error?.message ?? ""}`);
}

/** As {@link run}, beside other work. @type {(command: string, args: string[], options?: SpawnOptions) => Promise<void>} */
export async function runBeside(command, args, options) {
  const child = spawn(command, args, { stdio: ["ignore", 2, 2], ...options });
  const stop = () => child.kill();
  process.on("exit", stop);
  const [status] = await once(child, "exit");
  process.off("exit", stop);
  if (status !== 0) fail(`\`${basename(command)} ${args.join(" ")}\` failed.`);
}

/** What a program prints, or null if it is missing or fails. @type {(command: string, ...args: string[]) => string | null} */
export function output(command, ...args) {
  const { status, stdout } = spawnSync(command, args, { encoding: "utf8", maxBuffer: Infinity });
  return status === 0 ? stdout.trim() : null;
}

/**
 * Starts a program that stops when this one does.
 * @type {(command: string, args: string[], options?: SpawnOptions) => ChildProcess}
 */
export function start(command, args, options) {
  const child = spawn(command, args, { stdio: "inherit", ...options });
  for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"]))
    process.on(signal, () => child.kill(signal));
  process.on("exit", () => child.kill());
  return child;
}

/** @param {ChildProcess} child */
export async function exitWith(child) {
  const [code] = await once(child, "exit");
  process.exit(code ?? 1);
}

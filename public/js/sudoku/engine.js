// The Rust engine, which runs in a Web Worker so that the page never waits for it.

/**
 * @import * as Wasm from "#built/sudoku.js"
 * @typedef {Omit<Wasm.Board, "free" | symbol>} Board
 * @typedef {Omit<Wasm.Hint, "free" | symbol>} Hint
 */

const worker = new Worker(new URL("./sudoku-worker.js", import.meta.url), { type: "module" });
const broken = new Promise((_, reject) => (worker.onerror = () => reject(new Error("The game could not be loaded."))));

/** @type {(name: string) => (...args: unknown[]) => Promise<any>} */
const remote =
  (name) =>
  (...args) => {
    const { port1, port2 } = new MessageChannel();
    worker.postMessage({ name, args }, [port2]);
    const answer = new Promise((resolve, reject) => {
      port1.onmessage = ({ data }) => {
        port1.close();
        if ("refusal" in data) reject(new Error(data.refusal));
        else resolve(data.value);
      };
    });
    return Promise.race([answer, broken]);
  };

export const engine = {
  /** Rejects a malformed code with a sentence for the player. @type {(code: string) => Promise<Board>} */
  board: remote("board"),
  /** @type {(date: string) => Promise<string>} */
  dailyCode: remote("dailyCode"),
  /** @type {(letter: string, seed: bigint) => Promise<string>} */
  seededCode: remote("seededCode"),
  /** @type {(code: string, board: string, ruledOut: Uint16Array) => Promise<Hint | undefined>} */
  hint: remote("hint"),
};

// The Web Worker behind engine.js. Each call brings a port for its answer.
import load, { board, dailyCode, hint, seededCode } from "#built/sudoku.js";

/** @type {Record<string, (...args: any[]) => any>} */
const calls = { board, dailyCode, hint, seededCode };
const loaded = load();
// Each call reports a failure to load, even one that came before it.
loaded.catch(() => {});

onmessage = async ({ data: { name, args }, ports: [port] }) => {
  try {
    await loaded;
    const value = calls[name](...args);
    port.postMessage({ value: value?.toJSON?.() ?? value });
    value?.free?.();
  } catch (refused) {
    port.postMessage({ refusal: /** @type {Error} */ (refused).message });
  }
};

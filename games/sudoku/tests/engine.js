// The Sudoku engine as the browser gets it.
import { readFileSync } from "node:fs";
import { initSync } from "#built/sudoku.js";

initSync({ module: readFileSync(new URL(import.meta.resolve("#built/sudoku_bg.wasm"))) });

export * from "#built/sudoku.js";

// How fast Sudoku's boards are made, natively and in wasm.
import { inRoot } from "../../scripts/build/files.mjs";
import { fail, output } from "../../scripts/process.mjs";
import { ensureRust } from "../../scripts/toolchain.mjs";
import * as engine from "#games/sudoku/tests/engine.js";
import { median, percentile, rounded } from "../figures.js";

const ROUNDS = 5;
const BOARDS = 1000;

/** The milliseconds that `work` takes on each of `BOARDS` seeds. @param {(seed: number) => void} work */
function timings(work) {
  return Array.from({ length: BOARDS }, (_, seed) => {
    const start = performance.now();
    work(seed);
    return performance.now() - start;
  });
}

function nativeCarve() {
  ensureRust();
  const bench = ["bench", "--quiet", "--manifest-path", inRoot("games/sudoku/Cargo.toml"), "--bench=carve"];
  return Number(output("cargo", ...bench) ?? fail(`\`cargo ${bench.join(" ")}\` failed.`));
}

function wasmCarveAndGrade() {
  const mean = () => timings(engine.carveAndGrade).reduce((sum, time) => sum + time) / BOARDS;
  return median(Array.from({ length: ROUNDS }, mean));
}

/** @param {string} letter */
const codeToBoard = (letter) =>
  percentile(
    timings((seed) => engine.board(engine.seededCode(letter, BigInt(seed))).free()),
    0.99,
  );

export default async function measure() {
  return {
    nativeCarveMs: rounded(nativeCarve()),
    wasmCarveAndGradeMs: rounded(wasmCarveAndGrade()),
    wasmCodeToBoardP99Ms: Object.fromEntries([..."QENHX"].map((letter) => [letter, rounded(codeToBoard(letter))])),
  };
}

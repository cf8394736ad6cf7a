// The whole build. Pages and browser wasm come before the Worker, because compiling it scans them for leaks.
import { readdirSync } from "node:fs";
import { run } from "../process.mjs";
import { IS_PREBUILT, ROLLOVER } from "../toolchain.mjs";
import { inRoot } from "./files.mjs";

const scan = () => run(ROLLOVER, ["scan"], { stdio: ["ignore", "ignore", 2] });

export async function build() {
  if (IS_PREBUILT) {
    run(ROLLOVER, ["render", ...readdirSync(inRoot("public/assets")).filter((name) => !name.startsWith("."))]);
    return scan();
  }
  const { compileCommandAndGames, compileWorker } = await import("./rust.mjs");
  const { bundleSite, bundleWorker } = await import("./bundle.mjs");
  await compileCommandAndGames();
  run(ROLLOVER, ["render", await bundleSite()]);
  // With no Rust changed, the command runs the scan of `build.rs`, which spares linking the Worker again.
  if (!(await compileWorker())) scan();
  await bundleWorker();
}

// The whole build: what needs Rust, then the operator's site, then the scan for leaks.
import { run } from "../process.mjs";
import { stopOn } from "../site/error.mjs";
import { buildSite } from "../site/index.mjs";
import { IS_PREBUILT, ROLLOVER, ROOT } from "../toolchain.mjs";
import { compile } from "./rust.mjs";

/** Gives the jobs' crons by name. */
export async function build() {
  if (!IS_PREBUILT) await compile();
  const crons = await buildSite(ROOT).catch(stopOn);
  run(ROLLOVER, ["scan"], { stdio: ["ignore", "ignore", 2] });
  return crons;
}

// `npm run build`, which wrangler also runs whenever a source changes.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { build } from "./build/index.mjs";

const { ROLLOVER_BUILD_REPORT: report, ...env } = process.env;

if (report) {
  // wrangler hides what a build says, and stops serving if it fails. So `npm start` is told through a file.
  const { status, stderr } = spawnSync(process.execPath, [import.meta.filename], { env, encoding: "utf8" });
  writeFileSync(report, status === 0 ? stderr : `${stderr}The site goes on running. Mend that, and save again.\n`);
} else {
  await build();
}

// `npm run deploy`. docs/operating.md lists its steps.
import { build } from "./build/index.mjs";
import { deploy, rehearse } from "./deploy/steps.mjs";
import { DeployError } from "./deploy/wrangler.mjs";
import { fail, failUsage } from "./process.mjs";
import { ROLLOVER, ROOT } from "./toolchain.mjs";

const args = process.argv.slice(2);
if (args.some((arg) => arg !== "--dry-run")) failUsage("Usage: npm run deploy -- [--dry-run]");
// Without the `--`, npm takes the flag for its own, and says so only here.
const isDryRun = args.length > 0 || process.env.npm_config_dry_run === "true";

await build();
try {
  await (isDryRun ? rehearse : deploy)({ root: ROOT, command: ROLLOVER });
} catch (error) {
  if (!(error instanceof DeployError)) throw error;
  fail(`\n${error.message}`);
}

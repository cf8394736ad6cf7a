// `npm test`: every quick check. `npm run test:long` runs the sweeps, and
// `npm test -- FILE…` builds and runs only those JavaScript tests.
import { rmSync } from "node:fs";
import { TEST_SITES, find, inRoot } from "./build/files.mjs";
import { build } from "./build/index.mjs";
import { ensureChromium } from "./chromium.mjs";
import { ensureOtherBrowsers } from "./other-browsers.mjs";
import { run, say } from "./process.mjs";
import { ROOT, ensureRust } from "./toolchain.mjs";

/** The fuzz targets are outside the workspace. */
const FUZZ = "--manifest-path=fuzz/Cargo.toml";

/** @type {(command: string, ...args: string[]) => void} */
function check(command, ...args) {
  say(`\n$ ${[command, ...args].join(" ").replaceAll(`${ROOT}/`, "")}`);
  run(command, args, { cwd: ROOT, stdio: "inherit" });
}

/** @param {string[]} args */
const node = (...args) => check(process.execPath, ...args);

const chosen = process.argv.slice(2);
const isLong = chosen.includes("--long");
await build();
rmSync(TEST_SITES, { recursive: true, force: true });
ensureRust();
ensureChromium();
if (isLong) ensureOtherBrowsers();
if (chosen.length === 0) {
  check("cargo", "fmt", "--all", "--check");
  check("cargo", "clippy", "--locked", "--workspace", "--all-targets", "--all-features", "--", "--deny=warnings");
  check("cargo", "fmt", FUZZ, "--check");
  check("cargo", "clippy", FUZZ, "--locked", "--no-default-features", "--target-dir=target", "--", "--deny=warnings");
  node(inRoot("node_modules/prettier/bin/prettier.cjs"), "--check", "**/*.{js,mjs,css}", "!bench/baseline");
  node(inRoot("node_modules/eslint/bin/eslint.js"), "--max-warnings=0");
  for (const project of find("tsconfig*.json")) node(inRoot("node_modules/typescript/bin/tsc"), "--project", project);
  check("cargo", "test", "--locked", "--workspace", "--quiet");
}
node(
  "--test",
  "--test-reporter=spec",
  "--test-concurrency=2",
  "--test-timeout=900000",
  ...(chosen.length && !isLong ? chosen : [`{tests,games,editor}/**/*.${isLong ? "long" : "test"}.js`]),
);

// The release archive: the built Worker and command, and what makes a site of them with Node alone. It holds nothing of
// the operator's, so it can be unpacked over an older one.
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { find, inRoot } from "./build/files.mjs";
import { build } from "./build/index.mjs";
import { run } from "./process.mjs";

const TASKS = ["start", "build", "rollover", "deploy", "wrangler"];
/** With the two source files that the manual links to. */
const CONTENTS = [
  "{README.md,CHANGELOG.md,LICENSE,.gitignore,wrangler.toml,package-lock.json}",
  "{build/bin,docs,locales,migrations,demo/photos,scripts/{build,deploy,site},web,{editor,games/*}/web,site.example}/**",
  "build/{renderer.js,worker/{index.js,worker_bg.wasm},bindings/!(worker*|*.d.ts)}",
  "rules/README.md",
  "crates/lists/src/headings.rs",
  "demo/{README.md,items.csv}",
  `scripts/{${TASKS},launch,local-database,process,toolchain}.mjs`,
];

/** Builds the archive for this platform, and gives its path. */
export async function makeArchive() {
  await build();
  const manifest = JSON.parse(readFileSync(inRoot("package.json"), "utf8"));
  const name = `rollover-${manifest.version}-${process.platform}-${process.arch}`;
  const folder = inRoot("dist", name);
  rmSync(folder, { recursive: true, force: true });
  for (const path of find(...CONTENTS)) cpSync(inRoot(path), join(folder, path));
  const scripts = Object.fromEntries(TASKS.map((task) => [task, manifest.scripts[task]]));
  writeFileSync(join(folder, "package.json"), `${JSON.stringify({ ...manifest, scripts }, null, 2)}\n`);
  run("tar", ["-czf", `${name}.tar.gz`, name], { cwd: inRoot("dist") });
  rmSync(folder, { recursive: true });
  return `${folder}.tar.gz`;
}

// Every npm script begins here: `node scripts/launch.mjs <task> [arguments]`.
import { join } from "node:path";
import { exitWith, start } from "./process.mjs";
import { ROOT, ensureModules, checkNode } from "./toolchain.mjs";

const [task, ...args] = process.argv.slice(2);
checkNode();
ensureModules();
// npm runs a script in the project's folder, but a path that the user typed is meant from theirs.
await exitWith(start(process.execPath, [join(ROOT, "scripts", `${task}.mjs`), ...args], { cwd: process.env.INIT_CWD }));

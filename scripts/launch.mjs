// Every npm script begins here, on any Node from 20: `node scripts/launch.mjs <task> [arguments]`.
import { join } from "node:path";
import { exitWith, start } from "./process.mjs";
import { ROOT, ensureModules, ensureNode } from "./toolchain.mjs";

const [task, ...args] = process.argv.slice(2);
const node = ensureNode();
ensureModules();
// npm runs a script in the project's folder, but a path that the user typed is meant from theirs.
await exitWith(start(node, [join(ROOT, "scripts", `${task}.mjs`), ...args], { cwd: process.env.INIT_CWD }));

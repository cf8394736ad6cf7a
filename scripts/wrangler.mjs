// `npm run wrangler`: the project's wrangler, on a Node that it accepts.
import { exitWith, start } from "./process.mjs";
import { ROOT, WRANGLER } from "./toolchain.mjs";

await exitWith(start(process.execPath, [WRANGLER, ...process.argv.slice(2)], { cwd: ROOT }));

// `npm run wrangler`: the project's wrangler, on a Node that it accepts and with the operator's names.
import { compile } from "./build/rust.mjs";
import { exitWith, start } from "./process.mjs";
import { stopOn } from "./site/error.mjs";
import { describeSite } from "./site/settings.mjs";
import { IS_PREBUILT, ROOT, WRANGLER } from "./toolchain.mjs";

if (!IS_PREBUILT) await compile();
await describeSite(ROOT).catch(stopOn);

await exitWith(start(process.execPath, [WRANGLER, ...process.argv.slice(2)], { cwd: ROOT }));

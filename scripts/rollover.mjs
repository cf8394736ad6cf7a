// `npm run rollover`: the operator's command, built first if need be, and told the site's settings.
import { compile } from "./build/rust.mjs";
import { exitWith, start } from "./process.mjs";
import { stopOn } from "./site/error.mjs";
import { describeSite } from "./site/settings.mjs";
import { IS_PREBUILT, ROLLOVER, ROOT } from "./toolchain.mjs";

if (!IS_PREBUILT) await compile();
await describeSite(ROOT).catch(stopOn);
await exitWith(start(ROLLOVER, process.argv.slice(2)));

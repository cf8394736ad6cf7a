// `npm run rollover`: the operator's command, built first if need be.
import { compileCommandAndGames } from "./build/rust.mjs";
import { exitWith, start } from "./process.mjs";
import { IS_PREBUILT, ROLLOVER } from "./toolchain.mjs";

if (!IS_PREBUILT) await compileCommandAndGames();
await exitWith(start(ROLLOVER, process.argv.slice(2)));

// `npm run bench -- [--json] [NAME…]`: runs the files in bench/measures, or only those named.
import { rmSync } from "node:fs";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import { TEST_SITES, find, inRoot } from "./build/files.mjs";
import { build } from "./build/index.mjs";
import { failUsage, say } from "./process.mjs";

const known = find("bench/measures/*.js").map((path) => basename(path, ".js"));
const named = process.argv.slice(2).filter((word) => word !== "--json");
if (!named.every((name) => known.includes(name))) failUsage(`Usage: npm run bench -- [--json] [${known.join("] [")}]`);

await build();
rmSync(TEST_SITES, { recursive: true, force: true });
/** @type {Record<string, unknown>} */
const figures = {};
for (const name of named.length > 0 ? named : known) {
  say(`Measuring ${name}…`);
  figures[name] = await (await import(pathToFileURL(inRoot(`bench/measures/${name}.js`)).href)).default();
}
const readable = inspect(figures, { depth: null, breakLength: 120, colors: process.stdout.isTTY });
console.log(process.argv.includes("--json") ? JSON.stringify(figures) : readable);

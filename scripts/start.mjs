// `npm start`: from a fresh clone to a game that can be played.
import { once } from "node:events";
import { mkdirSync, readFileSync, watchFile } from "node:fs";
import { createServer } from "node:net";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { inRoot } from "./build/files.mjs";
import { build } from "./build/index.mjs";
import { migrateLocalDatabase } from "./local-database.mjs";
import { exitWith, fail, failUsage, output, run, say, start } from "./process.mjs";
import { ROLLOVER, ROOT, WRANGLER } from "./toolchain.mjs";

const USAGE = "Usage: npm start -- [--port N] [--state DIR] [--bank FILE]";

const START_TIMEOUT_MS = 120_000;

function readOptions() {
  try {
    const text = /** @type {const} */ ({ type: "string" });
    const { values } = parseArgs({ options: { port: { ...text, default: "8787" }, state: text, bank: text } });
    if (!/^[1-9]\d*$/.test(values.port) || Number(values.port) > 65535)
      throw new Error("A port is a number from 1 to 65535.");
    return values;
  } catch (error) {
    return failUsage(`${error instanceof Error ? error.message : error}\n${USAGE}`);
  }
}

/** Otherwise whatever answers there would be taken for this site. @param {string} port */
async function checkFree(port) {
  const probe = createServer().listen(Number(port), "127.0.0.1");
  await once(probe, "listening").catch(() =>
    fail(`Port ${port} is taken. Stop what uses it, or choose another: npm start -- --port N`),
  );
  await once(probe.close(), "close");
}

const { port, state, bank } = readOptions();
const url = `http://127.0.0.1:${port}`;
const stateDir = state ? resolve(state) : inRoot(".wrangler/state");
const thisSite = ["--port", port, ...(state ? ["--state", state] : [])];

/** @param {string} path */
const isUp = (path) =>
  fetch(url + path).then(
    (response) => response.ok,
    () => false,
  );

/** @param {string} cron */
const fire = (cron) => isUp(`/cdn-cgi/local/scheduled?cron=${encodeURIComponent(cron)}`);

/** wrangler does not fire crons by itself. */
async function fireCronsOnTime() {
  for (;;) {
    await sleep(60_500 - (Date.now() % 60_000));
    const now = new Date();
    /** @type {(list: string, value: number) => boolean} */
    const has = (list, value) => list === "*" || list.split(",").includes(`${value}`);
    for (const cron of JSON.parse(readFileSync(inRoot("wrangler.json"), "utf8")).triggers.crons) {
      const [minutes, hours] = cron.split(" ");
      if (has(minutes, now.getUTCMinutes()) && has(hours, now.getUTCHours())) fire(cron);
    }
  }
}

await checkFree(port);
// wrangler watches only a folder that exists.
mkdirSync(inRoot("site"), { recursive: true });
const crons = await build();
run(ROLLOVER, ["keys", "init", ...thisSite], { stdio: "pipe" });
await migrateLocalDatabase(stateDir);

const report = join(stateDir, "v3/build-report");
watchFile(report, { interval: 300 }, ({ size }) => size > 0 && say(readFileSync(report, "utf8").trim()));
const secrets = state ? ["--env-file", join(stateDir, ".dev.vars")] : [];
// `--test-scheduled` spares the warning that crons do not fire, as here they do.
const quietly = ["--test-scheduled", "--inspector-port=0", "--log-level=warn", "--show-interactive-dev-session=false"];
exitWith(
  start(process.execPath, [WRANGLER, "dev", "--port", port, "--persist-to", stateDir, ...secrets, ...quietly], {
    cwd: ROOT,
    env: { ...process.env, ROLLOVER_BUILD_REPORT: report },
  }),
);
for (const deadline = Date.now() + START_TIMEOUT_MS; !(await isUp("/api/time")); await sleep(100)) {
  if (Date.now() > deadline) fail("wrangler did not start.");
}

run(ROLLOVER, ["bank", ...(bank ? ["import", bank, "--yes"] : ["demo"]), ...thisSite]);
// Its quick steps come first. Photos may take a while, and the game does not wait for them.
await Promise.race([fire(crons["catch-up"]), sleep(2000)]);
if (!(await isUp("/api/health"))) say("Today has no puzzle. `npm run rollover -- status` says more.");
const { settings } = JSON.parse(readFileSync(inRoot("build/site.json"), "utf8"));
if (settings.games.includes("price"))
  console.log(`\nEdit at ${output(ROLLOVER, "editors", "add", "Local editor", ...thisSite)}`);
console.log(`\nPlay at ${url}/  (Ctrl-C stops it)\n`);
await fireCronsOnTime();

// A deploy, first or later. Each step looks before it acts, so one that stopped halfway can simply be run again.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseEnv } from "node:util";
import { writeIfChanged } from "../build/files.mjs";
import { SETTINGS_FILE, describeSite } from "../site/settings.mjs";
import { readText } from "../site/toml.mjs";
import { DeployError, Wrangler } from "./wrangler.mjs";
import { checkZone, recordZone } from "./zone.mjs";

const SECRETS = ["SIGNING_KEYS", "ADMIN_TOKEN"];
const NO_SUCH_BUCKET = /\[code: 10006\]/;
const NO_SUCH_WORKER = /Worker ".*" not found/;
const EMPTY_URL = /^(url\s*=\s*)(""|'')/m;

/**
 * @typedef {object} Project
 * @property {string} root A project that has just been built.
 * @property {string} command The `rollover` binary.
 * @property {number} [patienceMs] How long a new address may take to come alive.
 * @property {number} [now]
 */

/** @param {Project} project */
export async function rehearse(project) {
  await rollover(project, "scan");
  await new Wrangler(project.root).run(["deploy", "--dry-run"]);
  const { database, bucket } = (await describeSite(project.root)).settings.cloudflare;
  console.log(`
This was a dry run: nothing was sent. A deploy would also:
  create the database "${database}" and the bucket "${bucket}", if they are missing
  migrate the database, and scan public/ against the bank in it
  add any missing secret, and check the site's health`);
}

/** @param {Project} project */
export async function deploy(project) {
  const wrangler = new Wrangler(project.root);
  const { settings } = await describeSite(project.root);
  await createMissing(wrangler, settings.cloudflare);
  announce("Migrating the database");
  await wrangler.run(["d1", "migrations", "apply", "DB", "--remote", "--force"]);
  announce("Scanning public/ against the deployed bank");
  await rollover(project, "scan", "--remote");
  const isNewZone = await checkZone(wrangler, settings.time_zone, project.now ?? Date.now());
  announce("Deploying");
  const targets = await upload(wrangler, await missingSecrets(project, wrangler));
  if (isNewZone) await recordZone(wrangler, settings.time_zone);
  let siteUrl = settings.url;
  if (!siteUrl) {
    siteUrl = await recordSiteUrl(project.root, targets);
    announce(`Deploying again, now that the pages know their address. The url in ${SETTINGS_FILE} is ${siteUrl}`);
    await upload(wrangler, {});
  }
  announce("Checking the site's health");
  console.log(await verdict(siteUrl, project.patienceMs ?? 120_000));
}

/**
 * wrangler finds both by name, so wrangler.toml needs no id.
 * @param {Wrangler} wrangler
 * @param {{database: string, bucket: string}} names
 */
async function createMissing(wrangler, { database, bucket }) {
  announce("Looking at your Cloudflare account");
  // Only a command in the terminal can ask for a login or an account, which wrangler then remembers.
  await wrangler.run(["d1", "list"]).catch(() => {
    throw new DeployError(
      "Your Cloudflare account could not be read. Log in with `npm run wrangler -- login`, and deploy again.",
    );
  });
  /** @type {{name: string}[]} */
  const databases = await wrangler.ask(["d1", "list", "--json"]);
  if (!(await wrangler.ask(["r2", "bucket", "info", bucket, "--json"], NO_SUCH_BUCKET))) {
    announce("Creating the photo bucket. wrangler.toml needs none of what wrangler suggests");
    await wrangler.run(["r2", "bucket", "create", bucket]);
  }
  if (!databases.some(({ name }) => name === database)) {
    announce("Creating the database. wrangler.toml needs none of what wrangler suggests");
    await wrangler.run(["d1", "create", database]);
  }
}

/**
 * The secrets that the Worker lacks. They are in .remote.vars before they are sent.
 * @param {Project} project
 * @param {Wrangler} wrangler
 */
async function missingSecrets(project, wrangler) {
  /** @type {{name: string}[]} */
  const present = (await wrangler.ask(["secret", "list", "--format", "json"], NO_SUCH_WORKER)) ?? [];
  const missing = SECRETS.filter((secret) => !present.some(({ name }) => name === secret));
  if (missing.length === 0) return {};
  await rollover(project, "keys", "init", "--remote");
  const saved = parseEnv(await readFile(join(project.root, ".remote.vars"), "utf8"));
  const unsaved = missing.find((name) => !saved[name]);
  if (unsaved) {
    throw new DeployError(
      `Neither the Worker nor .remote.vars has ${unsaved}. Run \`npm run rollover -- keys reset --remote\` first.`,
    );
  }
  return Object.fromEntries(missing.map((name) => [name, saved[name]]));
}

/**
 * @param {Wrangler} wrangler
 * @param {Record<string, string | undefined>} secrets To add. The Worker keeps its others.
 * @returns {Promise<string[]>} What now reaches the Worker: addresses, routes and schedules.
 */
async function upload(wrangler, secrets) {
  const folder = await mkdtemp(join(tmpdir(), "rollover-deploy-"));
  const [secretsFile, outputFile] = [join(folder, "secrets.json"), join(folder, "output.ndjson")];
  try {
    await writeFile(secretsFile, JSON.stringify(secrets), { mode: 0o600 });
    await writeFile(outputFile, "");
    const flags = Object.keys(secrets).length > 0 ? ["--secrets-file", secretsFile] : [];
    await wrangler.run(["deploy", ...flags], { WRANGLER_OUTPUT_FILE_PATH: outputFile });
    const entries = (await readFile(outputFile, "utf8")).split("\n").filter(Boolean);
    const done = entries.map((line) => JSON.parse(line)).find((entry) => entry.type === "deploy" && entry.version_id);
    if (!done) throw new DeployError("wrangler stopped without deploying.");
    return done.targets ?? [];
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/**
 * @param {string} root
 * @param {string[]} targets
 */
async function recordSiteUrl(root, targets) {
  const url = targets.find(isAddress);
  if (!url)
    throw new DeployError(`The Worker is deployed. Set url in ${SETTINGS_FILE} to its address, and deploy again.`);
  const text = existsSync(join(root, SETTINGS_FILE)) ? readText(root, SETTINGS_FILE) : "";
  // At the top of the file, a key is outside every table.
  const withUrl = EMPTY_URL.test(text) ? text.replace(EMPTY_URL, `$1"${url}"`) : `url = "${url}"\n${text}`;
  writeIfChanged(join(root, SETTINGS_FILE), withUrl);
  await describeSite(root);
  return url;
}

/**
 * @param {string} siteUrl
 * @param {number} patienceMs
 */
async function verdict(siteUrl, patienceMs) {
  const deadline = Date.now() + patienceMs;
  for (;;) {
    const health = await probe(`${siteUrl}/api/health`);
    if (health === "ok") return `\n${siteUrl} is live, and today's puzzle can be played.`;
    if ((await probe(`${siteUrl}/api/daily`)) === "NO_PUZZLE") {
      return `\n${siteUrl} is live, with no puzzle for today. Load your items:\n
  npm run rollover -- bank import FILE --remote`;
    }
    if (Date.now() >= deadline) {
      throw new DeployError(`The Worker is deployed, but ${siteUrl}/api/health gives: ${health}.
\`npm run rollover -- status --remote\` may say why, and \`npm run wrangler -- rollback\` brings the last version back.
After a rollback, secrets cannot be changed until you deploy again.`);
    }
    await sleep(2000);
  }
}

/**
 * @param {string} url
 * @returns {Promise<string>} "ok", the site's error code, or what came in place of its answer.
 */
async function probe(url) {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(10_000) });
    const body = /** @type {{error?: {code?: string}} | null} */ (await response.json().catch(() => null));
    if (response.status === 429 && !body) return "429 from Cloudflare, as when the day's free requests are used up";
    return response.ok && body ? "ok" : (body?.error?.code ?? `status ${response.status}, and not from Rollover`);
  } catch {
    return "no answer";
  }
}

/**
 * @param {Project} project
 * @param {string[]} args
 */
async function rollover({ root, command }, ...args) {
  const [code] = await once(
    spawn(command, args, { stdio: "inherit", env: { ...process.env, ROLLOVER_ROOT: root } }),
    "close",
  );
  if (code !== 0) throw new DeployError("Nothing was deployed.");
}

/** @param {string} text */
function isAddress(text) {
  return /^https?:\/\/[\w.:-]+$/.test(text);
}

/** @param {string} step */
function announce(step) {
  console.log(`\n== ${step}`);
}

// An operator at a terminal, with a site, a folder and perhaps a Cloudflare account of their own.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { writeProject } from "../support/built-site.js";
import { inRoot } from "../../scripts/build/files.mjs";
import { ROLLOVER } from "../../scripts/toolchain.mjs";
import { startSite } from "../support/site.js";

export async function openSite(t, options) {
  const site = await startSite(options);
  t.after(() => site.close());
  return site;
}

export function write(site, name, content) {
  mkdirSync(dirname(join(site.root, name)), { recursive: true });
  writeFileSync(join(site.root, name), content);
}

export const read = (site, name) => readFileSync(join(site.root, name), "utf8");

/** Runs a program in the site's folder. The promise gives `{code, stdout, stderr}`, and has the process as `child`. */
export function launch(site, args, program = ROLLOVER) {
  const { promise, resolve } = Promise.withResolvers();
  const options = { cwd: site.root, env: { ...process.env, ROLLOVER_ROOT: site.root } };
  const child = execFile(program, args, options, (error, stdout, stderr) => {
    resolve({ code: error ? (error.code ?? error.signal) : 0, stdout, stderr });
  });
  child.stdin.end();
  return Object.assign(promise, { child });
}

/** What a run that must succeed printed. */
export async function succeeds(run) {
  const { code, stdout, stderr } = await run;
  assert.equal(code, 0, stdout + stderr);
  return stdout;
}

/** What a run that must fail printed, once its complaint has matched. */
export async function fails(run, complaint) {
  const { code, stdout, stderr } = await run;
  assert.equal(code, 1, stdout + stderr);
  assert.match(stderr, complaint);
  return stdout;
}

/** Saves `lines`, the header first, as items.csv and imports them in their order. */
export function importing(site, lines, ...flags) {
  write(site, "items.csv", lines.join("\n"));
  return site.rollover("bank", "import", "items.csv", "--in-order", ...flags);
}

/** Lines of `name,price` for so many different items. */
export const widgets = (count, price = "7.50") => Array.from({ length: count }, (_, n) => `Widget no ${n},${price}`);

export const rows = (site) => site.sql("SELECT * FROM puzzles ORDER BY date");

/** The bank as `date name cents` lines. */
export const schedule = async (site) => (await rows(site)).map((row) => `${row.date} ${row.name} ${row.price_cents}`);

/** A loopback server that closes with test `t`. */
export async function serve(t, handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  t.after(() => server.close().closeAllConnections());
  const { port } = server.address();
  return { port: `${port}`, url: `http://127.0.0.1:${port}` };
}

/** The site behind a relay. `meddle(call, response)` sees each call first, and returns true if it dealt with it. */
export function relay(t, site, meddle) {
  return serve(t, async (request, response) => {
    const { method, url } = request;
    const body = await buffer(request);
    const headers = { authorization: request.headers.authorization };
    const forward = () => site.fetch(url, { method, headers, body: method === "GET" ? undefined : body });
    if (await meddle({ method, url, forward }, response)) return;
    const { status, bytes } = await forward();
    response.writeHead(status).end(bytes);
  });
}

export const isCommit = ({ method, url }) => method === "POST" && url.includes("/imports/");

/** Makes the site's folder a project whose wrangler is fake-wrangler.js, and whose Worker answers at the site. */
export function giveAccount(site, fields) {
  const settings = fields?.secrets ? { url: site.url } : {};
  writeProject(site.root, { settings });
  const built = JSON.parse(read(site, "build/site.json"));
  write(site, "build/site.json", JSON.stringify({ ...built, settings: { ...built.settings, ...settings } }));
  write(site, "node_modules/wrangler/package.json", '{"type": "module"}');
  write(site, "node_modules/wrangler/bin/wrangler.js", readFileSync(inRoot("tests/operator/fake-wrangler.js")));
  cpSync(inRoot("migrations"), join(site.root, "migrations"), { recursive: true });
  const empty = { url: site.url, databases: [], buckets: [], migrations: [], deployed: [], calls: [] };
  write(site, "account.json", JSON.stringify({ ...empty, ...fields }));
}

export const account = (site) => JSON.parse(read(site, "account.json"));
export const changeAccount = (site, fields) =>
  write(site, "account.json", JSON.stringify({ ...account(site), ...fields }));

/** Keeps the Worker's secrets as `source` gives them until `run` ends, as wrangler dev or Cloudflare would. */
export async function following(site, source, run) {
  let isRunning = true;
  run.then(() => (isRunning = false));
  for (let last = false; !last; await new Promise((resolve) => setTimeout(resolve, 50))) {
    last = !isRunning;
    await site.setVars(source());
  }
  return run;
}

// A whole site for one test file: the built Worker on workerd, with D1, R2, secrets and a port of its own.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { randomBytes } from "node:crypto";
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROLLOVER, ROOT } from "../../scripts/toolchain.mjs";
import { builtSite } from "./built-site.js";
import { builtModules, migrationStatements, startRuntime, workerOptions } from "./runtime.js";
import { until } from "./until.js";

export const NOON = "2026-10-15T12:00:00.000Z";
export const TODAY = NOON.slice(0, 10);
export const SIGNING_KEYS = "k1:AAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8";
export const CRONS = { photo: "55 23 * * *", publish: "11 0 * * *", catchUp: "30 * * * *" };

/** The date so many days from TODAY. @param {number} offset */
export const day = (offset) => new Date(Date.parse(NOON) + offset * 86_400_000).toISOString().slice(0, 10);

/** The error code of an answer, behind its status: "401 INVALID_TOKEN". @param {{status: number, body: any}} answer */
export const refusal = ({ status, body }) => `${status} ${body.error?.code}`;

/**
 * Starts an empty, migrated site whose clock stands at `now`. Call `close` when done.
 * `settings` and `files` are its `site/`. `vars` overrides its secrets; an undefined value leaves one unset.
 */
export async function startSite({
  now = NOON,
  vars = {},
  settings = {},
  files = {},
  migrate = true,
  inspectable = false,
} = {}) {
  const site = new TestSite(now, vars);
  site.inspectable = inspectable;
  await site.build({ settings, files });
  await site.boot();
  if (migrate) await site.batch(migrationStatements().map((sql) => [sql]));
  return site;
}

export class TestSite {
  /** Stands in for the project's folder when the command runs, so that nothing of the operator's is touched. */
  root = mkdtempSync(join(tmpdir(), "rollover-"));
  adminToken = randomBytes(24).toString("base64url");
  /** The Worker's log lines. @type {string[]} */
  logs = [];
  /** The folder of its built files. */
  built = "";
  inspectable = false;
  port = 0;
  url = "";
  /** @type {any} */
  #runtime;

  /** @param {string | null} now @param {Record<string, string | undefined>} vars */
  constructor(now, vars) {
    this.now = now;
    this.vars = { SIGNING_KEYS, ADMIN_TOKEN: this.adminToken, ...vars };
    writeFileSync(
      join(this.root, ".dev.vars"),
      `SIGNING_KEYS=${this.vars.SIGNING_KEYS}\nADMIN_TOKEN=${this.adminToken}\n`,
    );

    mkdirSync(join(this.root, "public"));
    symlinkSync(join(ROOT, "demo"), join(this.root, "demo"));
  }

  /** @param {import("./built-site.js").Choices} choices */
  async build(choices) {
    this.built = await builtSite(choices);
    for (const path of ["build/site.json", "site", "wrangler.json"])
      cpSync(join(this.built, path), join(this.root, path), { recursive: true });
  }

  /** Deploys other settings over the same data. @param {object} settings */
  async redeploy(settings) {
    await this.build({ settings });
    await this.restart();
  }

  async boot() {
    this.#runtime = startRuntime({
      ...workerOptions(this.built, JSON.parse(JSON.stringify(this.vars))),
      modules: builtModules("tests/support/entry.js", this.built),
      port: this.port,
      inspectorPort: this.inspectable ? 0 : undefined,
      resourcePersistencePath: join(this.root, "state"),
      handleStructuredLogs: (/** @type {{message: string}} */ { message }) => this.logs.push(message),
    });
    const url = await this.#runtime.ready;
    [this.url, this.port] = [url.origin, Number(url.port)];
    await this.setNow(this.now);
  }

  /** @returns {Promise<URL>} */
  inspectorUrl = () => this.#runtime.getInspectorURL();

  /** Kills workerd outright, and starts it again, cold, on the same data and port. */
  async restart() {
    await this.#runtime.dispose();
    await this.boot();
  }

  /** Runs `work` with workerd down, which not even a service worker can get round. @param {() => unknown} work */
  async stopped(work) {
    await this.#runtime.dispose();
    try {
      await work();
    } finally {
      await this.boot();
    }
  }

  /** Waits for the runtime to replace an isolate that ended itself, and sets the new one's clock. */
  revived = () =>
    until(
      () =>
        this.setNow(this.now).then(
          () => true,
          () => false,
        ),
      "a new isolate",
    );

  async close() {
    await this.#runtime.dispose();
    rmSync(this.root, { recursive: true, force: true });
  }

  /** @param {string} name @param {unknown} body @returns {Promise<any>} */
  async #control(name, body = {}) {
    const response = await fetch(`${this.url}/__test/${name}`, { method: "POST", body: JSON.stringify(body) });
    assert.ok(response.ok, response.ok ? "" : await response.text());
    return response.json();
  }

  /** Waits for a log line that matches, as they arrive a little after the response. @param {RegExp} pattern */
  logged = (pattern) => until(() => this.logs.find((line) => pattern.test(line)), `a log line like ${pattern}`);

  /** Stops the Worker's clock at an ISO instant, or with null lets it run. @param {string | null} now */
  setNow(now) {
    this.now = now;
    return this.#control("set", { now: now && Date.parse(now) });
  }

  /** Replaces the faults: `{d1: "down" | "slow" | "flaky" | "unacknowledged" | "spent", r2: "down" | "panic", cache: "down", limiter: "down" | "real"}`. */
  fail = (faults = {}) => this.#control("set", { faults });

  /** Changes secrets under the running Worker. null unsets one. @param {object} vars */
  setVars(vars) {
    Object.assign(this.vars, vars);
    return this.#control("vars", vars);
  }

  /** `{d1Calls, rowsRead, rowsWritten, r2Reads}` since this was last called. */
  counts = () => this.#control("counts");
  /** Runs one of CRONS to its end. @param {string} cron */
  cron = (cron) => this.#control("cron", cron);
  wasmBytes = () => this.#control("wasmBytes");
  /** The keys in R2. */
  objects = () => this.#control("objects");
  /** Puts `[key, base64]` objects into R2. @param {string[][]} objects */
  store = (objects) => this.#control("store", objects);
  /** Runs `[sql, ...values]` statements, uncounted, and gives the last one's rows. @param {unknown[][]} statements */
  batch = (statements) => this.#control("sql", statements);
  /** @param {unknown[]} statement */
  sql = (...statement) => this.batch([statement]);

  /** `{status, headers, text, body}`, where `body` is the parsed JSON if it is JSON. @param {string} path @param {RequestInit} [init] */
  async fetch(path, init) {
    const response = await fetch(this.url + path, init);
    const bytes = Buffer.from(await response.arrayBuffer());
    const text = bytes.toString();
    const isJson = text && response.headers.get("content-type") === "application/json";
    return { status: response.status, headers: response.headers, bytes, text, body: isJson ? JSON.parse(text) : {} };
  }

  /** @param {string} path */
  post = (path, body = {}, headers = {}) => this.fetch(path, { method: "POST", body: JSON.stringify(body), headers });

  /** @param {string} method @param {string} path @param {any} [body] */
  admin(method, path, body) {
    const sent = body instanceof Uint8Array ? body : JSON.stringify(body);
    return this.fetch(`/api/admin/${path}`, {
      method,
      body: /** @type {BodyInit} */ (sent),
      headers: { authorization: `Bearer ${this.adminToken}` },
    });
  }

  /** Starts a game at `api`, makes the guesses, and gives the last game. @param {unknown[]} guesses */
  async play(guesses, api = "/api/daily", start = {}) {
    let answer = await this.post(`${api}/start`, start);
    for (const guess of guesses) {
      assert.equal(answer.status, 200, answer.text);
      answer = await this.post(`${api}/guess`, { token: answer.body.token, guess });
    }
    assert.equal(answer.status, 200, answer.text);
    return answer.body;
  }

  /** Runs the built command against this site, in `root`: `{code, stdout, stderr}`. @param {string[]} args */
  rollover(...args) {
    const options = { cwd: this.root, env: { ...process.env, ROLLOVER_ROOT: this.root }, maxBuffer: 1 << 26 };
    return new Promise((resolve) => {
      const child = execFile(ROLLOVER, [...args, "--port", `${this.port}`], options, (error, stdout, stderr) => {
        resolve({ code: error ? (error.code ?? 1) : 0, stdout, stderr });
      });
      child.stdin?.end();
    });
  }
}

// Stands in for wrangler and the account behind it, answering as the pinned version's source does. The account is
// account.json and its database d1.sqlite, both in the working directory. Any call that it does not know fails.

import { appendFileSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";

const account = JSON.parse(readFileSync("account.json", "utf8"));
const args = process.argv.slice(2);
const line = args.join(" ");
const print = (value) => console.log(JSON.stringify(value, null, 2));

function fail(message) {
  throw new Error(message);
}

function database() {
  if (!account.databases.includes("rollover")) fail("Couldn't find a D1 DB named 'rollover'");
  return new DatabaseSync("d1.sqlite");
}

const commands = [
  [/^d1 list$/, () => console.table(account.databases)],
  [/^d1 list --json$/, () => print(account.databases.map((name) => ({ uuid: `id-of-${name}`, name })))],
  [
    /^d1 create (\S+)$/,
    (name) =>
      account.databases.includes(name)
        ? fail("A database with that name already exists")
        : account.databases.push(name),
  ],
  [
    /^d1 migrations apply DB --remote --force$/,
    () => {
      for (const name of readdirSync("migrations").filter((name) => !account.migrations.includes(name))) {
        database().exec(readFileSync(`migrations/${name}`, "utf8"));
        account.migrations.push(name);
      }
    },
  ],
  [
    /^d1 execute DB --remote --json --command (.+)$/,
    (sql) => print([{ results: database().prepare(sql).all(), success: true, meta: {} }]),
  ],
  [
    /^r2 bucket info (\S+) --json$/,
    (name) =>
      account.buckets.includes(name) ? print({ name }) : fail("The specified bucket does not exist. [code: 10006]"),
  ],
  [
    /^r2 bucket create (\S+)$/,
    (name) =>
      account.buckets.includes(name) ? fail("The bucket already exists. [code: 10004]") : account.buckets.push(name),
  ],
  [
    /^secret list --format json$/,
    () =>
      print(
        Object.keys(account.secrets ?? fail('Worker "rollover" not found.')).map((name) => ({
          name,
          type: "secret_text",
        })),
      ),
  ],
  [
    /^secret bulk$/,
    () => {
      const secrets = JSON.parse(readFileSync(0, "utf8"));
      if (account.isRolledBack) fail("Secret edit failed. The latest version of your Worker isn't currently deployed.");
      account.secrets = { ...account.secrets, ...secrets };
    },
  ],
  [/^deploy --dry-run$/, () => {}],
  [
    /^deploy(?: --secrets-file (.+))?$/,
    (file) => {
      account.secrets = { ...account.secrets, ...(file && JSON.parse(readFileSync(file, "utf8"))) };
      account.deployed.push(readFileSync("build/site.json", "utf8"));
      const entry = { type: "deploy", version: 1, version_id: "v", targets: [account.url, "schedule: 30 * * * *"] };
      appendFileSync(process.env.WRANGLER_OUTPUT_FILE_PATH, `${JSON.stringify(entry)}\n`);
    },
  ],
];

try {
  account.calls.push(line);
  if (account.failBefore && line.startsWith(account.failBefore)) fail("A request to the Cloudflare API failed.");
  const [pattern, command] = commands.find(([pattern]) => pattern.test(line)) ?? fail(`Unknown arguments: ${line}`);
  command(...pattern.exec(line).slice(1));
  if (account.failAfter && line.startsWith(account.failAfter)) fail("fetch failed");
} catch (error) {
  console.error(`✘ [ERROR] ${error.message}`);
  process.exitCode = 1;
} finally {
  writeFileSync("account.next", JSON.stringify(account));
  renameSync("account.next", "account.json");
}

import { readFileSync, readdirSync } from "node:fs";
import { basename } from "node:path";
import { find, inRoot } from "../../scripts/build/files.mjs";
import { openSite } from "../operator/support.js";
import { statementsIn } from "./runtime.js";

/** A release's sample dump and bucket, with the migrations that came after them. */
export async function restoredSite(t, folder, now) {
  const site = await openSite(t, { now, migrate: false });
  await site.batch(statementsIn(`${folder}/d1.sql`).map((sql) => [sql]));
  const applied = (await site.sql("SELECT name FROM d1_migrations")).map(({ name }) => name);
  for (const path of find("migrations/*.sql").filter((path) => !applied.includes(basename(path)))) {
    await site.batch(statementsIn(path).map((sql) => [sql]));
  }
  await site.store(
    readdirSync(inRoot(folder, "r2")).map((key) => [key, readFileSync(inRoot(folder, "r2", key), "base64")]),
  );
  return site;
}

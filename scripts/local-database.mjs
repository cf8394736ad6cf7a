// The database of `npm start`.
import { existsSync, renameSync } from "node:fs";
import { join } from "node:path";
import { find, inRoot, whenChanged, writeIfChanged } from "./build/files.mjs";
import { run, say } from "./process.mjs";
import { ROOT, WRANGLER } from "./toolchain.mjs";

/** wrangler names the file by a hash of the database's id. Release 0.1.0 set one, and now it is the binding's name. */
const FILE_OF_0_1_0 = "4ecf93268950b185e11c36cda159e32d63e737a1ab304bd1c2463f5d6cd174fc";
const FILE = "e7352547963de7050bd7d94658afc4fe78b61811b7815da12d90be8e863abf4d";

/** Brings the database in a state folder up to date. @param {string} stateDir */
export async function migrateLocalDatabase(stateDir) {
  // The folder may be anywhere in the checkout, and holds the whole bank.
  writeIfChanged(join(stateDir, "v3/.gitignore"), "*\n");
  const path = (/** @type {string} */ name) => join(stateDir, "v3/d1/miniflare-D1DatabaseObject", name);
  if (!existsSync(path(`${FILE}.sqlite`))) {
    for (const end of [".sqlite-wal", ".sqlite-shm", ".sqlite"].filter((end) =>
      existsSync(path(FILE_OF_0_1_0 + end)),
    )) {
      renameSync(path(FILE_OF_0_1_0 + end), path(FILE + end));
    }
  }
  const migrations = find("migrations/*.sql").map((migration) => inRoot(migration));
  await whenChanged(join(stateDir, "v3/d1/migrated"), migrations, () => {
    say("Migrating the local database…");
    const args = [WRANGLER, "d1", "migrations", "apply", "DB", "--local", "--persist-to", stateDir];
    run(process.execPath, args, { cwd: ROOT, stdio: "pipe" });
  });
}

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { find, inRoot } from "../../scripts/build/files.mjs";

const migrations = find("migrations/*.sql").map((path) => [path, readFileSync(inRoot(path), "utf8")]);

test("no comment holds a quote or a semicolon, which remote D1 takes for SQL when it splits a file", () => {
  assert.ok(migrations.length > 0);
  for (const [path, sql] of migrations) assert.doesNotMatch(sql, /--.*['"`;]/, path);
});

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { find, inRoot } from "../../scripts/build/files.mjs";

/** Those of `paths` that the project's .gitignore covers. */
function ignored(t, paths) {
  const cwd = mkdtempSync(join(tmpdir(), "rollover-"));
  t.after(() => rmSync(cwd, { recursive: true }));
  copyFileSync(inRoot(".gitignore"), join(cwd, ".gitignore"));
  assert.equal(spawnSync("git", ["init"], { cwd }).status, 0);
  const { stdout } = spawnSync("git", ["check-ignore", "--stdin"], { cwd, input: paths.join("\n"), encoding: "utf8" });
  return stdout.split("\n").filter(Boolean);
}

test("git ignores lists, photos and backups wherever they are put", (t) => {
  const names = ["items.csv", "Items.XLSX", "games.json", "feed.xml", "feed.txt", "photos/IMG_1.JPG", "backup.sql"];
  const exported = ["backup.csv", "backup-totals.csv", "backup-photos/18a12e86.png", "backup-photos/18a12e86.webp"];
  const paths = ["", "docs/", "demo/mine/", "public/", "my shop/2027/"].flatMap((folder) =>
    [...names, ...exported].map((name) => folder + name),
  );
  assert.deepEqual(ignored(t, paths), paths);
});

test("git ignores none of the project's own files", (t) => {
  const own = find(
    "{bench,crates,demo,docs,editor,games,locales,migrations,rules,scripts,site.example,src,tests,web}/**",
    "{package,tsconfig}*.json",
  );
  assert.ok(own.length > 400);
  assert.deepEqual(ignored(t, own), []);
});

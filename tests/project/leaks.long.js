// The real build.rs, run by Cargo on a copy of the site with a leak planted in it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { inRoot } from "../../scripts/build/files.mjs";
import { picture } from "../support/bank.js";

// A fixed place, so that only the first run compiles the scanner.
const copy = inRoot("target/leak-test/site");
rmSync(copy, { recursive: true, force: true });
for (const path of ["build.rs", "Cargo.lock", "public", "demo"])
  cpSync(inRoot(path), join(copy, path), { recursive: true });

function write(path, content) {
  mkdirSync(dirname(join(copy, path)), { recursive: true });
  writeFileSync(join(copy, path), content);
}

write("src/lib.rs", "");
write(
  "Cargo.toml",
  `[package]\nname = "copy"\nedition = "2024"\n[workspace]\n[features]\ndefault = ["scan"]\nscan = []\n[build-dependencies]\nleaks = { path = ${JSON.stringify(inRoot("crates/leaks"))} }\n`,
);
write(
  "bank/mine.csv",
  "name,price,image\nSalt & vinegar crisps family sack,4.37,https://shop.example/img/crisps.jpg\nCoffee,12.49,\n",
);

const build = () =>
  spawnSync("cargo", ["check", "--offline", "--target-dir=../target"], { cwd: copy, encoding: "utf8" });
const [, demoName] = readFileSync(inRoot("demo/items.csv"), "utf8")
  .split("\n")[1]
  .match(/^"?([^",]+)/);
const index = readFileSync(inRoot("public/index.html"), "utf8");

test("the site as built passes, even with a short everyday name in it", () => {
  write("public/about.txt", "Made with coffee.");
  const { status, stderr } = build();
  assert.equal(status, 0, stderr);
});

for (const [kind, path, content] of [
  ["a demo name in a generated page", "index.html", index + demoName.toUpperCase()],
  ["a name in HTML escapes", "deep/page.html", "Salt &amp; vinegar&#32;crisps family sack"],
  ["a name in JSON escapes", "data.js", '"Salt \\u0026 vinegar crisps family sack"'],
  ["a name in percent escapes", "links.txt", "?q=Salt%20%26%20vinegar%20crisps%20family%20sack"],
  ["a source URL", "debug.json", '"https:\\/\\/shop.example\\/img\\/crisps.jpg"'],
  ["a renamed photo", "logo.png", picture(3)],
  ["a short name beside its price", "menu.txt", "Coffee: $12.49"],
  [
    "an item list that no bank holds",
    "list.csv",
    "name,price\nLeft-handed kettle,20.00\nWalnut chess clock,35.50\nTin drum,9.00\n",
  ],
]) {
  test(`the build fails on ${kind}`, (t) => {
    write(`public/${path}`, content);
    t.after(() => (path === "index.html" ? write("public/index.html", index) : rmSync(join(copy, "public", path))));
    const { status, stderr } = build();
    assert.notEqual(status, 0);
    assert.ok(stderr.includes(path), stderr);
  });
}

test("the build runs again when the bank changes", () => {
  write("public/about.txt", "We like a left-handed kettle with whistle.");
  assert.equal(build().status, 0);
  write("bank/more.csv", "name,price\nTin drum,9\nLeft-handed kettle with whistle,20\n");
  assert.match(build().stderr, /about\.txt holds the name of item 3 of bank\/more\.csv/);
});

// The seconds that each of the operator's commands takes on a year's list and on the largest, against the real Worker.
import assert from "node:assert/strict";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inRoot } from "../../scripts/build/files.mjs";
import { startSite } from "../../tests/support/site.js";
import { seeded } from "../../tests/support/tokens.js";
import { rounded, timed } from "../figures.js";

const SIZES = [400, 10_000];
const COMMANDS = {
  check: "bank check items.csv",
  import: "bank import items.csv --yes",
  importAgain: "bank import items.csv --yes",
  compareAnother: "bank import others.csv --dry-run",
  list: "bank list --all",
  export: "bank export backup.csv",
  correct: "bank correct today --name Renamed",
  scan: "scan",
};

/** Made-up names of four words, at a hundred prices. @type {(rows: number, seed: number) => string} */
function list(rows, seed) {
  const random = seeded(seed);
  const word = () => String.fromCharCode(...Array.from({ length: 4 + random(6) }, () => 97 + random(26)));
  const row = () => `${Array.from({ length: 4 }, word).join(" ")},12 oz,${random(100)}.99`;
  return ["name,package,price", ...Array.from({ length: rows }, row)].join("\n");
}

/** @param {number} rows */
async function seconds(rows) {
  const site = await startSite();
  try {
    cpSync(inRoot("public"), join(site.root, "public"), { recursive: true });
    writeFileSync(join(site.root, "items.csv"), list(rows, 1));
    writeFileSync(join(site.root, "others.csv"), list(rows, 2));
    /** @type {Record<string, number>} */
    const times = {};
    for (const [name, command] of Object.entries(COMMANDS)) {
      const ms = await timed(async () => {
        const { code, stderr } = await site.rollover(...command.split(" "));
        assert.equal(code, 0, stderr);
      });
      times[name] = rounded(ms / 1000);
    }
    return times;
  } finally {
    await site.close();
  }
}

export default async function measure() {
  /** @type {Record<string, unknown>} */
  const figures = {};
  for (const rows of SIZES) figures[`${rows} rows`] = await seconds(rows);
  return figures;
}

// Writing `public/`. It keeps a record of what it wrote, so that it can tell an operator's edit from its own old work.
import { existsSync, mkdirSync, readFileSync, readdirSync, renameSync, rmSync, rmdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { digest, writeIfChanged } from "../build/files.mjs";
import { say } from "../process.mjs";
import { filesIn } from "./own-files.mjs";

const RECORD = ".written";
const SET_ASIDE = "build/set-aside";

/** @type {(root: string, files: Map<string, string | Uint8Array>) => void} */
export function writePublic(root, files) {
  const inPublic = (/** @type {string} */ path) => join(root, "public", path);
  /** @type {Record<string, string | undefined>} */
  const written = existsSync(inPublic(RECORD)) ? JSON.parse(readFileSync(inPublic(RECORD), "utf8")) : {};
  files.set(".assetsignore", `/${RECORD}\n`);
  const wanted = Object.fromEntries([...files].map(([path, content]) => [path, digest([content])]));

  const aside = join(SET_ASIDE, new Date().toISOString().replace(/\D/g, ""));
  const edited = [];
  for (const path of filesIn(inPublic("")).filter((path) => path !== RECORD)) {
    const content = readFileSync(inPublic(path));
    const found = digest([content]);
    // With no record, a page that names a build's scripts is that build's too.
    const isBuilt = /^(assets|previews)\//.test(path) || (path.endsWith(".html") && content.includes('src="/assets/'));
    if (found === wanted[path] || !(path in wanted || path in written || isBuilt)) continue;
    if (found !== written[path] && !path.startsWith("assets/")) {
      edited.push(path);
      mkdirSync(dirname(join(root, aside, path)), { recursive: true });
      renameSync(inPublic(path), join(root, aside, path));
    } else if (!(path in wanted)) rmSync(inPublic(path));
  }
  if (edited.length > 0) {
    say(`The build writes public/. These were not as it left them, and are now in ${aside}/: ${edited.join(", ")}.`);
    say("Your own logo, styles, wording and files go in site/. See docs/site.md.");
  }
  for (const [path, content] of files) writeIfChanged(inPublic(path), content);
  writeIfChanged(inPublic(RECORD), JSON.stringify(wanted));
  for (const version of readdirSync(inPublic("assets"), { withFileTypes: true }).filter((entry) =>
    entry.isDirectory(),
  )) {
    if (readdirSync(inPublic(`assets/${version.name}`)).length === 0) rmdirSync(inPublic(`assets/${version.name}`));
  }
}

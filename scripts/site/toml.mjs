import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "smol-toml";
import { SiteError } from "./error.mjs";

/** An operator's text file, without the mark that Notepad puts first. @type {(root: string, path: string) => string} */
export function readText(root, path) {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(join(root, path)));
  } catch (error) {
    throw new SiteError(`${path} cannot be read. Save it as UTF-8. (${error})`);
  }
}

/** A missing file is an empty table. @type {(root: string, path: string) => Record<string, any>} */
export function readToml(root, path) {
  const text = existsSync(join(root, path)) ? readText(root, path) : "";
  try {
    return parse(text);
  } catch (error) {
    throw new SiteError(`${path}: ${error instanceof Error ? error.message : error}`);
  }
}

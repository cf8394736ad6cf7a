// The site's wording: English, under its language's file, under the operator's own.
import { createRequire } from "node:module";
import { parse } from "@messageformat/parser";
import { ROOT } from "../toolchain.mjs";
import { SiteError } from "./error.mjs";
import { readToml } from "./toml.mjs";

// The package is CommonJS, and its types describe it as if it were not.
const require = createRequire(import.meta.url);
/** @type {typeof import("@messageformat/core").default} */
const MessageFormat = require("@messageformat/core");
/** @type {(format: InstanceType<typeof MessageFormat>, messages: object) => string} */
const compileModule = require("@messageformat/core/compile-module.js");

const OWN_FILE = "site/wording.toml";
/** The values that any line may use. */
const NAMES = ["name", "title", "zone", "utc"];

/** @typedef {{language: string, own: Record<string, string>, english: Record<string, string>}} Wording */

/** @type {(table: object, prefix?: string) => [string, unknown][]} */
const flatten = (table, prefix = "") =>
  Object.entries(table).flatMap(([key, value]) =>
    typeof value === "object" && !Array.isArray(value) ? flatten(value, `${prefix}${key}.`) : [[prefix + key, value]],
  );

/** @type {(tokens: any[]) => string[]} */
const placeholders = (tokens) =>
  tokens.flatMap(({ arg, cases = [] }) => [
    ...(arg ? [arg] : []),
    ...cases.flatMap((/** @type {any} */ one) => placeholders(one.tokens)),
  ]);

/** What is wrong with a line, if anything. @type {(format: InstanceType<typeof MessageFormat>, text: unknown, english?: string) => string | undefined} */
function fault(format, text, english) {
  if (english === undefined) return "there is no such line in locales/en.toml";
  if (typeof text !== "string") return "it should be text, in quotes";
  try {
    format.compile(text);
  } catch (error) {
    return error instanceof Error ? error.message : `${error}`;
  }
  const known = [...new Set([...placeholders(parse(english)), ...NAMES])];
  const unknown = placeholders(parse(text)).find((name) => !known.includes(name));
  return unknown && `{${unknown}} is not one of its placeholders, which are ${known.join(", ")}`;
}

/** @param {string} language */
function formatOf(language) {
  if (MessageFormat.supportedLocalesOf(language).length > 0) return new MessageFormat(language);
  throw new SiteError(`site/site.toml, language: the plurals of "${language}" are not known.`);
}

/** `own` has the lines that are in the site's language, and `english` the rest. @type {(root: string, language: string) => Wording} */
export function readWording(root, language) {
  const english = /** @type {Record<string, string>} */ (
    Object.fromEntries(flatten(readToml(ROOT, "locales/en.toml")))
  );
  const [format, base] = [formatOf(language), language.split("-")[0]];
  /** @type {Record<string, string>} */
  const own = base === "en" ? { ...english } : {};
  const files = [...(base === "en" ? [] : [[ROOT, `locales/${base}.toml`]]), [root, OWN_FILE]];
  for (const [folder, path] of files) {
    const lines = flatten(readToml(folder, path));
    const faults = lines.flatMap(([key, text]) => {
      const cause = fault(format, text, english[key]);
      return cause ? `${path}, ${key}: ${cause}` : [];
    });
    if (faults.length > 0) throw new SiteError(faults.join("\n"));
    Object.assign(own, Object.fromEntries(lines));
  }
  return { language, own, english: Object.fromEntries(Object.entries(english).filter(([key]) => !(key in own))) };
}

/** A module whose default export has a function for each line that is wanted. @type {(wording: Wording, isWanted: (key: string) => boolean) => string} */
export function compileLines({ language, own, english }, isWanted) {
  const wanted = (/** @type {Record<string, string>} */ lines) =>
    Object.entries(lines).filter(([key]) => isWanted(key));
  // A table under a language's name is compiled with that language's plurals.
  const fallback = wanted(english).length > 0 ? { en: Object.fromEntries(wanted(english)) } : {};
  const format = new MessageFormat("en" in fallback ? [language, "en"] : language, {
    localeCodeFromKey: (key) => (key === "en" ? key : null),
  });
  return compileModule(format, { ...fallback, ...Object.fromEntries(wanted(own)) });
}

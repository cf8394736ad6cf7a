// From `site/` to `public/`, the Worker's `site.js` and `wrangler.json`. It needs no Rust.

import { join } from "node:path";
import { digest, writeIfChanged } from "../build/files.mjs";
import { say } from "../process.mjs";
import { buildAsset, bundleWithWording, script } from "./bundle.mjs";
import { SiteError } from "./error.mjs";
import { ownPages, ownPublicFiles, ownStyle, strayFiles } from "./own-files.mjs";
import { headerLogo, icons, preview, readLogo } from "./pictures.mjs";
import { writePublic } from "./public.mjs";
import { renderer } from "./renderer.mjs";
import { describeSite } from "./settings.mjs";
import { themeOf } from "./theme.mjs";
import { readWording } from "./wording.mjs";

/**
 * @import {Given} from "./bundle.mjs"
 * @import {Settings} from "./settings.mjs"
 * @typedef {typeof import("#web/common/words.js")} Words
 * @typedef {{files: [string, string][], games: {id: string, icon: string}[]}} Rendered
 */

const WORDS = 'export * from "#web/common/words.js";';

/** @param {string} code @param {Given} given */
export const loadWithWording = async (code, given) =>
  import(`data:text/javascript;base64,${Buffer.from(await bundleWithWording(code, given)).toString("base64")}`);

/** What every script is given. @type {(root: string, site: {settings: Settings, shifts: number[][], notation?: object | null, hasDecimalComma?: boolean}) => Promise<Given>} */
export async function givenTo(root, { settings, shifts, notation = null, hasDecimalComma = false }) {
  const { language, time_zone: timeZone, games } = settings;
  const wording = readWording(root, language);
  const dateLanguage = language === "en" ? "en-GB" : language;
  const shiftSteps = shifts.map(([day, minutes], index) => [day - (shifts[index - 1]?.[0] ?? 0), minutes]);
  const habits = { currency: settings.currency, notation, hasDecimalComma };
  const facts = {
    habits,
    language,
    dateLanguage,
    shiftSteps,
    names: {},
    ...JSON.parse((await renderer()).browserFacts()),
  };
  /** @type {Words} */
  const { say } = await loadWithWording(WORDS, { wording, facts });
  const title = settings.title ?? say("price.title");
  const name = settings.name ?? (games.includes("price") ? title : say(`${games[0]}.name`));
  const parts = new Intl.DateTimeFormat(language, { timeZone, timeZoneName: "longGeneric" }).formatToParts();
  const zone = timeZone === "UTC" ? "UTC" : parts.find(({ type }) => type === "timeZoneName")?.value;
  return { wording, facts: { ...facts, names: { name, title, zone, utc: timeZone === "UTC" ? "UTC" : "" } } };
}

/** @type {(site: object, words: Words) => Promise<Rendered>} */
async function render(site, words) {
  const { configure, prerender } = await renderer();
  configure(JSON.stringify(site), words);
  try {
    return JSON.parse(prerender());
  } catch (error) {
    throw new SiteError(error instanceof Error ? error.message : `${error}`);
  }
}

/** The operator's file may stand in for a picture, and for nothing else. @type {(files: Map<string, string | Uint8Array>, root: string) => void} */
function addOwnFiles(files, root) {
  for (const [path, content] of ownPublicFiles(root)) {
    const name = path.replace(/\.html\.html$/, ".html");
    if ((files.has(name) && !/^(icons|previews)\//.test(name)) || name.startsWith("assets/")) {
      throw new SiteError(`site/public/${name}: the site already has a file of that name.`);
    }
    files.set(path, content);
  }
}

/** @type {(root: string, given: Given) => void} */
function warn(root, { wording: { language, english } }) {
  const [missing, stray] = [Object.keys(english), strayFiles(root)];
  if (missing.length > 0)
    say(`These ${missing.length} lines have no ${language} wording, and stay in English:\n  ${missing.join(" ")}`);
  if (stray.length > 0) say(`Nothing reads these files in site/, which docs/site.md describes: ${stray.join(", ")}.`);
}

/** Builds the site whose `site/` is in `root`, and gives its jobs' crons by name. @param {string} root */
export async function buildSite(root) {
  const { shifts, crons, ...described } = await describeSite(root);
  const { settings } = described;
  const [given, theme, style] = [
    await givenTo(root, { ...described, shifts }),
    themeOf(settings.colours),
    ownStyle(root),
  ];
  /** @type {Words} */
  const words = await loadWithWording(WORDS, given);
  const logo = await readLogo(root, theme);
  const header = logo && (await headerLogo(logo));
  const looks = {
    themeColour: theme.brand,
    backgroundColour: theme.ground,
    logo: header?.size,
    hasStyle: style !== null,
  };
  const site = { ...described, ...looks, pages: ownPages(root), assets: "draft" };

  // The pages name their assets, and the assets' hash is then in every such name.
  /** @type {Record<string, string | Uint8Array | null | undefined>} */
  const own = { "site.css": style, "logo.png": header?.image };
  const named = new Set(
    (await render(site, words)).files.flatMap(([, text]) => text.match(/(?<="\/assets\/draft\/)[\w.-]+(?=")/g) ?? []),
  );
  const built = await Promise.all(
    [...named].filter((name) => !(name in own)).map((name) => buildAsset(name, given, theme.css)),
  );
  const assets = new Map(built.flat());
  for (const [name, content] of Object.entries(own)) if (named.has(name)) assets.set(name, content ?? "");
  site.assets = digest([...assets].flat()).slice(0, 10);

  const { files: pages, games } = await render(site, words);
  /** @type {Map<string, string | Uint8Array>} */
  const files = new Map([...pages, ["sw.js", await script("web/sw.js", given)]]);
  for (const [name, content] of assets) files.set(`assets/${site.assets}/${name}`, content);
  for (const [name, content] of await icons(logo, games[0].icon, theme)) files.set(`icons/${name}`, content);
  for (const { id, icon } of games) {
    const card = { icon, name: words.say(`${id}.name`), pitch: words.say(`${id}.pitch`) };
    files.set(`previews/${id}.png`, await preview(card, settings.name, logo, theme));
  }
  addOwnFiles(files, root);
  warn(root, given);

  writePublic(root, files);
  const json = JSON.stringify({ ...site, pages: site.pages.map(({ path, title }) => ({ path, title })) });
  writeIfChanged(
    join(root, "build/worker/site.js"),
    await bundleWithWording(`${WORDS} export const json = ${JSON.stringify(json)};`, given),
  );

  return crons;
}

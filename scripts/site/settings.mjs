// `site/site.toml`, checked, and the two files that follow from it: `build/site.json` and `wrangler.json`.
import { join } from "node:path";
import { digest, writeIfChanged } from "../build/files.mjs";
import { calendarOf, isZone, shiftsOf } from "./calendar.mjs";
import { SiteError } from "./error.mjs";
import { renderer } from "./renderer.mjs";
import { readToml } from "./toml.mjs";

export const SETTINGS_FILE = "site/site.toml";

/** Where each setting of `wrangler.toml` now belongs. @type {Record<string, string | undefined>} */
const MOVED = {
  GAME_TITLE: "title",
  SITE_URL: "url",
  FIRST_PUZZLE_DATE: "first_puzzle_date",
  DEVIL_ROWS_PER_DAY: "rows_per_day under [devil]",
};

/**
 * `crates/protocol/src/settings.rs` has them all.
 * @typedef {object} Settings
 * @property {string | null} name
 * @property {string | null} title
 * @property {string} url
 * @property {string[]} games
 * @property {string} language
 * @property {string} time_zone
 * @property {string | null} currency
 * @property {{brand: string | null, accent: string | null}} colours
 * @property {{worker: string, database: string, bucket: string}} cloudflare
 */

/** @param {object} table @returns {Promise<Settings>} */
async function checked(table) {
  const { checkSettings } = await renderer();
  try {
    return JSON.parse(checkSettings(JSON.stringify(table)));
  } catch (cause) {
    throw typeof cause === "string" ? new SiteError(`${SETTINGS_FILE}, ${cause}.`) : cause;
  }
}

/** @param {string} tag */
function knownLanguage(tag) {
  try {
    return Intl.NumberFormat.supportedLocalesOf(tag).at(0);
  } catch {
    return undefined;
  }
}

/** Plain English is written both ways, so it settles nothing about a list. @param {string} language */
function habitsOf(language) {
  const hasDecimalComma = new Intl.NumberFormat(language).format(0.5).includes(",");
  const order = new Intl.DateTimeFormat(language).formatToParts(0).map(({ type }) => type);
  const dayFirst = order[0] === "year" ? null : order.indexOf("day") < order.indexOf("month");
  return { hasDecimalComma, notation: language === "en" ? null : { hasDecimalComma, dayFirst } };
}

/** Reads the settings, and leaves them where the command and wrangler look. @param {string} root */
export async function describeSite(root) {
  const settings = await checked(readToml(root, SETTINGS_FILE));
  /** @param {string} cause @returns {never} */
  const refuse = (cause) => {
    throw new SiteError(`${SETTINGS_FILE}, ${cause}.`);
  };
  const { language, time_zone: zone } = settings;
  settings.language = knownLanguage(language) ?? refuse(`language: "${language}" should be a tag like de or pt-BR`);
  if (!isZone(zone)) refuse(`time_zone: "${zone}" should be a name like Europe/Berlin`);
  const shifts = shiftsOf(zone);
  const site = { settings, calendar: calendarOf(shifts), ...habitsOf(settings.language) };
  await checkWranglerFile(root);
  /** @type {Record<string, string>} */
  const crons = JSON.parse((await renderer()).crons(JSON.stringify(site)));
  writeIfChanged(join(root, "build/site.json"), JSON.stringify(site));
  writeWranglerFile(root, settings, Object.values(crons));
  return { ...site, shifts, crons };
}

/** `wrangler.toml` comes with each release, so it must hold nothing of the operator's. @param {string} root */
async function checkWranglerFile(root) {
  const { vars = {}, name, d1_databases, r2_buckets } = readToml(root, "wrangler.toml");
  const names = { worker: name, database: d1_databases?.[0]?.database_name, bucket: r2_buckets?.[0]?.bucket_name };
  const defaults = Object.entries((await checked({})).cloudflare);
  const renamed = Object.entries(names).filter(([, own], index) => own && own !== defaults[index][1]);
  const faults = [
    ...Object.keys(vars).map(
      (key) => `${key} ${MOVED[key] ? `belongs there as ${MOVED[key]}` : "is no setting at all"}`,
    ),
    ...renamed.map(([key, own]) => `"${own}" belongs there as ${key} under [cloudflare]`),
  ];
  if (faults.length === 0) return;
  throw new SiteError(`Settings live in ${SETTINGS_FILE}. Take these out of wrangler.toml:\n  ${faults.join("\n  ")}`);
}

/**
 * wrangler prefers this file to `wrangler.toml`, so every one of its commands gets the operator's names.
 * @type {(root: string, settings: Settings, crons: string[]) => void}
 */
function writeWranglerFile(root, { cloudflare: { worker, database, bucket } }, crons) {
  const config = readToml(root, "wrangler.toml");
  // Two sites in one account must not share their rate limit.
  if (worker !== config.name) config.ratelimits[0].namespace_id = `${parseInt(digest([worker]).slice(0, 7), 16)}`;
  config.d1_databases[0].database_name = database;
  config.r2_buckets[0].bucket_name = bucket;
  writeIfChanged(
    join(root, "wrangler.json"),
    JSON.stringify({ ...config, name: worker, triggers: { crons } }, null, 2),
  );
}

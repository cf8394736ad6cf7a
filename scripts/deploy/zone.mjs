// Changing a live site's time zone, which must not skip a day, repeat one or reveal one early.
import { calendarOf, shiftsOf } from "../site/calendar.mjs";
import { renderer } from "../site/renderer.mjs";
import { DeployError } from "./wrangler.mjs";

/** @import {Wrangler} from "./wrangler.mjs" */

const MINUTE_MS = 60_000;
/** Long enough for a deploy to reach every data centre. */
const DEPLOY_MINUTES = 20;

/** @type {(wrangler: Wrangler, sql: string) => Promise<{results: any[]}[]>} */
const query = (wrangler, sql) => wrangler.ask(["d1", "execute", "DB", "--remote", "--json", "--command", sql]);

/**
 * Refuses a new zone until it and the deployed one agree on which days are live, and says whether it is new.
 * @type {(wrangler: Wrangler, zone: string, now: number) => Promise<boolean>}
 */
export async function checkZone(wrangler, zone, now) {
  const [{ results }] = await query(wrangler, "SELECT time_zone FROM site");
  const deployed = results[0].time_zone;
  if (!deployed || deployed === zone) return !deployed;

  const { calendarsAgree } = await renderer();
  const [old, wanted] = [deployed, zone].map((name) => JSON.stringify(calendarOf(shiftsOf(name))));
  let [start, minute] = [0, 0];
  for (; minute < start + DEPLOY_MINUTES && minute < 2 * 24 * 60; minute += 1) {
    if (!calendarsAgree(old, wanted, now + minute * MINUTE_MS)) start = minute + 1;
  }
  if (start === 0) return true;
  const when = new Date(now + start * MINUTE_MS).toISOString().slice(0, 16).replace("T", " ");
  const advice =
    minute >= start + DEPLOY_MINUTES
      ? `Deploy again at ${when} UTC.`
      : 'They never agree, so deploy with time_zone = "UTC" first.';
  throw new DeployError(
    `The site runs on ${deployed}, and ${zone} is not on the same day just now. ${advice}\nNothing was deployed.`,
  );
}

/** A zone's name holds no quote. @type {(wrangler: Wrangler, zone: string) => Promise<unknown>} */
export const recordZone = (wrangler, zone) => query(wrangler, `UPDATE site SET time_zone = '${zone}'`);

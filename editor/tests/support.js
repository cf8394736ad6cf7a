// An editor at `/admin`, with no terminal.
import sharp from "sharp";
import { openSite, succeeds } from "#tests/operator/support.js";
import { stock } from "#tests/support/bank.js";
import { newDevice, openTab, press } from "#tests/support/browser.js";

/** Five past days, today and five to come. */
export const stockedSite = async (t, options) => stock(await openSite(t, options));

export const linkFor = async (site, name = "Editor one") =>
  (await succeeds(site.rollover("editors", "add", name))).trim();

export async function signIn(t, site, name, options) {
  const page = await openTab(await newDevice(t, site, options), await linkFor(site, name));
  await press(page, "Sign in here");
  await page.locator(".day").first().waitFor();
  return page;
}

/** The headers of a browser that has used a new link. */
export async function sessionHeaders(site, name) {
  const link = new URL(await linkFor(site, name)).hash.slice(1);
  const { headers } = await site.post("/api/admin/sign-in", { link }, { origin: site.url });
  return { cookie: headers.get("set-cookie").split(";")[0], origin: site.url };
}

export const card = (page, date) => page.locator(`.weeks [data-date="${date}"]`);
export const openDay = (page, date) => card(page, date).locator(".open").click();
export const goTo = (page, name) => page.getByRole("link", { name, exact: true }).click();
export const toasted = (page, text) => page.locator("#toast").getByText(text).waitFor();
export const answer = (page, name) => page.locator("#question").getByRole("button", { name, exact: true }).click();
export const inForm = (page, name) => page.locator("#item").getByRole("button", { name, exact: true }).click();

export async function fillIn(page, fields) {
  for (const [name, value] of Object.entries(fields)) await page.locator(`#item [name=${name}]`).fill(value);
}

export const textFile = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

/** As a phone saves it: large, on its side, and with a note of where it was taken. */
export async function phonePhoto(name, background = "#a33") {
  const picture = sharp({ create: { width: 2400, height: 1200, channels: 3, background } });
  const buffer = await picture
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD0: { Copyright: "at home" } })
    .jpeg()
    .toBuffer();
  return { name, mimeType: "image/jpeg", buffer };
}

export const puzzleOn = async (site, date) =>
  (await site.admin("GET", "puzzles")).body.puzzles.find((puzzle) => puzzle.date === date && !puzzle.withdrawn);

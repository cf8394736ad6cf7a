// Playing the price game in a page.

export const shelved = (page) => page.locator("#number").filter({ hasText: /\d/ }).waitFor();

export async function type(page, typed) {
  await shelved(page);
  await page.getByLabel("Your guess").fill(typed);
  await page.keyboard.press("Enter");
}

export const printed = (page, count) =>
  page
    .locator("#lines li")
    .nth(count - 1)
    .waitFor();

/** Makes guesses that the server will take, and waits for each line. */
export async function guess(page, ...amounts) {
  for (const amount of amounts) {
    await shelved(page);
    const before = await page.locator("#lines li").count();
    await type(page, amount);
    await printed(page, before + 1);
  }
}

export const lines = async (page) =>
  (await page.locator("#lines li").allTextContents()).map((text) => text.replace(/\s+/g, " ").trim());

/** The statistics dialog's tiles, by name. */
export async function figures(page) {
  await page.getByRole("button", { name: "Statistics" }).click();
  const pairs = await page
    .locator("#figures dl div")
    .evaluateAll((tiles) => tiles.map((tile) => [...tile.children].map((part) => part.textContent)));
  await page.keyboard.press("Escape");
  return Object.fromEntries(pairs);
}

export const storeGames = (page, games) =>
  page.evaluate((history) => localStorage.setItem("rollover.history", history), JSON.stringify({ version: 1, games }));

/** Moves the Worker's clock and a device's together. The device needs a `deviceTime`. */
export async function travel(site, context, instant, deviceError = 0) {
  await site.setNow(instant);
  await context.clock.setSystemTime(Date.parse(instant) + deviceError);
}

// A new site for each test of the file that imports this. A closed page's last request may still be on its way when
// the next test begins, so no reset of a shared site would be safe from it.
import { after, beforeEach } from "node:test";
import { startSite } from "./site.js";

export let site;

beforeEach(async () => {
  await site?.close();
  site = await startSite();
});
after(() => site?.close());

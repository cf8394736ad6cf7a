// The operator's folder: what it can change, and what stops the build.
import { wcagContrast } from "culori";
import assert from "node:assert/strict";
import { appendFileSync, existsSync, globSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { inRoot } from "../../scripts/build/files.mjs";
import { buildSite } from "../../scripts/site/index.mjs";
import { describeSite } from "../../scripts/site/settings.mjs";
import { palettes } from "../../scripts/site/theme.mjs";
import { fails, openSite, serve, succeeds } from "../operator/support.js";
import { stock } from "../support/bank.js";
import { assertAccessible, newDevice, openTab, sees, visit } from "../support/browser.js";
import { writeProject } from "../support/built-site.js";
import { guess } from "../support/price-page.js";
import { CRONS, TODAY } from "../support/site.js";
import { seeded } from "../support/tokens.js";

function project(t, choices = {}) {
  const root = mkdtempSync(join(tmpdir(), "rollover-"));
  t.after(() => rmSync(root, { recursive: true }));
  writeProject(root, choices);
  return root;
}

test("an unknown key or a bad value stops the build, and is named", async (t) => {
  for (const [toml, complaint] of [
    ['nmae = "Shop"', /nmae: there is no such setting.*name/],
    ['games = ["price", "chess"]', /games: "chess" is not one of/],
    ["games = []", /at least one/],
    ['language = "German!"', /language: /],
    ['time_zone = "Berlin"', /time_zone: "Berlin" should be a name like/],
    ['currency = "euro"', /currency: /],
    ['embed = ["https://a.example; script-src *"]', /embed: /],
    ['colours = { brand = "purple" }', /colours: "purple" should be a colour like/],
    ['links = [{ text = "x", url = "javascript:alert(1)" }]', /links: /],
    ['[devil]\nrows_per_day = "lots"', /devil: /],
    ['name = "Shop', /site.toml: .*\n/],
  ]) {
    await assert.rejects(describeSite(project(t, { files: { "site.toml": toml } })), complaint, toml);
  }
  await assert.rejects(buildSite(project(t, { files: { "pages/archive.md": "# Mine" } })), /already uses \/archive/);
});

test("a setting that is still in wrangler.toml stops the build, and is told where it belongs", async (t) => {
  const root = project(t);
  const old = readFileSync(join(root, "wrangler.toml"), "utf8").replace(
    'bucket_name = "rollover-photos"',
    'bucket_name = "mine"',
  );
  writeFileSync(join(root, "wrangler.toml"), `${old}\n[vars]\nGAME_TITLE = "Shelf Life"\n`);
  await assert.rejects(
    describeSite(root),
    /GAME_TITLE belongs there as title\n.*"mine" belongs there as bucket under \[cloudflare\]/,
  );
});

test("the example builds as it is, and with every setting turned on", async (t) => {
  const example = readFileSync(inRoot("site.example/site.toml"), "utf8");
  const files = Object.fromEntries(
    globSync("**/*.*", { cwd: inRoot("site.example") }).map((path) => [
      path,
      readFileSync(inRoot("site.example", path)),
    ]),
  );
  await buildSite(project(t, { files }));
  const { settings } = await describeSite(project(t, { files: { "site.toml": example.replace(/^#(?=\S)/gm, "") } }));
  assert.deepEqual([settings.time_zone, settings.cloudflare.worker], ["Europe/Berlin", "fern-and-flint"]);
});

test("a build sets aside a file that was edited in public/, and clears away its own old ones", async (t) => {
  const root = project(t);
  await buildSite(root);
  appendFileSync(join(root, "public/index.html"), "<!-- mine -->");
  writeFileSync(join(root, "public/ads.txt"), "mine");
  writeProject(root, { settings: { games: ["price"] } });
  await buildSite(root);
  const [kept] = globSync("build/set-aside/*/index.html", { cwd: root });
  assert.match(readFileSync(join(root, kept), "utf8"), /<!-- mine -->/);
  assert.deepEqual(
    [existsSync(join(root, "public/ads.txt")), globSync("public/assets/*", { cwd: root }).length],
    [true, 1],
  );
  assert.deepEqual(globSync("public/**/{sudoku,devil,shot,dial-in}*", { cwd: root }), []);
});

test("a game that is off leaves no trace, and its data stays", async (t) => {
  const site = await stock(await openSite(t));
  await site.redeploy({ games: ["sudoku"] });
  assert.equal((await site.fetch("/", { redirect: "manual" })).headers.get("location"), "/sudoku");
  for (const path of [
    "/api/daily",
    "/answers",
    "/feed.xml",
    "/unlimited",
    "/devil",
    "/api/dial-in",
    "/admin",
    "/previews/price.png",
  ]) {
    assert.equal((await site.fetch(path)).status, 404, path);
  }
  assert.equal((await site.post("/api/daily/start")).status, 404);
  for (const path of ["/sudoku", "/sitemap.xml", "/manifest.webmanifest", "/robots.txt"]) {
    assert.doesNotMatch((await site.fetch(path)).text, /Price Check|answers|Devil|Dial-In|\/shot|class="games"/, path);
  }
  assert.deepEqual(JSON.parse(readFileSync(join(site.built, "wrangler.json"), "utf8")).triggers.crons, [CRONS.catchUp]);
  await site.cron(CRONS.catchUp);
  assert.equal((await site.fetch("/api/health")).status, 200);
  assert.doesNotMatch(await succeeds(site.rollover("status")), /bank|puzzle/i);
  await fails(site.rollover("bank", "list"), /The price game is off/);
  await site.redeploy({});
  assert.equal((await site.play(["6"])).status, "won");
});

test("the operator's text stays text, and their logo, pages, styles and files are served", async (t) => {
  const name = `<b>Fern</b> & "Flint's"`;
  const settings = {
    name,
    title: "{Guess} <i>it",
    games: ["price"],
    colours: { brand: "#f3d9ff", accent: "#222" },
    links: [{ text: "<Shop>", url: 'https://shop.example/"x' }],
  };
  const files = {
    "logo.svg":
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><script>alert(1)</script><rect width="2" height="1" fill="#c00"/></svg>',
    "pages/about.md": "\ufeff# About <u>us</u>\r\n\r\n<script>alert(1)</script> [x](javascript:alert(1))",
    "style.css": "h1 { text-decoration: underline }",
    "public/ads.txt": "ours",
    "public/google1.html": "verified",
  };
  const site = await stock(await openSite(t, { settings, files }));
  await site.cron(CRONS.catchUp);
  const page = await visit(t, site, "/");
  await guess(page, "6");
  assert.deepEqual(
    [await page.textContent("h1"), await page.textContent("footer b"), await page.getAttribute(".logo img", "alt")],
    [settings.title, name, name],
  );
  assert.equal(
    await page.locator("h1").evaluate((heading) => getComputedStyle(heading).textDecorationLine),
    "underline",
  );
  assert.equal(await page.locator("#more").isVisible(), false);
  await assertAccessible(page, "the game");
  await page.getByRole("link", { name: "About <u>us</u>" }).click();
  await sees(page, "<script>alert(1)</script> [x](javascript:alert(1))");
  await assertAccessible(page, "their page");
  assert.equal(JSON.parse((await site.fetch("/manifest.webmanifest")).text).name, name);
  const author = (xml) =>
    new DOMParser().parseFromString(xml, "application/xml").querySelector("author name").textContent;
  assert.equal(await page.evaluate(author, (await site.fetch("/feed.xml")).text), name);
  for (const [path, text] of [
    ["/ads.txt", "ours"],
    ["/google1.html", "verified"],
  ])
    assert.equal((await site.fetch(path, { redirect: "manual" })).text, text);
});

test("any two colours give themes whose text keeps its contrast", () => {
  const random = seeded(15);
  const any = () => `#${[0, 0, 0].map(() => random(256).toString(16).padStart(2, "0")).join("")}`;
  for (const brand of ["#000", "#fff", "#777", "#ff0", ...Array.from({ length: 200 }, any)]) {
    const accent = any();
    const { light, dark } = palettes({ brand, accent });
    for (const theme of [
      { ...light, ink: "#211d17" },
      { ...light, ...dark, ink: "#f2ecdf" },
    ]) {
      const onPaper = ["ink", "quiet", "accent"].flatMap((text) =>
        ["ground", "surface", "tint"].map((under) => [text, under]),
      );
      for (const [text, under] of [
        ...onPaper,
        ["on-counter", "counter"],
        ["tag-on-counter", "counter"],
        ["on-tag", "tag"],
        ["dim-glow", "deep"],
      ]) {
        assert.ok(wcagContrast(theme[text], theme[under]) >= 4.5, `${brand} ${accent}: ${text} on ${under}`);
      }
    }
  }
});

test("a listed origin may frame a game, which keeps its history and can be shared, and no other may", async (t) => {
  const shopPage = (_, response) =>
    response
      .setHeader("content-type", "text/html")
      .end(`<iframe src="${site.url}" allow="web-share; clipboard-write" width="340" height="700"></iframe>`);
  const [shop, stranger] = (await Promise.all([serve(t, shopPage), serve(t, shopPage)])).map(({ url }) => url);
  const site = await stock(await openSite(t, { settings: { embed: [shop] } }));

  const context = await newDevice(t, site, { permissions: ["clipboard-read", "clipboard-write"] });
  const page = await openTab(context, shop);
  const game = page.frameLocator("iframe");
  for (const amount of ["4", "6"]) {
    await game.locator("#number").filter({ hasText: /\d/ }).waitFor();
    await game.getByLabel("Your guess").fill(amount);
    await game.getByLabel("Your guess").press("Enter");
    await game.locator("#lines").getByText(`$${amount}.00`).waitFor();
    await page.reload();
  }
  await game.getByRole("button", { name: "Copy" }).first().click();
  await game.getByText(/Copied/).waitFor();
  assert.match(
    await page.evaluate(() => navigator.clipboard.readText()),
    new RegExp(`#1122.*${TODAY}[^]*2/6[^]*${site.url}`),
  );

  const other = await (await context.browser().newContext()).newPage();
  t.after(() => other.context().close());
  await other.goto(stranger);
  assert.match(await other.frames()[1].evaluate(() => location.href), /^chrome-error:/);
});

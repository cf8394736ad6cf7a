import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";
import { parse } from "@messageformat/parser";
import { stringify } from "smol-toml";
import { find, inRoot } from "../../scripts/build/files.mjs";
import { readWording } from "../../scripts/site/wording.mjs";
import { importing, openSite, succeeds, write } from "../operator/support.js";
import { item, load } from "../support/bank.js";
import { newDevice, openTab, sees, visit, weigh } from "../support/browser.js";
import { printed, shelved } from "../support/price-page.js";
import { CRONS, TODAY, refusal } from "../support/site.js";

const LANGUAGES = find("locales/*.toml").map((path) => basename(path, ".toml"));
const BUDGETS = { "/": 25_000, "/dial-in?practice": 60_000, "/shot": 60_000, "/sudoku": 90_000, "/devil": 80_000 };
/** A folder with no `site/`. */
const BARE = inRoot("locales");
const { own: ENGLISH } = readWording(BARE, "en");

async function guessIn(page, typed, line = 1) {
  await shelved(page);
  await page.locator("#amount").fill(typed);
  await page.keyboard.press("Enter");
  await printed(page, line);
}

test("each language has every line", () => {
  assert.deepEqual(LANGUAGES, ["de", "en", "es", "fr", "ja", "pt"]);
  for (const language of LANGUAGES) assert.deepEqual(readWording(BARE, language).english, {}, language);
});

test("every line that the code names exists", () => {
  const code = find("{web,src,editor,crates,games}/**/*.{js,rs,html,xml}")
    .map((path) => readFileSync(inRoot(path), "utf8"))
    .join();
  const named = [...code.matchAll(/(?:\bsay|(?<!\.)\bline|\.t|\.rich)\("([\w.-]+\.[\w.-]+)"/g)].map(([, key]) => key);
  assert.ok(named.length > 300);
  assert.deepEqual(
    named.filter((key) => !(key in ENGLISH)),
    [],
  );
});

test("an operator's line replaces ours, a missing one falls back, and a broken one stops the build", async (t) => {
  const site = await openSite(t);
  const withLines = (toml, language) => (write(site, "site/wording.toml", toml), readWording(site.root, language));
  assert.equal(withLines('price.guess = "Los"', "de-AT").own["price.guess"], "Los");
  const dutch = withLines('price.guess = "Raad"', "nl");
  assert.deepEqual([Object.keys(dutch.own), dutch.english["price.lost"]], [["price.guess"], "Out of guesses."]);
  for (const [toml, complaint] of [
    ['price.range = "{low"', /wording.toml, price.range: /],
    ['price.range = "{lwo}"', /\{lwo\} is not one of its placeholders/],
    ['price.gues = "Los"', /price.gues: there is no such line/],
  ]) {
    assert.throws(() => withLines(toml, "de"), complaint);
  }
});

for (const [language, currency, priceCents, typed, shown] of [
  [
    "de-DE",
    "EUR",
    129_900,
    { "1.200": "1.200,00 €", "4,99 €": "4,99 €", "1,2k": null, "1,5m": "1.500.000 €" },
    "Was kostet",
  ],
  ["ja-JP", "JPY", 12_800, { "1.5万": "￥15,000", "１６５００円": "￥16,500", "850k": "￥850,000" }],
  ["pt-BR", "BRL", 3290, { "R$ 12,90": "R$ 12,90" }],
  ["es", "EUR", 3290, { "12,90": "12,90 €" }],
  ["fr", "KWD", 32_900, { "12,905": "12,905 KWD" }],
]) {
  test(`${language}: guesses are read and shown as its players write them, and every page keeps its budget`, async (t) => {
    const site = await openSite(t, { settings: { language, currency, time_zone: "Europe/Berlin" } });
    await load(site, [item(0, { currency, priceCents })]);
    const page = await visit(t, site, "/");
    if (shown) await sees(page, shown);
    const taken = Object.entries(typed).filter(([, amount]) => amount);
    for (const [index, [text]] of taken.entries()) await guessIn(page, text, index + 1);
    const amounts = await page.locator("#lines li > :first-child").allTextContents();
    assert.deepEqual(
      amounts.map((amount) => amount.replace(/\s/g, " ")),
      taken.map(([, amount]) => amount),
    );
    const { token } = await site.play([]);
    const refused = await site.post("/api/daily/guess", { token, guess: "1.2.3" });
    assert.equal(refusal(refused), "400 INVALID_GUESS");
    assert.doesNotMatch(refused.body.error.message, /price/);
    for (const [path, budget] of Object.entries(BUDGETS)) {
      const { total } = await weigh(t, site, path);
      assert.ok(total <= budget, `${path} weighs ${total}`);
      t.diagnostic(`${path}: ${total} bytes`);
    }
  });
}

test("a list is read as the site's language writes it", async (t) => {
  const site = await openSite(t);
  for (const [settings, lines, expected] of [
    [
      { language: "de", currency: "EUR" },
      ["Artikel;Preis;Datum", "Brezel;1,- €;3. März 2027", "Sofa;1.299;04/03/2027"],
      /Brezel, €1.00, on 2027-03-03[^]*Sofa, €1,299.00, on 2027-03-04/,
    ],
    [
      { language: "de-CH", currency: "CHF" },
      ["Name;Preis", "Lampe;89.–", "Kissen;Fr. 49.90"],
      /CHF.89.00[^]*CHF.49.90/,
    ],
    [
      { language: "ja", currency: "JPY" },
      ["商品名,価格,日付", '炊飯器,"12,800円",2027年3月4日', "茶碗,¥380,"],
      /12,800, on 2027-03-04[^]*380/,
    ],
    [{ currency: "INR" }, ["name,price", 'Kurta,"Rs.1,299/-"'], /Currency: INR[^]*1,299.00/],
    [{}, ["name,price", 'Kurta,"Rs.1,299/-"'], /several currencies share.*--currency/],
    [{ currency: "EUR" }, ["name,price", "Bowl,¥380"], /several currencies share.*--currency/],
    [{}, ["name,price", 'Lake house,"$1,250,000"'], /\$1,250,000/],
  ]) {
    await site.build({ settings: { games: ["price"], ...settings } });
    write(site, "items.csv", lines.join("\n"));
    const { stdout, stderr } = await site.rollover("bank", "check", "items.csv");
    assert.match(stdout + stderr, expected);
  }
  await site.build({});
  await succeeds(importing(site, ["name,price (JPY)", "Gum,3"]));
  assert.deepEqual(
    (await site.play(["2", "4", "3"])).guesses.map(({ band }) => band),
    ["far", "far", "win"],
  );
});

/** A line with each word in Cyrillic letters and 40% longer, and its placeholders as they were. */
function madeUp(tokens) {
  const word = (text) =>
    [...text.padEnd(Math.round(1.4 * text.length), text)]
      .map((letter) => String.fromCharCode(0x430 + (letter.toLowerCase().charCodeAt(0) % 32)))
      .join("");
  const part = (token) => {
    if (token.type === "content") return token.value.replace(/[a-z]+/gi, word).replaceAll("'", "’");
    if (token.type === "octothorpe") return "#";
    if (!token.cases) return `{${[token.arg, token.key].filter(Boolean).join(", ")}}`;
    return `{${token.arg}, ${token.type}, ${token.cases.map(({ key, tokens }) => `${key} {${madeUp(tokens)}}`).join(" ")}}`;
  };
  return tokens.map(part).join("");
}

/** Runs in a page: its words in Latin letters, and the text that is cut off or sticks out. */
function faultsOnScreen() {
  const shown = [...document.querySelectorAll("body *")].filter((element) => element.checkVisibility());
  const ownText = (element) => [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
  const labels = [...document.querySelectorAll("*")].flatMap((element) =>
    ["aria-label", "placeholder", "alt"].map((name) => element.getAttribute(name)),
  );
  const words =
    [document.title, ...labels, ...shown.flatMap(ownText).map((node) => node.data)].join(" ").match(/[a-z]{3,}/gi) ??
    [];
  const isCut = (element) => {
    const box = element.getBoundingClientRect();
    return ownText(element).some((node) => {
      const range = new Range();
      range.selectNode(node);
      const { left, right, width } = range.getBoundingClientRect();
      return width > 0 && (left < Math.max(0, box.left) - 2 || right > Math.min(innerWidth, box.right) + 2);
    });
  };
  const cut = shown.filter((element) => !element.closest(".unseen, svg") && isCut(element));
  const sideways = [document.documentElement, ...document.querySelectorAll("dialog[open]")].filter(
    (box) => box.scrollWidth > box.clientWidth,
  );
  return [...new Set(words), ...[...cut, ...sideways].map((element) => `cut: ${element.outerHTML.slice(0, 90)}`)];
}

test("in a made-up language 40% longer, no English is left and nothing is cut off at 320 px", async (t) => {
  const lines = Object.fromEntries(Object.entries(ENGLISH).map(([key, text]) => [key, madeUp(parse(text))]));
  const site = await openSite(t, {
    settings: { language: "bg", currency: "EUR" },
    files: { "wording.toml": stringify(lines) },
  });
  const extras = { clues: ["Подсказка"], note: "Бележка", link: "https://12.34.56.78/" };
  await load(
    site,
    [-2, -1, 0].map((offset) =>
      item(offset, { name: `Гъби ${offset}`, package: null, currency: "EUR", priceCents: 599, extras }),
    ),
  );
  await site.cron(CRONS.catchUp);
  const context = await newDevice(t, site, { viewport: { width: 320, height: 640 }, reducedMotion: "reduce" });
  const plays = {
    "/": async (page) => (
      await guessIn(page, "5"),
      await guessIn(page, "6", 2),
      await page.locator("#crowd p").waitFor()
    ),
    "/dial-in": async (page) => (
      await page.locator("#guess .primary").click(),
      await page.waitForLoadState("networkidle")
    ),
    "/sudoku": (page) => page.locator("#hint").click(),
  };
  const faults = [];
  for (const path of [
    "/",
    "/unlimited",
    "/archive",
    "/answers",
    "/answers/1121",
    "/dial-in",
    "/shot",
    "/sudoku",
    "/devil",
    "/nowhere",
  ]) {
    const page = await openTab(context, path);
    const look = async (state) =>
      faults.push(...(await page.evaluate(faultsOnScreen)).map((fault) => `${path} ${state}: ${fault}`));
    await page.waitForLoadState("networkidle");
    await look("new");
    await plays[path]?.(page).then(() => look("played"));
    for (const id of await page.locator("dialog").evaluateAll((dialogs) => dialogs.map((dialog) => dialog.id))) {
      await page.evaluate(
        (id) => (
          document.querySelector(`[data-opens=${id}]`)?.click(),
          document.getElementById(id).open || document.getElementById(id).showModal()
        ),
        id,
      );
      await look(id);
      await page.keyboard.press("Escape");
    }
    await page.close();
  }
  assert.deepEqual(
    faults.filter((fault) => !/: UTC$/.test(fault)),
    [],
  );
  const { share } = await site.play(["6"]);
  assert.doesNotMatch(share.replace(site.url, "").replace(`${TODAY} UTC`, ""), /[a-z]{3}/i);
});

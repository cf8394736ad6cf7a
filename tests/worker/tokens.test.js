// The token checklist, against the wasm that ships.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startStockedSite } from "../support/bank.js";
import { NOON, SIGNING_KEYS, day, refusal } from "../support/site.js";
import { claimsOf, encode, inParallel, seeded, sign, signText } from "../support/tokens.js";
import vectors from "../vectors/tokens.json" with { type: "json" };

const site = await startStockedSite();
after(() => site.close());
await site.sql("UPDATE puzzles SET bank_version = 'fixture-v1'");

const { token, claims } = vectors.chain[1];
const [, , payload, tag] = token.split(".");
const OTHER_KEYS = `k2:${encode(Buffer.alloc(32, 7))}`;
const resume = (text) => site.post("/api/daily/resume", { token: text });

/** Every fault gets the very same answer. */
async function assertRefused(tokens) {
  const { text } = await resume("");
  assert.equal(JSON.parse(text).error.code, "INVALID_TOKEN");
  await inParallel(tokens.length, 8, async (index) =>
    assert.equal((await resume(tokens[index])).text, text, tokens[index]),
  );
}

test("the published chain comes out byte for byte", async () => {
  for (const [index, guess] of ["4.00", "7.00", "6.00"].entries()) {
    const { body } = await site.post("/api/daily/guess", { token: vectors.chain[index].token, guess });
    assert.equal(body.token, vectors.chain[index + 1].token);
  }
  const fresh = (await site.play([])).token;
  assert.equal(fresh, sign({ ...vectors.chain[0].claims, sessionId: claimsOf(fresh).sessionId }));
  assert.notEqual(claimsOf(fresh).sessionId, claimsOf((await site.play([])).token).sessionId);
});

test("a token of the wrong shape is refused", () => {
  const parts = token.split(".");
  const spareBits = tag.slice(0, -1) + String.fromCharCode(tag.charCodeAt(42) + 1);
  assert.deepEqual(Buffer.from(spareBits, "base64url"), Buffer.from(tag, "base64url"));
  return assertRefused([
    ...[
      "c1",
      "...",
      parts.join(""),
      `${token}.`,
      `${token}.${tag}`,
      `.${token}`,
      ` ${token}`,
      `${token}\n`,
      `${token}=`,
    ],
    ...parts.flatMap((_, index) => [parts.toSpliced(index, 1).join("."), parts.with(index, "").join(".")]),
    parts.with(3, spareBits).join("."),
    ...[`${payload}=`, `${payload} `, `${payload}.x`, `*${payload}`, "", encode("{")].map((text) =>
      signText(`c1.k1.${text}`),
    ),
    sign({ ...claims, sessionId: "x".repeat(3000) }),
  ]);
});

test("an altered tag, key or version is refused", () => {
  const bytes = Buffer.from(tag, "base64url");
  const tags = [
    bytes.map((byte) => ~byte),
    Buffer.alloc(32),
    Buffer.alloc(32, 255),
    bytes.subarray(0, 16),
    Buffer.concat([bytes, bytes]),
  ];
  const paired = [
    [0, 31],
    [3, 4],
    [7, 8],
    [0, 16],
  ].map((places) => bytes.map((byte, index) => (places.includes(index) ? byte ^ 1 : byte)));
  return assertRefused([
    ...[...tags, ...paired].map((altered) => `c1.k1.${payload}.${encode(altered)}`),
    sign(claims, OTHER_KEYS),
    signText(`c1.k1.${payload}`, OTHER_KEYS),
    ...["c2.k1", "C1.k1", "none.k1", "c1.k9", "c1.K1"].map((head) => signText(`${head}.${payload}`)),
    `c1.k1.${vectors.chain[0].token.split(".")[2]}.${tag}`,
  ]);
});

test("every flipped bit, every cut and arbitrary text are refused", () => {
  const random = seeded(1);
  const flip = (index, bit) =>
    [...token].with(index, String.fromCharCode(token.charCodeAt(index) ^ (1 << bit))).join("");
  return assertRefused([
    ...[...token].flatMap((_, index) => [
      token.slice(0, index),
      ...[0, 1, 2, 3, 4, 5, 6, 7].map((bit) => flip(index, bit)),
    ]),
    ...Array.from(
      { length: 200 },
      () => `c1.k1.${String.fromCharCode(...Array.from({ length: random(80) }, () => random(300)))}`,
    ),
  ]);
});

test("signed claims that are missing, mistyped or meant for elsewhere are refused", async () => {
  const changes = [
    ...Object.keys(claims).flatMap((name) => [{ [name]: undefined }, { [name]: null }]),
    ...[
      { v: 2 },
      { aud: "price:unlimited" },
      { aud: "dial-in:daily" },
      { mode: "unlimited" },
      { rulesVersion: "classic-v2" },
    ],
    ...[
      { expiresAt: Date.parse(claims.expiresAt) },
      { expiresAt: "never" },
      { startedAt: "2026-10-15T12:01:00.001Z" },
      { extra: 1 },
    ],
    ...[
      { revision: 2 },
      { guesses: [0] },
      { guesses: ["4"] },
      { guesses: [4, 4], revision: 2 },
      { guesses: [600, 4], revision: 2 },
    ],
    { guesses: [1, 2, 3, 4, 5, 6, 7], revision: 7 },
  ];
  await assertRefused(changes.map((change) => sign({ ...claims, ...change })));
  assert.equal((await resume(sign({ ...claims, startedAt: "2026-10-15T12:01:00.000Z" }))).status, 200);
  assert.equal(
    (await resume(sign({ ...claims, startedAt: "0000-01-01T00:00:00.000Z", expiresAt: "9999-12-31T23:59:59.999Z" })))
      .status,
    200,
  );
});

test("even a signed token cannot reach a day that has not begun, or another bank's puzzle", async () => {
  for (const change of [{ gameDate: day(1), puzzleId: 1123 }, { gameDate: day(-1) }, { bankVersion: "other" }]) {
    assert.equal(refusal(await resume(sign({ ...claims, ...change }))), "404 NO_PUZZLE");
  }
});

test("a token expires at exactly its expiry", async () => {
  const statusAt = async (millis) =>
    (await resume(sign({ ...claims, expiresAt: new Date(Date.parse(NOON) + millis) }))).status;
  assert.deepEqual([await statusAt(-1), await statusAt(0), await statusAt(1)], [410, 410, 200]);
});

test("a rotation keeps games and retries whole, and a retired key ends them", async () => {
  await site.setVars({ SIGNING_KEYS: `${OTHER_KEYS},${SIGNING_KEYS}` });
  assert.equal((await site.post("/api/daily/guess", { token, guess: "7" })).body.token, vectors.chain[2].token);
  assert.match((await site.play([])).token, /^c1\.k2\./);
  await site.setVars({ SIGNING_KEYS: OTHER_KEYS });
  await assertRefused([token]);
});

test("a missing, short or repeated key gives 503 and a log line that names the setting", async () => {
  const short = encode(Buffer.alloc(31, 9));
  for (const keys of [null, "", "k1:", `k1:${short}`, short, `${SIGNING_KEYS},${SIGNING_KEYS}`]) {
    await site.setVars({ SIGNING_KEYS: keys });
    site.logs.length = 0;
    assert.equal(refusal(await site.post("/api/daily/start")), "503 UNAVAILABLE");
    assert.equal(refusal(await site.fetch("/api/health")), "503 UNAVAILABLE");
    const line = await site.logged(/SIGNING_KEYS/);
    assert.ok(!line.includes(short) && !line.includes(SIGNING_KEYS.slice(3)), line);
  }
});

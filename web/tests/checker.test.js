// The browser's checker, with no browser. .ci/check_dice_test.py holds its verdicts to those of the other two.

import assert from "node:assert/strict";
import { createHash, createHmac, generateKeyPairSync, randomBytes, sign } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { examine } from "../app/checker/examine.js";
import { Judge } from "../app/checker/judge.js";
import { hmac, sha256 } from "../app/checker/sha256.js";
import { firstFalseClaim } from "../app/checker/signatures.js";
import { canonical } from "../app/core/signing/formulas.js";
import { onlyHides } from "../app/offline/changes.js";

const golden = (name) => readFileSync(new URL(`../../tests/golden/${name}`, import.meta.url), "utf8");
const RACE = golden("knight-race-1-timed.json");
const RECEIPT = golden("receipts/knight-race-1-timed.json");
const ARCHIVE = golden("archives/swiss-1.jsonl");

const pageOf = (...files) =>
  `<!doctype html>${files.map((it) => `<script id="fupan-file" type="application/gzip">${gzipSync(it).toString("base64")}</script>`)}`;

/** The judgement on the first of the files. */
async function judged(files, keys = []) {
  const reports = await Promise.all(files.map(async (file) => (await examine("", new Blob([file]))).report));
  const { verdict, findings } = new Judge(reports, keys).judge(reports[0]);
  return { verdict, said: reports[0].why?.en ?? findings.map(({ text }) => text.en).join("\n") };
}

async function assertJudged(files, verdict, saying, keys) {
  const judgement = await judged(files, keys);
  assert.equal(judgement.verdict, verdict, judgement.said);
  assert.match(judgement.said, saying);
}

/** With a key that anybody could have made. */
function signedAfresh(document) {
  const { publicKey, privateKey } = generateKeyPairSync("ed25519");
  const contents = { ...document, signature: undefined };
  const public_key = Buffer.from(publicKey.export({ format: "jwk" }).x, "base64url").toString("hex");
  const value = sign(null, Buffer.from(canonical(contents)), privateKey).toString("hex");
  return JSON.stringify({ ...contents, signature: { algorithm: "ed25519", public_key, value } });
}

test("its hashes are Node's, at every length round a block's end", () => {
  for (let length = 0; length < 200; length++) {
    const [key, message] = [randomBytes(32), randomBytes(length)];
    assert.deepEqual(Buffer.from(sha256(message)), createHash("sha256").update(message).digest());
    assert.deepEqual(Buffer.from(hmac(key, message)), createHmac("sha256", key).update(message).digest());
  }
});

test("a key that anybody could sign for is refused", async () => {
  const neutral = `01${"00".repeat(31)}`;
  const claim = { key: neutral, message: new Uint8Array(1), signature: neutral + "00".repeat(32) };
  assert.equal(await firstFalseClaim([claim]), claim);
});

test("files are read as people save them", async () => {
  for (const text of [RACE, ARCHIVE, RECEIPT, pageOf(RACE), pageOf(ARCHIVE)]) {
    const resaved = `\ufeff\r\n${text.replaceAll("\n", "\r\n\r\n")}`;
    const utf16 = () => Buffer.from(resaved, "utf16le");
    for (const file of [resaved, utf16(), utf16().swap16()]) await assertJudged([file], "sound", /Nothing has changed/);
  }
});

test("what cannot be read is told why", async () => {
  for (const [file, why] of [
    [RACE.replace("{", '{"se\\u0065d": "00",'), /seed.* is repeated/],
    [RACE.slice(0, -20), /cut short/],
    ["[".repeat(33) + "]".repeat(33), /32 levels/],
    [Buffer.from([0x7b, 0xff]), /not text/],
    [Buffer.alloc(2 ** 26 + 1, "1"), /limit of 64 MiB/],
    ["null", /not a replay/],
    ["<p>Hello", /no game in it/],
    [pageOf(RACE, RACE), /more than one file/],
    [pageOf(RACE).slice(0, -20), /cut short/],
    [pageOf(RACE).replace("H4sI", "H4sJ"), /damaged/],
  ]) {
    await assertJudged([file], "unreadable", why);
  }
});

test("no missing or mistyped field makes a replay sound, or stops the check", async () => {
  const replay = JSON.parse(RACE);
  for (const holder of [replay, replay.header, replay.entries[3], replay.entries[3].action]) {
    for (const [name, value] of Object.entries(holder)) {
      for (const other of [undefined, null, -1, "x", [], {}]) {
        holder[name] = other;
        assert.notEqual((await judged([JSON.stringify(replay)])).verdict, "sound", `${name}: ${other}`);
      }
      holder[name] = value;
    }
  }
});

test("a receipt holds a replay or an archive to its history, unless another key signed it", async () => {
  const key = JSON.parse(RACE).signature.public_key;
  const another = signedAfresh({ ...JSON.parse(RECEIPT), head: "00".repeat(32) });
  await assertJudged([RECEIPT], "sound", /not been compared/);
  await assertJudged([RECEIPT.replace(/"seq": ?\d+/, '"seq": 0')], "unsound", /does not match/);
  await assertJudged([RACE, RECEIPT], "sound", /agrees with your receipt/, [key]);
  await assertJudged([RACE, another], "unsound", /contradicts your receipt[^]*another key/);
  await assertJudged([RACE, another], "sound", /the key that you gave/, [key]);

  const [{ tournament }, , { seq, head }] = ARCHIVE.split("\n", 3).map((line) => JSON.parse(line));
  const receipt = { format: "fupan-tournament-receipt", format_version: 1, tournament, seq, head };
  await assertJudged([ARCHIVE, signedAfresh(receipt)], "sound", /agrees with your receipt/);
  await assertJudged([ARCHIVE, signedAfresh({ ...receipt, seq: 99 })], "unsound", /contradicts/);
});

test("with no Ed25519 it still finds a broken chain, and calls nothing sound", async (context) => {
  context.mock.method(crypto.subtle, "importKey", () => Promise.reject(new DOMException("", "NotSupportedError")));
  for (const file of [RACE, ARCHIVE, RECEIPT]) await assertJudged([file], "incomplete", /cannot check Ed25519/);
  await assertJudged([RACE.replace('"prompt":1', '"prompt":7')], "unsound", /A step was changed/);
});

test("a seat's story may hide what the file says, and add nothing", () => {
  const file = [{ type: "drew", cards: [1, 2] }, { type: "passed" }];
  assert.ok(onlyHides([{ type: "drew", cards: null }], file) && onlyHides([{ type: "passed" }], file));
  assert.ok(!onlyHides([{ type: "drew", cards: [3] }], file) && !onlyHides([...file].reverse(), file));
});

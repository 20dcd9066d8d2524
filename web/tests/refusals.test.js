// The Chinese for refusals is keyed by the server's codes and sentences, so it is checked against both.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { CAUSES, causeInChinese, patternOf } from "../app/core/causes.js";
import { refusalInChinese } from "../app/core/refusals.js";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

test("every error code has its Chinese", () => {
  const codes = JSON.parse(read("openapi/fupan.json")).components.schemas.ErrorCode.enum;
  assert.ok(codes.includes("not_now"));
  assert.deepEqual(
    codes.filter((code) => refusalInChinese(code, "why").startsWith("无法完成")),
    [],
  );
});

test("a cause keeps its values, and one that is not listed keeps its English", () => {
  for (const [code, english, chinese] of [
    ["not_now", "table 3 of round 2 is still playing", "第 2 轮第 3 台还在对局。"],
    ["not_now", "it is raining", "现在不能这样做：it is raining"],
    ["invalid_options", "in `setup`, it is raining", "对局设置有误：in the starting position, it is raining"],
    ["invalid_options", "in `setup`, c4 has two pieces", "起始局面有误：c4 上有两枚棋子。"],
    [
      "invalid_options",
      "in `setup`, seat 1 cannot be given its cards: the deck has no axe",
      "起始局面有误：1 号座位的牌发不出来：牌堆里没有 axe。",
    ],
    ["not_your_turn", "seat 1 is somewhere else altogether", "还没有轮到你。"],
  ]) {
    assert.equal(refusalInChinese(code, english), chinese);
  }
});

const rustIn = (folder) =>
  readdirSync(new URL(`../../${folder}`, import.meta.url), { recursive: true })
    .filter((path) => path.endsWith(".rs") && !/tests|suite/.test(path))
    .map((path) => `${folder}/${path}`);
const codeOf = (path) =>
  read(path)
    .split("#[cfg(test)]\nmod tests {")[0]
    .replace(/\\\n\s*/g, "");
const source = [...rustIn("src"), ...rustIn("crates")].map(codeOf).join("\n");

test("every cause is a sentence that the server has", () => {
  const blank = "\\{[^}]*\\}";
  const unescaped = source.replaceAll('\\"', '"');
  // The verifier joins two sentences there.
  const parts = (english) => english.split(/(?=, or else)/);
  const isSaid = ([english]) =>
    parts(english).every((it) => new RegExp(`"${patternOf(it, blank, blank)}"`).test(unescaped));
  assert.deepEqual(
    CAUSES.filter((cause) => !isSaid(cause)),
    [],
  );
});

test("every cause that the server gives for a refusal of many causes has its Chinese", () => {
  const makers = [
    "Code::(?:NotNow|CannotTakeBack|LimitReached|IllegalMove|Invalid(?!Password)\\w+)\\s*\\.because",
    "\\b(?:Invalid(?:Options|Name|Ruling)?|Untimely|Full|CannotTakeBack|LimitReached|IllegalMove|invalid|untimely)",
  ];
  const made = new RegExp(`(?:${makers.join("|")})\\(\\s*(?:format!\\(\\s*)?"((?:[^"\\\\]|\\\\.)*)"`, "g");
  const sentences = [...source.matchAll(made)].map(([, it]) => it.replaceAll('\\"', '"').replace(/\{[^}]*\}/g, "7"));
  assert.ok(sentences.length > 50);
  // That one is told only to the author of a game.
  assert.deepEqual(
    sentences.filter((it) => !causeInChinese(it.replace(/^(in `\S+`, )7$/, "$1the game is over"))),
    ["`Options` must be a struct with named fields"],
  );
});

test("the names and reasons that the server makes up are shown in Chinese", async () => {
  globalThis.navigator ??= { language: "zh" };
  const { localName, localReason, setLanguage } = await import("../app/core/i18n.js");
  setLanguage("zh");
  assert.equal(localName("(erased) 2"), "（已删除） 2");
  for (const reason of ["By entry {} of the tournament's log.", "The player's account was erased."]) {
    assert.ok(source.includes(`"${reason}"`), reason);
    assert.doesNotMatch(localReason(reason.replace("{}", "7")), /[a-z]/);
  }
});

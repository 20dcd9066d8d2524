// What the app makes of the server's own words.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { refusalInChinese, refusalInEnglish } from "../app/core/refusals.js";

/** The text of every file under `folder` whose name ends in `ending`. */
const readAll = (folder, ending) =>
  readdirSync(new URL(`../../${folder}`, import.meta.url), { recursive: true })
    .filter((path) => path.endsWith(ending))
    .map((path) => readFileSync(new URL(`../../${folder}/${path}`, import.meta.url), "utf8"))
    .join("\n");
const phrases = [...readAll("src/http/chinese", ".txt").matchAll(/^(.+) => (.+)$/gm)];

test("a refusal in Chinese names fields as the forms do", () => {
  for (const [code, detail, shown] of [
    ["not_now", "第 2 轮第 3 台还在对局", "第 2 轮第 3 台还在对局。"],
    ["invalid_options", "setup 有误：c4 上有两枚棋子", "起始局面有误：c4 上有两枚棋子。"],
    ["invalid_options", "对局设置有误：in `setup`, it rains", "对局设置有误：in the starting position, it rains。"],
    ["not_your_turn", "第 4 个提示是给 1 号座位的", "还没有轮到你。"],
  ]) {
    assert.equal(refusalInChinese(code, detail), shown);
  }
});

test("no refusal in English shows a field's raw name", () => {
  const withFields = phrases.map(([, english]) => english).filter((it) => it.includes("`"));
  assert.ok(withFields.length > 30);
  const shown = withFields.map((it) => refusalInEnglish("invalid_options", it.replace(/\{.*?\}/g, "7")));
  assert.deepEqual(
    shown.filter((it) => /`|[a-z]_[a-z]/.test(it)),
    [],
  );
});

test("a bad address is known for one in both languages", () => {
  const ofAddresses = phrases.filter(([, english]) => /^(the path's|in the query)/.test(english));
  assert.ok(ofAddresses.length > 2);
  for (const [, , chinese] of ofAddresses) {
    assert.equal(refusalInChinese("not_found", chinese), "这个地址不完整，或者有误。");
  }
});

test("the names and reasons that the server makes up are shown in Chinese", async () => {
  globalThis.navigator ??= { language: "zh" };
  const { localName, localReason, setLanguage } = await import("../app/core/i18n.js");
  setLanguage("zh");
  const source = readAll("src", ".rs") + readAll("crates", ".rs");
  assert.equal(localName("(erased) 2"), "（已删除） 2");
  for (const reason of [
    "By entry {} of the tournament's log.",
    "The player's account was erased.",
    "The player was banned from the server.",
    "The server kept two players apart.",
  ]) {
    assert.ok(source.includes(`"${reason}"`), reason);
    assert.doesNotMatch(localReason(reason.replace("{}", "7")), /[a-z]/);
  }
});

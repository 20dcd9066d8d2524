// The Chinese for refusals is keyed by the server's codes and sentences, so it is checked against both.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { CAUSES, patternOf, refusalInChinese } from "../app/core/refusals.js";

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
  assert.equal(refusalInChinese("not_now", "table 3 of round 2 is still playing"), "第 2 轮第 3 台还在对局。");
  assert.equal(refusalInChinese("not_now", "it is raining"), "现在不能这样做：it is raining");
});

test("every cause is a sentence that the server has", () => {
  const rustIn = (folder) =>
    readdirSync(new URL(`../../${folder}`, import.meta.url), { recursive: true })
      .filter((path) => path.endsWith(".rs"))
      .map((path) => read(`${folder}/${path}`));
  const source = [...rustIn("src"), ...rustIn("crates")].join("\n");
  const isSaid = ([english]) => new RegExp(`"${patternOf(english, "\\{[^}]*\\}")}"`).test(source);
  assert.deepEqual(
    CAUSES.filter((cause) => !isSaid(cause)),
    [],
  );
});

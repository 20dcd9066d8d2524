// The linters are all that holds the app to its oldest browsers, so each kind of mistake is planted for them to find.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { ESLint } from "eslint";
import stylelint from "stylelint";

const cwd = fileURLToPath(new URL("..", import.meta.url));
const eslint = new ESLint({ cwd });

async function faultsInScript(code, filePath = "app/planted.js") {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages;
}

async function faultsInStyles(code) {
  const { results } = await stylelint.lint({ code, cwd, codeFilename: `${cwd}app/planted.css` });
  assert.deepEqual(results[0].invalidOptionWarnings, []);
  return results[0].warnings;
}

const SCRIPTS = [
  "AbortSignal.any([it])",
  "URL.canParse(it)",
  "Promise.withResolvers()",
  "Map.groupBy(it, String)",
  "Array.fromAsync(it)",
  "it.toSorted()",
  "it.with(0, 1)",
  "it.showPopover()",
  "it.checkVisibility()",
  'it("div", h("div", { popover: true }))',
  "new CompressionStream(it)",
  "requestIdleCallback(it)",
  "import.meta.resolve(it)",
  "/(?<!a)b/.test(it)",
  "new RegExp(`(?<!a)${it}`)",
  "/[a--b]/v.test(it)",
  "class { static { it(); } }",
];

const STYLES = [
  "a { color: light-dark(#000, #fff) }",
  "a { --ink: light-dark(#000, #fff) }",
  "a { color: color-mix(in srgb, red, blue) }",
  "a { b { color: red } }",
  "a { &:hover { color: red } }",
  "a { @media print { color: red } }",
  "@media (width < 40rem) { a { color: red } }",
  "a:popover-open { color: red }",
  "a { text-wrap: balance }",
  "a { mask: none }",
  "a { height: 2lh }",
  "a { grid-template-rows: subgrid }",
  "@starting-style { a { opacity: 0 } }",
];

test("ESLint finds syntax, built-ins and web APIs that are too new", async () => {
  const inModule = (expression) => `export const h = (it) => (${expression});`;
  assert.deepEqual(await faultsInScript(inModule("it.findLast(Boolean)")), []);
  const missed = [];
  for (const planted of SCRIPTS) {
    const faults = await faultsInScript(inModule(planted));
    if (!faults.some(({ ruleId }) => /^(es-x|compat|no-restricted)/.test(ruleId))) missed.push(planted);
  }
  assert.deepEqual(missed, []);
  assert.equal((await faultsInScript("await 1;"))[0].ruleId, "es-x/no-top-level-await");
});

test("the message for old browsers is held to ES5", async () => {
  assert.ok((await faultsInScript("(() => {})();", "app/old-browser.js"))[0].fatal);
});

test("Stylelint finds CSS that is too new", async () => {
  assert.deepEqual(await faultsInStyles("@media (min-width: 40rem) { a:has(b) { color: red } }"), []);
  const missed = [];
  for (const planted of STYLES) if (!(await faultsInStyles(planted)).length) missed.push(planted);
  assert.deepEqual(missed, []);
});

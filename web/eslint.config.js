import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import compat from "eslint-plugin-compat";
import esX from "eslint-plugin-es-x";
import globals from "globals";
import { tooNew } from "./lint/too-new.js";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Users' text must stay text: build elements with h() or svg().",
}));

/** The types of ES2023's arrays are loaded for `findLast`, and bring these with them. */
const copying = ["toSorted", "toReversed", "toSpliced"].map((property) => ({
  property,
  message: "Chrome 109 lacks it.",
}));

/** What the plugins miss, such as a pattern that is put together at run time, or an attribute given to `h`. */
const tooNewSyntax = [
  "MemberExpression[object.meta.name='import'][property.name='resolve']",
  "CallExpression[callee.property.name='with']",
  "TemplateElement[value.raw=/\\(\\?<[=!]/]",
  "CallExpression[callee.name='h'] > ObjectExpression > Property[key.name=/^(popover|command|closedby)/]",
].map((selector) => ({ selector, message: "One of our oldest browsers lacks this." }));

export default defineConfig(
  js.configs.recommended,
  { linterOptions: { noInlineConfig: true }, rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  {
    files: ["app/**"],
    extends: [compat.configs["flat/recommended"], esX.configs["flat/restrict-to-es2022"]],
    languageOptions: { globals: globals.browser },
    settings: { lintAllEsApis: true },
    rules: {
      "no-restricted-properties": ["error", ...markup, ...tooNew, ...copying],
      "no-restricted-syntax": ["error", ...tooNewSyntax],
      // All our browsers have these, though they are of ES2023.
      "es-x/no-array-prototype-findlast-findlastindex": "off",
      // Safari 16.0 lacks the first two, and gets the third wrong.
      "es-x/no-class-static-block": "error",
      "es-x/no-regexp-lookbehind-assertions": "error",
      "es-x/no-top-level-await": "error",
    },
  },
  {
    files: ["app/old-browser.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    rules: { "no-var": "off" },
  },
  {
    // It offers no button where `fullscreenEnabled` is missing, as in Safari before 16.4.
    files: ["app/components/full-screen.js"],
    rules: { "compat/compat": "off", "no-restricted-properties": ["error", ...markup] },
  },
  {
    // It says that the browser is too old where `DecompressionStream` is missing, as in Safari before 16.4.
    files: ["app/checker/packed.js"],
    rules: { "compat/compat": "off" },
  },
  { files: ["lint/**"], languageOptions: { globals: globals.node } },
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
);

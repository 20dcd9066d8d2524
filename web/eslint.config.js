import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Users' text must stay text: build elements with h() or svg().",
}));

export default defineConfig(
  js.configs.recommended,
  { linterOptions: { noInlineConfig: true }, rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  {
    files: ["app/**"],
    languageOptions: { globals: globals.browser },
    rules: { "no-restricted-properties": ["error", ...markup] },
  },
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
);

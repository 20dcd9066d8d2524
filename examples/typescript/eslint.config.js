import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";

export default defineConfig(
  { ignores: ["dist", "src/schema.ts"] },
  {
    files: ["src/**/*.ts"],
    // The preset bans `any`, non-null assertions and @ts-ignore. No comment may switch a rule off.
    extends: [tseslint.configs.strictTypeChecked],
    linterOptions: { noInlineConfig: true },
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/ban-ts-comment": ["error", { "ts-expect-error": true }],
      "@typescript-eslint/consistent-type-assertions": ["error", { assertionStyle: "never" }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowAny: false, allowNullish: false }],
    },
  },
);

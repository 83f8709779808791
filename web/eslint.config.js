import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";
import { oldestBrowsers } from "./browsers/eslint-rule.js";

export default defineConfig({ ignores: ["src/catalogs.d.ts"] }, js.configs.recommended, {
  files: ["**/*.ts", "**/*.tsx"],
  extends: [typescript.configs.recommendedTypeChecked],
  languageOptions: { parserOptions: { projectService: true } },
  plugins: { chiche: { rules: { "oldest-browsers": oldestBrowsers } } },
  rules: {
    "chiche/oldest-browsers": "error",
    eqeqeq: ["error", "always", { null: "ignore" }],
    "no-restricted-syntax": [
      "error",
      {
        selector: ":matches(Identifier, JSXIdentifier)[name=/innerHTML$/i]",
        message: "Players' text must stay text: build elements instead.",
      },
    ],
  },
});

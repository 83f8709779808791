import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import importPlugin from "eslint-plugin-import";
import { fileURLToPath, URL } from "node:url";
import typescript from "typescript-eslint";
import { oldestBrowsers } from "./browsers/eslint-rule.js";

// The folders of src/, from top to bottom. A file may import only from its own and lower ones.
const LAYERS = ["app", "pages", "rules", "games", "table", "player", "ui", "lib"];

const layers = {
  files: ["src/**/*.{ts,tsx}"],
  plugins: { import: importPlugin },
  settings: {
    "import/extensions": [".ts", ".tsx"],
    "import/resolver": { node: { extensions: [".ts", ".tsx"] } },
  },
  rules: {
    "import/no-cycle": ["error", { ignoreExternal: true }],
    "import/no-restricted-paths": [
      "error",
      {
        basePath: fileURLToPath(new URL("src", import.meta.url)),
        zones: LAYERS.slice(1).map((target, index) => ({
          target,
          from: LAYERS.slice(0, index + 1),
          message: `Imports point down this list: ${LAYERS.join(", ")}.`,
        })),
      },
    ],
  },
};

export default defineConfig({ ignores: ["src/catalogs.d.ts"] }, js.configs.recommended, layers, {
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

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target"] },
  js.configs.recommended,
  {
    files: ["web/*.js"],
    languageOptions: {
      globals: { ...globals.browser, showFailure: false, showLanguage: false, pageWord: false },
    },
  },
  {
    files: ["web/early/*.js"],
    languageOptions: { ecmaVersion: 2015, globals: globals.browser },
  },
  { files: ["web/worker/*.js"], languageOptions: { globals: globals.serviceworker } },
  // Tests and benchmarks also hold functions that run in the page.
  {
    files: ["{benches,scripts,tests}/**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];

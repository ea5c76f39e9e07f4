import js from "@eslint/js";
import globals from "globals";

/** What web/early/ defines for the rest of the page. */
const early = {
  linkToOpen: "readonly",
  forgetLink: "readonly",
  PATIENCE: "readonly",
  gameDownload: "readonly",
  isLoading: "readonly",
  opening: "readonly",
  pageWord: "readonly",
  readNote: "readonly",
  showFailure: "readonly",
  showLanguage: "readonly",
  stopWaiting: "readonly",
  systemLanguage: "readonly",
  systemTheme: "readonly",
  writeNote: "readonly",
};

export default [
  { ignores: ["dist", "target"] },
  js.configs.recommended,
  {
    files: ["web/*.js"],
    languageOptions: { globals: { ...globals.browser, ...early } },
  },
  {
    files: ["web/early/*.js"],
    languageOptions: { ecmaVersion: 2015, sourceType: "script", globals: globals.browser },
    // In 2015 a `catch` had to name its error.
    rules: { "no-unused-vars": ["error", { caughtErrors: "none" }] },
  },
  { files: ["web/worker/*.js"], languageOptions: { globals: globals.serviceworker } },
  // Tests and benchmarks also hold functions that run in the page.
  {
    files: ["{benches,scripts,tests}/**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];

const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
  js.configs.recommended,
  { rules: { curly: "error", eqeqeq: "error", "no-shadow": "error" } },
  {
    files: ["templates/**/*.js"],
    languageOptions: { sourceType: "script", globals: { ...globals.browser, katex: "readonly" } },
  },
  { files: ["templates/katex/*.js"], languageOptions: { ecmaVersion: 5 } },
  // A test runs in Node, and hands functions to the page.
  { files: ["tests/**/*.cjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];

import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

export default [
  { ignores: [".venv/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: ["error", "smart"],
      "no-unused-vars": ["error", { ignoreRestSiblings: true }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  // What runs in a page is held to the browsers that package.json lists. tsc knows no built-in past ES2022.
  {
    ...compat.configs["flat/recommended"],
    files: ["farmwidgets/**"],
    languageOptions: { ecmaVersion: 2022 },
    settings: { lintAllEsApis: true },
  },
  {
    files: ["farmwidgets/static/**"],
    ignores: ["**/hosts/home.js", "**/hosts/preload.js"], // nothing imports these
    rules: {
      "no-restricted-syntax": [
        "error",
        { selector: "AwaitExpression:not(:function *)", message: "Use `needed`, from runtime/files.js." },
      ],
    },
  },
  {
    files: ["**/language.js"],
    rules: { "no-var": "off", "no-unused-vars": ["error", { caughtErrors: "none" }] },
  },
  {
    files: ["**/opening.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    rules: { "no-var": "off", "no-unused-vars": ["error", { caughtErrors: "none" }] },
  },
];

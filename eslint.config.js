import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

export default [
  { ignores: ["target", "assets/web/vendor"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  // ES2022 is the newest syntax that the oldest browsers in package.json can read.
  { ...compat.configs["flat/recommended"], files: ["assets/**/*.js"], languageOptions: { ecmaVersion: 2022 } },
  { ignores: ["assets/**"], languageOptions: { globals: globals.node } },
];

import js from "@eslint/js";
import globals from "globals";

const BROWSER = ["web/**", "editor/web/**", "games/*/web/**"];

export default [
  { ignores: ["build/", "dist/", "target/", "fuzz/target/", "public/", "site/", ".wrangler/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": ["error", { destructuring: "all" }] } },
  {
    files: [...BROWSER, "src/**", "{editor,games/*}/tests/**", "tests/**", "bench/**"],
    languageOptions: { globals: globals.browser },
  },
  { ignores: [...BROWSER, "src/**"], languageOptions: { globals: globals.node } },
  {
    files: BROWSER,
    rules: {
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Text must stay text.",
        })),
      ],
    },
  },
];

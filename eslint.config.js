import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/", "dist/", "target/", "fuzz/target/", "public/assets/", ".wrangler/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": ["error", { destructuring: "all" }] } },
  { files: ["public/**", "src/**", "tests/**", "bench/**"], languageOptions: { globals: globals.browser } },
  { ignores: ["public/**", "src/**"], languageOptions: { globals: globals.node } },
  {
    files: ["public/**"],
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

import js from "@eslint/js";

export default [
  {
    files: ["resources/order_page/**/*.js", "resources/site/*.js"],
    rules: {
      ...js.configs.recommended.rules,
      "no-undef": "off", // tsc checks this, and knows the browser's names.
      "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Names and texts must stay text. Use h() from view/dom.js.",
        })),
      ],
      eqeqeq: "error",
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
];

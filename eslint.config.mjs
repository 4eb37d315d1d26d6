import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";

const DRAWING = ["@observablehq/plot", "@resvg/resvg-js", "linkedom", "upng-js"];
const KERNEL = ["tslab", "tslab/*", "zeromq"];
const COMPILERS = ["typescript", "ts-node", "@tslab/*"];
const HEAVY = [...DRAWING, ...KERNEL, ...COMPILERS];
const UPPER = ["figures", "notebook", "jupyter"];

/** Forbids `files` to import from these folders of src/, and these packages or modules. */
function forbid(files, folders, others = []) {
  const group = [...folders.map((folder) => `**/${folder}/**`), ...others];
  const message = "Imports point one way: see docs/architecture.md.";
  return {
    files,
    rules: { "no-restricted-imports": ["error", { patterns: [{ group, message }] }] },
  };
}

export default defineConfig(
  { ignores: ["dist", ".rockloop", "notebooks"] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ["**/*.mjs"],
    languageOptions: { globals: { console: "readonly", process: "readonly" } },
  },
  {
    files: ["src/**/*.ts"],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  forbid(["src/*.ts"], UPPER, HEAVY),
  forbid(["src/cycle.ts", "src/budget.ts", "src/input/**"], [...UPPER, "day14", "day17"], HEAVY),
  forbid(["src/day14/**"], [...UPPER, "day17"], HEAVY),
  forbid(["src/day17/**"], [...UPPER, "day14"], HEAVY),
  // No answer may come from a guess.
  forbid(
    ["src/day17/{index,solve}.ts", "src/day17/engine/**"],
    [...UPPER, "day14"],
    [...HEAVY, "**/shortcut", "**/survey"],
  ),
  forbid(["src/figures/**"], ["notebook", "jupyter"], [...KERNEL, ...COMPILERS]),
  forbid(["src/notebook/**"], ["jupyter"], [...KERNEL, ...DRAWING]),
  {
    ...forbid(["src/jupyter/**"], ["day14", "day17", "figures"], ["tslab", "tslab/*"]),
    ignores: ["src/jupyter/kernel.ts"],
  },
);

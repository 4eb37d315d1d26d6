import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import { readdirSync } from "node:fs";
import { builtinModules } from "node:module";
import tseslint from "typescript-eslint";

const NODE = ["node:*", ...builtinModules.map((name) => `/${name}`)];
const DRAWING = ["@resvg/resvg-js", "upng-js"];
const KERNEL = ["tslab", "tslab/*", "zeromq"];
const COMPILERS = ["typescript", "ts-node", "@tslab/*", "esbuild"];
const HEAVY = [...DRAWING, ...KERNEL, ...COMPILERS];

const NEEDS_NODE = ["node", "cli", "jupyter", "tools"];
const ABOVE_THE_DAYS = ["figures", "live", "site", "notebook", ...NEEDS_NODE];
const DAYS = readdirSync(`${import.meta.dirname}/src`).filter((name) => /^day\d+$/.test(name));
const BASE = [
  "src/{cycle,budget,error,puzzle,rules,walkers,words}.ts",
  "src/input/**",
  "src/systems/**",
  "src/diagnosis/**",
  "src/practice/**",
];
const RUNS_ANYWHERE = [
  ...BASE,
  "src/{core,days,puzzles,solvers}.ts",
  "src/day*/**",
  "src/figures/**",
];

/** Forbids `files` to import from these folders of src/, and these packages or modules. */
function forbid(files, folders, others = []) {
  const group = [...folders.map((folder) => `**/${folder}/**`), ...others];
  const message = "Imports point one way: see docs/architecture.md.";
  return {
    files,
    rules: { "no-restricted-imports": ["error", { patterns: [{ group, message }] }] },
  };
}

/** A day's rules. No answer may come from a guess, a mistake or what the notebooks study. */
function day(name) {
  const folders = [...ABOVE_THE_DAYS, ...DAYS.filter((other) => other !== name)];
  return [
    forbid([`src/${name}/**`], folders, [...NODE, ...HEAVY]),
    forbid(
      [`src/${name}/{solve,solver}.ts`, `src/${name}/engine/**`],
      [...folders, "study", "mistakes", "diagnosis", "practice"],
      [...NODE, ...HEAVY, "**/shortcut"],
    ),
  ];
}

const NODE_GLOBALS = ["Buffer", "process", "require", "module", "__dirname", "__filename"];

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
  {
    files: ["src/live/**", "src/site/page/**"],
    rules: { "no-restricted-globals": ["error", ...NODE_GLOBALS] },
  },
  {
    files: RUNS_ANYWHERE,
    rules: { "no-restricted-globals": ["error", ...NODE_GLOBALS, "document", "window"] },
  },
  forbid(
    ["src/*.ts", "src/cli/**", "src/node/**"],
    ["figures", "live", "site", "notebook", "tools"],
    HEAVY,
  ),
  forbid(["src/{core,days,puzzles,solvers}.ts"], ABOVE_THE_DAYS, [...NODE, ...HEAVY]),
  forbid(BASE, [...ABOVE_THE_DAYS, ...DAYS], [...NODE, ...HEAVY, "**/days", "**/puzzles"]),
  DAYS.map(day),
  forbid(["src/figures/**"], ["live", "site", "notebook", ...NEEDS_NODE], [...NODE, ...HEAVY]),
  forbid(["src/live/**", "src/site/page/**"], NEEDS_NODE, [...NODE, ...HEAVY]),
  forbid(["src/notebook/**"], ["live", "site", "jupyter", "tools"], KERNEL),
  {
    ...forbid(["src/jupyter/**"], [...DAYS, "figures", "site", "tools"], ["tslab", "tslab/*"]),
    ignores: ["src/jupyter/kernel/**"],
  },
);

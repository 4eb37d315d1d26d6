import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { builtinModules } from "node:module";
import { dirname, relative, resolve } from "node:path";
import ts from "typescript";
import tseslint from "typescript-eslint";

const NODE = ["node:*", ...builtinModules.map((name) => `/${name}`), "**/node/**"];
const KERNEL = ["tslab", "tslab/*", "zeromq"];
const HEAVY = ["@resvg/resvg-js", "typescript", "ts-node", "@tslab/*", "esbuild", ...KERNEL];
const NODE_GLOBALS = ["Buffer", "process", "require", "module", "__dirname", "__filename"];

const DAYS = readdirSync(`${import.meta.dirname}/src`).filter((name) => /^day\d+$/.test(name));
const WAYS_IN = ["cli", "jupyter", "site", "tools"];
/** The folders of notebooks 05, 06 and 07. */
const FEATURES = ["diagnosis", "practice", "systems"];
const ABOVE_FIGURES = ["notebook", ...FEATURES, ...WAYS_IN];
const ABOVE_DAYS = ["figures", ...ABOVE_FIGURES];

const BASE = ["src/cycle.ts", "src/common/*.ts", "src/input/**"];
const IN_A_BROWSER = ["src/figures/live/**", "src/site/page/**"];
const DIAGNOSIS_ON_NODE = ["src/diagnosis/program/**", "src/diagnosis/jupyter-host.ts"];

/** Forbids `files` to import from these folders of src/, and these packages or modules. */
function forbid(files, folders, others = [...NODE, ...HEAVY]) {
  const group = [...folders.map((folder) => `**/${folder}/**`), ...others];
  const message = "Imports point one way: see docs/architecture.md.";
  const patterns = [{ group, message }];
  return { files, rules: { "no-restricted-imports": ["error", { patterns }] } };
}

/** A day's rules. No answer may come from a guess, or from what the notebooks study. */
function day(name) {
  const folders = [...ABOVE_DAYS, ...DAYS.filter((other) => other !== name)];
  return [
    forbid([`src/${name}/**`], folders),
    forbid(
      [`src/${name}/index.ts`, `src/${name}/engine/**`],
      [...folders, "study"],
      [...NODE, ...HEAVY, "**/shortcut"],
    ),
  ];
}

const imports = new Map();

/** The files of ours that a file imports or exports from, whether values or only types. */
function importsOf(file) {
  if (!imports.has(file)) {
    const { importedFiles } = ts.preProcessFile(readFileSync(file, "utf8"));
    const paths = importedFiles.map(({ fileName }) => resolve(dirname(file), fileName));
    imports.set(file, paths.flatMap((it) => [`${it}.ts`, `${it}/index.ts`]).filter(existsSync));
  }
  return imports.get(file);
}

/** The usual plugins' rule lets a circle of types pass. */
const noCircle = {
  create: (context) => ({
    Program(node) {
      const ways = new Map([[context.filename, []]]);
      for (const [file, way] of ways)
        for (const next of importsOf(file)) {
          const longer = [...way, relative(import.meta.dirname, next)];
          if (next === context.filename)
            return context.report({
              node,
              message: `Imports go in a circle: ${longer.join(", ")}.`,
            });
          if (!ways.has(next)) ways.set(next, longer);
        }
    },
  }),
};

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
    plugins: { rockloop: { rules: { "no-circle": noCircle } } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "rockloop/no-circle": "error",
    },
  },
  {
    files: [
      ...BASE,
      "src/{library,puzzles}.ts",
      "src/{day*,figures,diagnosis,systems}/**",
      "src/notebook/practice/**",
    ],
    ignores: DIAGNOSIS_ON_NODE,
    rules: { "no-restricted-globals": ["error", ...NODE_GLOBALS, "document", "window"] },
  },
  { files: IN_A_BROWSER, rules: { "no-restricted-globals": ["error", ...NODE_GLOBALS] } },
  forbid(BASE, [...DAYS, ...ABOVE_DAYS], [...NODE, ...HEAVY, "**/puzzles"]),
  forbid(["src/common/node/**"], [...DAYS, ...ABOVE_DAYS], HEAVY),
  DAYS.map(day),
  forbid(["src/puzzles.ts"], ABOVE_DAYS),
  forbid(["src/figures/**"], ABOVE_FIGURES),
  forbid(["src/notebook/**"], [...FEATURES, ...WAYS_IN], KERNEL),
  forbid(["src/diagnosis/**"], ["practice", "systems", ...WAYS_IN]),
  forbid(DIAGNOSIS_ON_NODE, ["practice", "systems", ...WAYS_IN], HEAVY),
  forbid(["src/notebook/practice/**"], ["systems", ...WAYS_IN]),
  forbid(["src/systems/**"], [...DAYS, "notebook", "diagnosis", ...WAYS_IN]),
  forbid(["src/library.ts"], ["notebook", ...WAYS_IN]),
  forbid(["src/index.ts", "src/cli/**"], ["notebook", "site", "tools"], HEAVY),
  forbid(["src/site/page/**"], [...FEATURES, "cli", "jupyter", "tools"]),
  {
    ...forbid(
      ["src/jupyter/**"],
      [...DAYS, ...FEATURES, "figures", "site", "tools"],
      ["tslab", "tslab/*"],
    ),
    ignores: ["src/jupyter/kernel/**"],
  },
);

import { execFileSync } from "node:child_process";
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { ORIGINALS, SAMPLES } from "../../src/common/node/originals";
import { Kernel } from "../../src/tools/client";
import { readNotebook, runNotebook, staleCells } from "../../src/tools/run-notebook";
import {
  GRID,
  JETS,
  newFolder,
  outputsOf,
  printedBy,
  removeFolder,
  ROOT,
  withInput,
} from "../helpers";
import { cloneInto, READER_ENV, sh } from "./clone";

const folder = newFolder();
const clone = join(folder, "clone");
let packed;

beforeAll(() => {
  cloneInto(clone);
  mkdirSync(join(clone, ".rockloop"));
  for (const file of [
    "inputs/mine.txt",
    "inputs/samples/mine.txt",
    ".rockloop/mine.txt",
    "notebooks/05-my-solver.ipynb",
  ])
    writeFileSync(join(clone, file), "private");
  [packed] = JSON.parse(sh(clone, "npm", "pack", "--json", "--silent"));
});
afterAll(() => removeFolder(folder));

test("the tarball holds only what runs", () => {
  const paths = packed.files.map(({ path }) => path);
  expect(paths).toEqual(expect.arrayContaining(["dist/src/cli/bin.js", "dist/live/days.js"]));
  const allowed =
    /^(dist\/src\/(?!tools|figures\/live|site)|dist\/live\/|dist\/browser\/|src\/((cycle|systems\/walkers).ts$|day1[47]\/)|[A-Za-z]+\.(json|md)$)/;
  expect(paths.filter((path) => !allowed.test(path)).sort()).toEqual([...SAMPLES, ...ORIGINALS]);
});

test("the packed code requires no development package", () => {
  const { dependencies } = JSON.parse(readFileSync(join(clone, "package.json"), "utf8"));
  const required = packed.files
    .filter(({ path }) => /^dist\/src\/.*\.js$/.test(path))
    .flatMap(
      ({ path }) =>
        readFileSync(join(clone, path), "utf8").match(
          /(?<=require\(")(?!node:|\.)(@[^/]+\/)?[^/"]+/g,
        ) ?? [],
    );
  expect(required).toContain("commander");
  expect(required.filter((name) => !(name in dependencies))).toEqual([]);
});

describe("packing refuses", () => {
  const [first] = ORIGINALS;
  const pack = () => sh(clone, "npm", "pack", "--dry-run");
  afterEach(() => sh(clone, "git", "checkout", "."));

  test("a notebook that names another input, and so does refreshing", () => {
    const file = join(clone, first);
    writeFileSync(file, JSON.stringify(withInput(readNotebook(file), GRID)));
    expect(pack).toThrow(`${first} may hold your input: its parameters cell`);
    expect(() => sh(clone, "npm", "run", "notebooks", first)).toThrow("its parameters cell");
  });

  test("a notebook in which only a late output is from another input", () => {
    const notebook = readNotebook(join(clone, first));
    outputsOf(notebook).findLast(({ text }) => text).text = "Part 2 for mine.txt: 1";
    writeFileSync(join(clone, first), JSON.stringify(notebook));
    expect(pack).toThrow(`${first} may hold your input: its outputs`);
  });

  test("a sample that has been replaced", () => {
    writeFileSync(join(clone, SAMPLES[0]), GRID);
    expect(pack).toThrow(`${SAMPLES[0]} is not the sample`);
  });
});

test("the build follows src/, whatever its types, and names a mistake of syntax", () => {
  const [source, built] = ["src/extra.ts", "dist/src/extra.js"].map((file) => join(clone, file));
  const build = () => sh(clone, "npm", "run", "prepare");
  writeFileSync(source, 'export const mistyped: number = "";');
  build();
  expect(existsSync(built)).toBe(true);
  writeFileSync(source, "\nconst = ;");
  expect(build).toThrow("extra.ts, line 2: ");
  rmSync(source);
  build();
  expect(existsSync(built)).toBe(false);
});

test("a clone installed for production still runs", () => {
  const other = cloneInto(join(folder, "production"));
  sh(other, "env", "NODE_ENV=production", "npm", "install");
  expect(sh(other, "npm", "run", "-s", "rockloop", "day14", SAMPLES[0])).toContain("Part 2");
});

test("with npm's ignore-scripts, the command installs, builds, and then follows an edit", () => {
  const other = cloneInto(join(folder, "no scripts"));
  const run = () =>
    sh(
      other,
      "env",
      "npm_config_ignore_scripts=true",
      "npm",
      "run",
      "-s",
      "rockloop",
      "day14",
      SAMPLES[0],
    );
  expect(run()).toMatch(/^Part 1: \d+\nPart 2: \d+\n$/);
  appendFileSync(join(other, "src", "cli", "bin.ts"), 'console.log("edited");');
  expect(run()).toContain("edited");
});

describe.each([
  [
    "the tarball",
    () => join(clone, packed.filename),
    "02-falling-rocks",
    "jets.txt",
    "1514285714288",
  ],
  ["a git URL", () => `git+${pathToFileURL(clone)}`, "01-tilting-rocks", "grid.txt", "64"],
])("installed from %s", (name, source, notebook, input, part2) => {
  const home = join(folder, name);
  const write = (file, text, options) => writeFileSync(join(home, file), text, options);

  beforeAll(() => {
    mkdirSync(join(home, "bin"), { recursive: true });
    write("package.json", "{}");
    write("grid.txt", GRID);
    write("jets.txt", JETS);
    sh(home, "npm", "install", source());
  });

  test("the command answers, and loads no other package, no diagnosis and no figures", () => {
    expect(sh(home, "npx", "rockloop", "day14", "grid.txt")).toBe("Part 1: 136\nPart 2: 64\n");
    expect(sh(home, "npx", "rockloop", "day17", "jets.txt")).toBe(
      "Part 1: 3068\nPart 2: 1514285714288\n",
    );
    write(
      "spy.cjs",
      'process.on("exit", () => console.log(Object.keys(require.cache).join("\\n")));',
    );
    const loaded = sh(
      home,
      "node",
      "-r",
      "./spy.cjs",
      "node_modules/.bin/rockloop",
      "day14",
      "grid.txt",
    );
    expect(new Set(loaded.match(/(?<=node_modules\/)[^/]+/g))).toEqual(new Set(["rockloop"]));
    const code = loaded.match(/^\/.*\.js$/gm).map((file) => readFileSync(file, "utf8"));
    expect(code.join()).toContain("src/day14/engine/");
    expect(code.join()).not.toMatch(/src\/(diagnosis|figures|day14\/mistakes)\//);
  });

  test("the library works from ES modules and CommonJS, with types", () => {
    const code = `import { day14, day17 } from "rockloop";
      const answers: bigint[] = [day14.solve("O.").part1, day17.heightAfter("<", 5)];
      console.log(answers.join());
      // @ts-expect-error: the answers are typed, so they are not strings
      export const wrong: string = day14.loadAfter("O", 1);`;
    const compilerOptions = { strict: true, module: "nodenext", types: [] };
    write("tsconfig.json", JSON.stringify({ compilerOptions, files: ["use.mts", "use.cts"] }));
    for (const file of ["use.mts", "use.cts"]) write(file, code);
    sh(home, "node", join(ROOT, "node_modules/typescript/bin/tsc"));
    expect(["use.mjs", "use.cjs"].map((file) => sh(home, "node", file))).toEqual([
      "1,11\n",
      "1,11\n",
    ]);
  });

  test("`rockloop lab` sets up notebooks that run here, and keeps the reader's edits", async () => {
    // The browser test starts the real JupyterLab. This one only has to say where the kernel is.
    write("bin/jupyter-lab", '#!/bin/sh\nprintf %s "$JUPYTER_PATH"', { mode: 0o755 });
    const env = {
      ...READER_ENV,
      PATH: `${join(home, "bin")}:${READER_ENV.PATH}`,
      JUPYTER_PATH: "",
    };
    const lab = () =>
      execFileSync("npx", ["rockloop", "lab"], { cwd: home, env, encoding: "utf8", stdio: "pipe" });
    const { argv } = JSON.parse(readFileSync(join(lab(), "kernels/rockloop/kernel.json"), "utf8"));
    const file = join(home, "notebooks", `${notebook}.ipynb`);
    appendFileSync(file, "\n\n");
    lab();
    const text = readFileSync(file, "utf8");
    expect(text).toMatch(/\n\n\n$/);

    const stored = JSON.parse(text);
    const kernel = await Kernel.start((connection) =>
      argv.map((arg) => arg.replace("{connection_file}", connection)),
    );
    try {
      for (const other of ORIGINALS.slice(4).map((file) => readNotebook(join(home, file))))
        expect(staleCells(other, await runNotebook(other, kernel))).toEqual([]);
      expect(staleCells(stored, await runNotebook(stored, kernel))).toEqual([]);
      expect(printedBy(await runNotebook(withInput(stored, input), kernel))).toContain(
        `Part 2 for ${input}: ${part2}\n`,
      );
    } finally {
      kernel.stop();
    }
  });
});

import { execFileSync } from "node:child_process";
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { Kernel } from "../../src/tools/client";
import { readNotebook, runNotebook, staleCells } from "../../src/tools/run-notebook";
import { GRID, JETS, newFolder, printedBy, removeFolder, ROOT, withInput } from "../helpers";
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
    "notebooks/mine.ipynb",
  ])
    writeFileSync(join(clone, file), "private");
  [packed] = JSON.parse(sh(clone, "npm", "pack", "--json", "--silent"));
});
afterAll(() => removeFolder(folder));

test("the tarball holds only what runs", () => {
  const paths = packed.files.map(({ path }) => path);
  expect(paths).toContain("dist/src/cli.js");
  const allowed =
    /^(dist\/src\/|src\/|notebooks\/\d\d-|inputs\/samples\/day1[47].txt$|package.json$|README.md$)/;
  expect(paths.filter((path) => !allowed.test(path))).toEqual([]);
});

test("packing refuses a notebook that holds the reader's input", () => {
  const file = join(clone, "notebooks", "02-falling-rocks.ipynb");
  writeFileSync(file, JSON.stringify(withInput(readNotebook(file), "<<>")));
  expect(() => sh(clone, "npm", "pack", "--dry-run")).toThrow(
    /02-falling-rocks.* may hold your input/,
  );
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

  test("the command answers, and loads no compiler, kernel or drawing library", () => {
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
    expect(new Set(loaded.match(/(?<=node_modules\/)[^/]+/g))).toEqual(
      new Set(["rockloop", "commander", "@exodus"]),
    );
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
      expect(staleCells(stored, await runNotebook(stored, kernel))).toEqual([]);
      expect(printedBy(await runNotebook(withInput(stored, input), kernel))).toContain(
        `Part 2 for ${input}: ${part2}\n`,
      );
    } finally {
      kernel.stop();
    }
  });
});

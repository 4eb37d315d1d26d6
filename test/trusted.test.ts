import { buildSync } from "esbuild";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PUZZLES } from "../src/puzzles";
import { ROOT } from "./helpers";

test("the manual lists as trusted all that a solver imports, and nothing else but its search", () => {
  const { inputs } = buildSync({
    entryPoints: PUZZLES.map(({ day }) => `src/${day}/engine/solve.ts`),
    absWorkingDir: ROOT,
    outdir: "unused",
    bundle: true,
    metafile: true,
    write: false,
  }).metafile;
  const imported = Object.keys(inputs).filter((file) => !file.endsWith("/engine/search.ts"));

  const manual = readFileSync(join(ROOT, "docs", "architecture.md"), "utf8");
  const [table] = /(?<=Trusted files.*\n.*\n)(\|.*\n)+/.exec(manual);
  const listed = table.match(/.+/g).flatMap((row) => {
    const [folder, ...names] = row.match(/(?<=[ |]`)[^`]+/g);
    return names.map((name) => `${folder}${name}.ts`);
  });
  expect(listed.sort()).toEqual(imported.sort());
});

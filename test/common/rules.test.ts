// The compiled code, with one rule edited as a reader would edit its listing.
import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { GRID, JETS, ROOT, scratch } from "../helpers";

const READABLE = {
  day14: `require("./day14/whole-method").loadAfterSpins(text.split("\\n"), 1e9, require("./day14/spin").spin)`,
  day17: `new (require("./day17/chamber").Chamber)(text).dropUntil(9000).height`,
};
const ENGINE = { day14: "day14.solve(text).part2", day17: "day17.heightAfter(text, 9000)" };

/** Gives a way to run code, and to get the lines that it prints, in a copy that has the edit. */
function edited(module, from, to) {
  const folder = scratch();
  cpSync(join(ROOT, "dist", "src"), folder, { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"), "junction");
  const file = join(folder, `${module}.js`);
  expect(readFileSync(file, "utf8")).toContain(from);
  writeFileSync(file, readFileSync(file, "utf8").replace(from, to));
  const start = `const text = process.argv[1];`;
  return (code) => {
    const args = ["--eval", `${start}\n${code}`, module.startsWith("day14") ? GRID : JETS];
    const env = { ...process.env, FORCE_COLOR: "0" };
    return spawnSync(process.execPath, args, { cwd: folder, env, encoding: "utf8" }).stdout.split(
      "\n",
    );
  };
}

/** What the readable steps say, and what the library says, twice. */
function answersOf(run, day) {
  return run(`const { day14, day17 } = require("./library");
    console.log(String(${READABLE[day]}));
    for (const _ of [1, 2]) try { console.log(String(${ENGINE[day]})); } catch (error) { console.log(error); }`);
}

test.each([
  ["day14/spin", '"west", "south", "east"', '"east", "south", "west"', "another SPIN_ORDER"],
  ["day14/load", "grid.length - y", "y + 1", "another tilt, spin or load"],
  ["day14/tilt", ".sort()", ".sort().reverse()", "another tilt, spin or load"],
  ["day17/shapes", "WIDTH = 7", "WIDTH = 8", "a WIDTH other than 7"],
  ["day17/shapes", "WIDTH = 7", "WIDTH = 6", "a WIDTH other than 7"],
  [
    "day17/shapes",
    '"#", "#", "#", "#"',
    '"#", "#", "#", "#", "#"',
    "a rock that is over four rows",
  ],
  ["day17/shapes", "height + 3", "height + 4", "a rock that does not appear three rows"],
  ["day17/block", '">": [1, 0]', '">": [2, 0]', "another way to fall"],
])(
  "in %s, %s made into %s is refused in one line, which points to the cell that can be edited",
  (module, from, to, cause) => {
    const [run, day] = [edited(module, from, to), module.slice(0, 5)];
    const [readable, ...rest] = answersOf(run, day);
    const refusal = expect.stringContaining(`the engine cannot follow ${cause}`);
    expect([readable, ...rest]).toEqual([expect.stringMatching(/^\d+$/), refusal, refusal, ""]);
    expect(rest[0]).toContain(`"Change it yourself" in notebook 0${day === "day14" ? 1 : 2}`);
  },
);

test.each([
  ['shape("####")', 'shape("###")'],
  ['shape("####"),', 'shape("####"), shape("#.#", "###"),'],
  ['shape("##", "##"),', ""],
  ["[2, height", "[1, height"],
])("among the shapes, %s made into %s is followed", (from, to) => {
  const [readable, engine] = answersOf(edited("day17/shapes", from, to), "day17");
  expect(engine).toBe(readable);
  // The example's height with the puzzle's own rules: 9000 = 2000 + 200 × 35.
  expect(Number(readable)).not.toBe(3034 + 200 * 53);
});

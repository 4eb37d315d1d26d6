// Inputs on which a budget really runs out. Each takes up to a minute.
import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { load } from "../../src/day14/load";
import { tilt } from "../../src/day14/tilt";
import { Chamber } from "../../src/day17/chamber";
import { CLI, ENDLESS_GRID, ENDLESS_JETS } from "../helpers";

test.each([
  ["day14", ENDLESS_GRID, () => load(tilt(ENDLESS_GRID.split("\n"), "north"))],
  ["day17", ENDLESS_JETS, () => new Chamber(ENDLESS_JETS).dropUntil(2022).height],
])("%s gives part 1, one line, and no part 2", (day, input, part1) => {
  const run = spawnSync(process.execPath, [...CLI, day, "-"], { input, encoding: "utf8" });
  expect([run.status, run.stdout]).toEqual([1, `Part 1: ${part1()}\n`]);
  expect(run.stderr).toMatch(/^standard input: no repeat was proved within the budget.*\n$/);
});

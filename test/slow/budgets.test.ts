// Inputs on which a budget really runs out. Each takes up to a minute.
import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { load } from "../../src/day14/load";
import { tilt } from "../../src/day14/tilt";
import { Chamber } from "../../src/day17/chamber";
import { day17 } from "../../src/index";
import { randomJets } from "../../src/input/samples";
import { CLI, ENDLESS_GRID, ENDLESS_JETS, ROOT } from "../helpers";
import { sh } from "./clone";

test.each([
  ["day14", ENDLESS_GRID, () => load(tilt(ENDLESS_GRID.split("\n"), "north"))],
  ["day17", ENDLESS_JETS, () => new Chamber(ENDLESS_JETS).dropUntil(2022).height],
])("%s gives part 1, one line, and no part 2", (day, input, part1) => {
  const run = spawnSync(process.execPath, [...CLI, day, "-"], { input, encoding: "utf8" });
  expect([run.status, run.stdout]).toEqual([1, `Part 1: ${part1()}\n`]);
  expect(run.stderr).toMatch(/^standard input: no repeat was proved within the budget.*\n$/);
});

test.each([
  ["numbers", "0, (n) => n + 1, String"],
  [
    "objects",
    "{ n: 0, more: [1, 2, 3] }, (it) => ({ n: it.n + 1, more: [...it.more] }), JSON.stringify",
  ],
  ["large states", "Array(100_000).fill(0), (it) => it.map((n) => n + 1.5), (it) => `${it[0]}`"],
  ["growing states", '"", (it) => `${it}x`, String'],
  ["large bigints", "1n << 800_000n, (it) => it + 1n, (it) => `${it % 10n ** 9n}`"],
  [
    "strings built piece by piece",
    '[0], ([n]) => [n + 1, Array(1e4).fill(n).reduce((all, it) => all + it, "")], ([n]) => `${n}`',
  ],
])("findCycle gives up on %s that never repeat, within 1 GB", (_, system) => {
  const code = `try { require("./dist/src/cycle").findCycle(${system}); }
    catch ({ kind }) { console.log(kind, process.resourceUsage().maxRSS); }`;
  const [kind, kilobytes] = sh(ROOT, process.execPath, "--eval", code).split(" ");
  expect(kind).toBe("budget");
  expect(Number(kilobytes)).toBeLessThan(1e6);
});

test.each([
  ["a number", "0", "(n) => n + 1"],
  ["a list of objects", "[]", "(list) => (list.push({}), list)"],
  ["a list that doubles", "[0]", "(list) => list.concat(list)"],
  ["a string", '""', "(text) => `${text}x`"],
])("fastForward gives up on %s that only grows, within 1 GB", (_, start, step) => {
  const code = `try { require("./dist/src/library").fastForward({ start: ${start}, step: ${step} }, 1e15); }
    catch ({ kind }) { console.log(kind, process.resourceUsage().maxRSS); }`;
  const [kind, kilobytes] = sh(ROOT, process.execPath, "--eval", code).split(" ");
  expect(kind).toBe("budget");
  expect(Number(kilobytes)).toBeLessThan(1e6);
});

test("on a million jets, a diagnosis lists the mistakes that it had no time for", () => {
  const { mistakes, notTried } = day17.diagnose(randomJets(1e6, 77), 1_500_000_000_000);
  expect(notTried).toContainEqual({ id: "rows-overwritten", part: 2 });
  expect(mistakes.filter(({ likely }) => likely)).toEqual([]);
});

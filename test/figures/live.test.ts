import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import * as days from "../../src/library";
import { findCycle } from "../../src/cycle";
import { EXAMPLE } from "../../src/day14/example";
import { gridKey, spin } from "../../src/day14/spin";
import { movingGroups } from "../../src/day14/study/parts";
import { gridWithPeriods } from "../../src/day14/study/staircases";
import { tryWell } from "../../src/day17/study/well-trial";
import { anySpin } from "../../src/figures/day14/any-spin";
import { dials } from "../../src/figures/day14/dials";
import { playground } from "../../src/figures/day14/playground";
import { spinning } from "../../src/figures/day14/spinning";
import { fooled } from "../../src/figures/day17/fooled";
import { playing } from "../../src/figures/day17/playing";
import { wellGrowth } from "../../src/figures/day17/well-growth";
import { day14, day17 } from "../../src/figures/index";
import { probing } from "../../src/diagnosis/figures/test-inputs";
import { probingFigure } from "../../src/diagnosis/notebook";
import { trueState, trueStateFigure } from "../../src/diagnosis/figures/true-state";
import { walkers, walkersFigure } from "../../src/systems/figures/walkers";
import { respond as respondAs } from "../../src/figures/live/worker";
import * as buggy14 from "../diagnosis/day14/buggy";
import * as buggy17 from "../diagnosis/day17/buggy";
import { JETS, ROOT, WELL } from "../helpers";

const TOYS = [
  anySpin,
  dials,
  playground,
  spinning,
  fooled,
  playing,
  wellGrowth,
  probing,
  trueState,
  walkers,
];
const respond = (question) =>
  respondAs(
    TOYS.find(({ id }) => id === question.toy),
    question,
  );

const orbit = findCycle(EXAMPLE, spin, gridKey);

/** What a figure says after some actions, each an id or [id, value]. */
function after({ live }, ...actions) {
  let reply = respond(JSON.parse(JSON.stringify(live)));
  for (const [id, value = ""] of actions.map((action) => [action].flat()))
    reply = respond({ toy: live.toy, state: reply.state, action: { id, value } });
  return reply.line ?? /<figcaption>(.*)<\/figcaption>/.exec(reply.html)[1];
}

test("the platform's load, tail and period follow every tilt and edit", () => {
  const figure = day14.fourTiltsFigure(EXAMPLE);
  expect(after(figure)).toMatch(/load is 104\..* n = 3 spins .* c = 7 spins/);
  expect(after(figure, "north")).toContain("load is 136.");
  expect(after(figure, "north", "west", "south", "east")).toMatch(/load is 87\..* n = 2 spins/);
  expect(after(figure, ["cell", "1,0"])).toContain("load is 114.");
  expect(after(figure, "change", "cursor west", "cursor south", "change")).toContain("load is 95.");
});

test("the orbit goes on round its loop", () => {
  const figure = day14.spinningFigure(orbit);
  expect(after(figure, ["tilts", "40"])).toContain("Spin 10 equals spin 3");
  expect(after(figure, ["tilts", "40"], "next")).toContain("Spin 4 has just tilted north.");
  expect(after(figure, "back")).toContain("has not spun yet");
});

test("any spin can be typed or dragged to", () => {
  const figure = day14.loadFigure(EXAMPLE, orbit);
  expect(after(figure)).toContain("state 6, with load 64.");
  expect(after(figure, ["type", "10^30"])).toContain("state 8, with load 63.");
  expect(after(figure, ["drag", "0"], "back")).toContain("state 0, with load 104.");
  const { max } = respond(figure.live).controls[0];
  expect(after(figure, ["drag", `${max}`], "next")).toContain(`1${",000".repeat(9)},001 spins`);
  expect(after(figure, ["type", "-1"])).toMatch(/^the step count must be/);
});

test("an edit merges two dials", () => {
  const grid = [".#..#..#", "...#....", "#.......", "......#.", "....#...", ".O#....O"];
  const figure = day14.groupsFigure(grid, movingGroups(grid));
  expect(after(figure, "next")).toMatch(/ 2 moving groups.* 6 spins/);
  expect(after(figure, ["cell", "7,1"], ["cell", "7,1"])).toMatch(/ 1 moving group.* 3 spins/);
});

test("the tower steps both ways, and jumps", () => {
  const figure = day17.firstRocksFigure(JETS, 2);
  expect(after(figure, "next")).toContain("Rock 3, the angle, is pushed right.");
  expect(after(figure, ...Array(11).fill("next"))).toBe(after(figure, "next rock"));
  expect(after(figure, "next rock", "back")).toContain(
    "Rock 3, the angle, cannot fall, so it comes to rest.",
  );
  expect(after(figure, ...Array(3).fill("back a rock"), "back")).toContain("After 0 rocks");
  expect(after(figure, "trillion")).toContain("1,514,285,714,288 rows high");
  expect(after(figure, "trillion", ["jets", WELL])).toContain("1,866,666,666,664 rows high");
  expect(after(figure, ["jets", "<x"])).toBe(
    'the jets, line 1, column 2: expected < or >, found "x"',
  );
});

test("a key with more rows is no longer fooled", () => {
  const figure = day17.failureFigure("<>><>><", { start: 15, end: 20 });
  expect(after(figure)).toMatch(/^With 1 row .* The right answer is 2,000,000,000,000/);
  expect(after(figure, ["rows", "8"])).toMatch(/ 2,000,000,000,000 for part 2. That is right/);
});

test("the well gains one copy with each span", () => {
  const figure = day17.growingWellFigure(tryWell(WELL, { start: 300, end: 405 }), 1);
  expect(after(figure, "next")).toMatch(/After 510 rocks.* 336 rows longer/);
  expect(after(figure, ["spans", "0"], "back")).toMatch(/After 300 rocks.* 0 rows longer/);
});

test("a click on the dials changes the cell that is shown", () => {
  const { live } = day14.groupsFigure(EXAMPLE, movingGroups(EXAMPLE), { spins: 1n });
  const { state } = respond({ ...live, action: { id: "cell", value: "0,0" } });
  // After one spin, the example's top row is .....#....
  expect(state).toMatchObject({ grid: ["O....#....", ...spin(EXAMPLE).slice(1)], spins: "0" });
});

test("a platform whose cells are too small to tap offers no editing", () => {
  const grid = gridWithPeriods([20, 21]);
  const action = { id: "cell", value: "0,0" };
  const { html, state } = respond({ toy: "dials", state: { grid, spins: "0" }, action });
  expect(state.grid).toEqual(grid);
  expect(html).not.toMatch(/data-columns|Tap/);
  expect(respond(day14.groupsFigure(EXAMPLE, []).live).html).toMatch(/data-columns.*Tap/);
});

test("the walkers meet where each method says that they do", () => {
  const figure = walkersFigure({ method: "Floyd", tail: 4, period: 7, turn: 0 });
  const steps = (count) => Array(count).fill("next");
  // The slow one has taken 7 steps and the fast one 14, a whole lap more.
  expect(after(figure, ...steps(6))).toMatch(
    /after 21 steps by the two together\. They meet, somewhere/,
  );
  expect(after(figure, ...steps(11))).toMatch(
    /after 29 steps by the two together\. They meet where the loop begins/,
  );
  expect(after(figure, ...steps(99))).toMatch(/after 36 steps .* gives c/);
  expect(after(figure, "Brent", ["tail", "0"], ["period", "1"])).toMatch(/^Brent.* gives c/);
});

test("the true state can be had for any step", () => {
  const figure = trueStateFigure({ name: "mine", text: JETS }, 1);
  expect(respond(figure.live).controls.at(-1).value).toBe("|..####.|\n+-------+\n");
  expect(after(figure, ["steps", "2,022"])).toBe("After 2,022 rocks the height is 3068.");
});

test.each([
  [days.day14.puzzle, buggy14],
  [days.day17.puzzle, buggy17],
])("each test input can be copied, and has a plain solver's answers: %#", (puzzle, { solve }) => {
  const { live, description } = probingFigure(puzzle);
  for (let i = 0; i < 6; i++) {
    const { value } = respond({ ...live, action: { id: `${i}`, value: "" } }).controls.at(-1);
    const [part1, part2] = solve(value.trim());
    expect(description).toContain(`Input ${i + 1}. Part 1: ${part1}, part 2: ${part2}.`);
  }
});

test("the script of the live figures holds nothing of the judge", () => {
  const { metafile } = buildSync({
    entryPoints: ["src/figures/live/start.ts"],
    absWorkingDir: ROOT,
    bundle: true,
    metafile: true,
    write: false,
  });
  expect(
    Object.keys(metafile.inputs).filter((it) => /diagnosis\/(?!boards)|mistakes\//.test(it)),
  ).toEqual([]);
});

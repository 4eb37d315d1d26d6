import fc from "fast-check";
import { expect, test } from "vitest";
import { findCycle, locate } from "../../src/cycle";
import { load } from "../../src/day14/load";
import { outcomes } from "../../src/day14/mistakes/index";
import { RIGHT_RULES, tiltBy } from "../../src/day14/mistakes/rules";
import { gridKey, spin, SPIN_ORDER } from "../../src/day14/spin";
import { tilt } from "../../src/day14/tilt";
import { parseGrid } from "../../src/input/parse";
import { randomGrid } from "../../src/input/samples";
import { forAll, GRID } from "../helpers";

const N = 1e9;
const side = fc.integer({ min: 1, max: 12 });
const grids = fc.tuple(side, side, fc.nat()).map((shape) => parseGrid(randomGrid(...shape)));
const byId = (text) => Object.fromEntries(outcomes(text).map((outcome) => [outcome.id, outcome]));

function run(grid, step = spin, key = gridKey) {
  const orbit = findCycle(grid, step, key);
  return { ...orbit, at: (spins) => orbit.states[Number(locate(orbit, BigInt(spins)).sameAs)] };
}

test("with no mistake, the rules are the write-up's", () => {
  forAll(grids, (grid) => {
    for (const way of SPIN_ORDER)
      expect(tiltBy(RIGHT_RULES.roll, grid, way)).toEqual(tilt(grid, way));
  });
});

test("each mistake's part 2 is that of a plain solver with that bug", () => {
  const inOrder = (order) => (grid) => order.split(" ").reduce(tilt, grid);
  const check = (grid) => {
    const { at, tail, period } = run(grid);
    const rocks = grid.join().split("O").length - 1;
    const expected = {
      "one-spin-more": load(at(N + 1)),
      "one-spin-fewer": load(at(N - 1)),
      "tail-not-subtracted": load(at(tail + (N % period))),
      "tail-ignored": load(at(N % period)),
      "tail-not-added": load(at((N - tail) % period)),
      "tilts-counted": load(at(N / 4)),
      "key-load": load(run(grid, spin, (state) => `${load(state)}`).at(N)),
      "north-before-weighing": load(tilt(at(N), "north")),
      "weights-from-0": load(at(N)) - rocks,
      "weights-from-2": load([...at(N), ""]),
      "spin-reversed": load(run(grid, inOrder("north east south west")).at(N)),
      "spin-out-of-order": load(run(grid, inOrder("west south east north")).at(N)),
    };
    const all = byId(gridKey(grid));
    for (const [id, value] of Object.entries(expected))
      expect([id, all[id].part2]).toEqual([id, BigInt(value)]);
  };
  forAll(grids, check, 30);
});

test("the example lets tail-ignored pass", () => {
  expect(byId(GRID)["tail-ignored"]).toEqual({
    id: "tail-ignored",
    part1: 136n,
    part2: 64n,
    wrongFor: [],
  });
});

test("a mistake says where it leaves the truth", () => {
  const all = byId(GRID);
  const before = tilt(parseGrid(GRID), "north");
  expect(all["spin-reversed"].parting).toEqual({
    kind: "tilt",
    spin: 1,
    tilt: 2,
    before,
    right: { direction: "west", grid: tilt(before, "west") },
    wrong: { direction: "east", grid: tilt(before, "east") },
  });
  expect(all["key-load"].parting).toMatchObject({
    kind: "key",
    moments: [
      { step: 2n, value: 69n },
      { step: 3n, value: 69n },
    ],
    loop: { tail: 3, period: 7n },
    step: 5n,
    right: 65n,
    wrong: 69n,
  });
  expect(all["one-spin-more"].parting).toMatchObject({
    kind: "step",
    right: { step: 1_000_000_000n, value: 64n },
    wrong: { step: 1_000_000_001n, value: 65n },
  });
});

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isWell, proveRepeat } from "../../src/day17/engine/proof";
import { suggestWell } from "../../src/day17/engine/search";
import { Tower } from "../../src/day17/engine/tower";
import { TowerView } from "../../src/day17/engine/view";
import { measureZones, provesWell, WELL_CONDITIONS } from "../../src/day17/engine/well";
import { growth, provesWindow } from "../../src/day17/engine/window";
import { prove, provedHeight } from "../../src/day17/solve";
import { forAll, WELL } from "../helpers";
import { patterns } from "./plain";

/** Whether every rock, for several more laps, leaves the tower one lap's growth higher. */
function reallyRepeats(tower, span) {
  const period = span.end - span.start;
  const { heights, rocks } = tower.dropUntil(span.end + 4 * period + 150);
  return heights
    .subarray(span.start, rocks - period)
    .every((height, i) => heights[span.end + i] === height + growth(tower, span));
}

test("whatever candidate is accepted agrees with dropping every rock", () => {
  const tally = { window: 0, well: 0, refused: 0 };
  const slip = fc.oneof(
    { arbitrary: fc.constant(0), weight: 12 },
    fc.integer({ min: -30, max: 30 }),
    fc.constantFrom(0.5, NaN, Infinity, -Infinity, -1000, 1000),
  );
  const candidates = fc.record({
    jets: fc.oneof(patterns, fc.constantFrom(WELL, "<>><>><<>>><<", "<<><><>><>>>")),
    later: fc.nat(200),
    slips: fc.array(slip, { minLength: 4, maxLength: 4 }),
  });
  forAll(
    fc.noBias(candidates),
    ({ jets, later, slips }) => {
      // A true candidate, moved, and then spoiled here and there.
      const { span: found } = prove(jets);
      const span = { start: found.start + later - 50, end: found.end + later - 50 };
      const tower = new Tower(jets).dropUntil(Math.max(0, span.end));
      const fields = Object.entries(
        (isWell(found) && suggestWell(new TowerView(tower), span)) || span,
      );
      const candidate = Object.fromEntries(fields.map(([key, n], i) => [key, n + slips[i]]));
      const proof = proveRepeat(tower, candidate);
      tally[!proof ? "refused" : isWell(candidate) ? "well" : "window"]++;
      if (!proof) return;
      candidate.start = 0;
      const { heights } = new Tower(jets).dropUntil(3000);
      for (const rocks of [0, proof.tail, 2022, 2996, 2997, 2998, 2999, 3000])
        expect(provedHeight(proof, BigInt(rocks))).toBe(BigInt(heights[rocks]));
    },
    1000,
  );
  expect(Math.min(...Object.values(tally))).toBeGreaterThan(100);
});

describe("the window proof", () => {
  test.each([
    [0, 105],
    [100, 105],
    [50, 50],
    [55, 50],
    [-5, 50],
    [0.5, 50.5],
  ])("refuses the moments %d and %d of a tower of 100 rocks", (start, end) => {
    expect(provesWindow(new Tower("<").dropUntil(100), { start, end })).toBe(false);
  });

  test("accepts only spans that go on repeating", () => {
    let accepted = 0;
    forAll(patterns, (jets) => {
      const tower = new Tower(jets).dropUntil(120);
      for (let start = 0; start < 40; start += 3)
        for (let end = start + 1; end <= 120; end++)
          if (provesWindow(tower, { start, end })) {
            accepted++;
            expect(reallyRepeats(tower, { start, end })).toBe(true);
          }
    });
    expect(accepted).toBeGreaterThan(100);
  });

  test.each([
    ["the shape", ">", 3, 4],
    ["the jet", "<><<", 1, 11],
    ["the row beneath the deepest rock", "<<<>>><", 7, 22],
    ["the floor", "<><><<", 0, 10],
  ])("rejects a span where only %s differs", (_, jets, start, end) => {
    const tower = new Tower(jets).dropUntil(end);
    expect(provesWindow(tower, { start, end })).toBe(false);
    expect(reallyRepeats(tower, { start, end })).toBe(false);
  });
});

describe("the well proof", () => {
  const { span: well } = prove(WELL);
  const towerAtEnd = (jets = WELL) => new Tower(jets).dropUntil(well.end);

  function expectOnlyFailure(condition, tower, candidate) {
    const zones = measureZones(tower, candidate);
    const failing = Object.keys(WELL_CONDITIONS).filter(
      (name) => !WELL_CONDITIONS[name](tower, zones),
    );
    expect(failing).toEqual([condition]);
    expect(provesWell(tower, candidate)).toBe(false);
  }

  test("accepts a well that no window closes", () => {
    const tower = towerAtEnd();
    expect([
      provesWindow(tower, well),
      provesWell(tower, well),
      reallyRepeats(tower, well),
    ]).toEqual([false, true, true]);
  });

  test("rejects a well that is about to be stopped up", () => {
    const [tower, candidate] = [
      new Tower("<<><><>><>>>").dropUntil(45),
      { start: 30, end: 45, deepBelow: 33, wellRise: 4 },
    ];
    expectOnlyFailure("the lower region reappears", tower, candidate);
    expect(reallyRepeats(tower, candidate)).toBe(false);
  });

  test("rejects a later tower with another jet next", () => {
    const tower = towerAtEnd();
    tower.nextJets[well.end] = (tower.jet + 1) % WELL.length;
    expectOnlyFailure("the same shape and jet come next", tower, well);
    expect(reallyRepeats(tower, well)).toBe(false);
  });

  test("rejects a later tower with a lid on", () => {
    const tower = towerAtEnd();
    tower.rows.setUint8(tower.height, 0x7f);
    expectOnlyFailure("the upper region reappears", tower, well);
    expect(reallyRepeats(tower, well)).toBe(false);
  });

  // For the last three conditions, no tower is known that meets all the others and then stops
  // repeating. The argument needs them all the same, so these cases show that each is enforced.

  // With the same jet at both ends, several deep rocks' extra jets would have to add up to whole
  // laps though no one rock's do. Here the laps are only nominally longer.
  test("rejects a gap that is not whole laps of the jets", () => {
    const tower = towerAtEnd(WELL.repeat(5));
    tower.nextJets[well.end] = tower.nextJets[well.start];
    expectOnlyFailure("the gap is a multiple of the number of jets", tower, well);
  });

  // Walls are built by the top front, so they go on repeating even where too little is seen.
  test("rejects a quiet stretch that is too short", () => {
    const candidate = { start: 139, end: 244, deepBelow: 160, wellRise: 28 };
    expectOnlyFailure(
      "the quiet stretch is long enough",
      new Tower("<<>><><><>>>").dropUntil(244),
      candidate,
    );
  });

  // In a well one or two columns wide, a rock is forced onto a repeating path within a few rows.
  test("rejects a deep rock that drifts across the gap", () => {
    const tower = towerAtEnd();
    const { quietFrom } = measureZones(tower, well);
    const passing = tower.bitsPassing.bind(tower);
    tower.bitsPassing = (rock, y) => passing(rock, y) << Number(y === quietFrom);
    expectOnlyFailure("deep rocks leave a copy as they entered it", tower, well);
  });
});

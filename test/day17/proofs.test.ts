import { describe, expect, test } from "vitest";
import { Tower } from "../../src/day17/engine/tower";
import { measureFronts, provesWell, WELL_CONDITIONS } from "../../src/day17/engine/well";
import { growth, provesWindow } from "../../src/day17/engine/window";
import { prove } from "../../src/day17/solve";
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

describe("the window proof", () => {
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
    const fronts = measureFronts(tower, candidate);
    const failing = Object.keys(WELL_CONDITIONS).filter(
      (name) => !WELL_CONDITIONS[name](tower, fronts),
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
      { start: 30, end: 45, divide: 33, wellRise: 4 },
    ];
    expectOnlyFailure("the well's bottom reappears", tower, candidate);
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
    expectOnlyFailure("the tower's top reappears", tower, well);
    expect(reallyRepeats(tower, well)).toBe(false);
  });

  // For the last three conditions, no tower is known that meets all the others and then stops
  // repeating. The argument needs them all the same, so these cases show that each is enforced.

  // With the same jet at both ends, several deep rocks' extra jets would have to add up to whole
  // laps though no one rock's do. Here the laps are only nominally longer.
  test("rejects a gap that is not whole laps of the jets", () => {
    const tower = towerAtEnd(WELL.repeat(5));
    tower.nextJets[well.end] = tower.nextJets[well.start];
    expectOnlyFailure("the gap is whole laps of the jets", tower, well);
  });

  // Walls are built by the top front, so they go on repeating even where too little is seen.
  test("rejects a quiet stretch that is too short", () => {
    const candidate = { start: 139, end: 244, divide: 160, wellRise: 28 };
    expectOnlyFailure(
      "the quiet stretch is long enough",
      new Tower("<<>><><><>>>").dropUntil(244),
      candidate,
    );
  });

  // In a well one or two columns wide, a rock is forced onto a repeating path within a few rows.
  test("rejects a deep rock that drifts across the gap", () => {
    const tower = towerAtEnd();
    const { quietFrom } = measureFronts(tower, well);
    const passing = tower.bitsPassing.bind(tower);
    tower.bitsPassing = (rock, y) => passing(rock, y) << Number(y === quietFrom);
    expectOnlyFailure("deep rocks cross the gap unmoved", tower, well);
  });
});

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Chamber } from "../../../src/day17/chamber";
import { isWell, proveRepeat } from "../../../src/day17/engine/proof";
import { suggestWell } from "../../../src/day17/engine/search";
import { Tower } from "../../../src/day17/engine/tower";
import { measureZones, provesWell, WELL_CONDITIONS } from "../../../src/day17/engine/well-proof";
import { growth, provesWindow } from "../../../src/day17/engine/window-proof";
import { COLUMNS } from "../../../src/day17/shapes";
import { prove, provedHeight } from "../../../src/day17/engine/solve";
import { forAll, WELL } from "../../helpers";
import { patterns } from "../plain";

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
      const fields = Object.entries((isWell(found) && suggestWell(tower, span)) || span);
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

test.each(["<", WELL])("refuses a true span of %s until its last rock has fallen", (jets) => {
  const { tower, span } = prove(jets);
  tower.rocks = span.end - 1;
  expect(proveRepeat(tower, span)).toBeUndefined();
});

test("a proof's span cannot be changed afterwards", () => {
  const candidate = { start: 10, end: 15 };
  const { span } = proveRepeat(new Tower("<").dropUntil(15), candidate);
  for (const target of [candidate, span]) Reflect.set(target, "start", 0);
  expect(span).toEqual({ start: 10, end: 15 });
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

  const [TURN, JETS_FIT, QUIET, LOWER, UPPER, DRIFT] = Object.keys(WELL_CONDITIONS);

  function expectFailures(conditions, tower, candidate) {
    const measured = measureZones(tower, candidate);
    const failing = Object.keys(WELL_CONDITIONS).filter(
      (name) => !WELL_CONDITIONS[name](tower, measured),
    );
    expect(failing).toEqual(conditions);
    expect(provesWell(tower, candidate)).toBe(false);
  }

  /** A tower in which all rows and all paths look alike, with any number of jets. */
  function featureless(jets) {
    const looks = { jets: "<".repeat(jets), rowsAt: () => [], bitsPassing: () => 0 };
    return Object.assign(towerAtEnd(), looks);
  }

  /** The zones, from the cells of the readable chamber's rocks. */
  function plainZones(jets, { start, end, deepBelow }) {
    const { blocks, heights } = new Chamber(jets).dropUntil(end);
    const rowsOf = (rock) => blocks[rock].map(([, y]) => y);
    const moments = [...blocks.keys()].slice(start);
    const deepMoments = moments.filter((rock) => rowsOf(rock).some((y) => y < deepBelow));
    const deep = deepMoments.flatMap(rowsOf);
    const others = moments.filter((rock) => !deepMoments.includes(rock)).flatMap(rowsOf);
    const top = heights[start];
    const lowestSeen = (rows) => Math.min(top, ...rows.map((y) => y - 1));
    const quietFrom = Math.max(-1, ...deep) + 1;
    const [bottom, quietTo] = [deep, others].map(lowestSeen);
    return { deepMoments, bottom, quietFrom, quietTo, top, topRise: heights[end] - top };
  }

  const zones = plainZones(WELL, well);
  const copyHeight = zones.topRise - well.wellRise;

  test("measures its zones to the row", () => {
    const cases = fc.tuple(patterns, fc.nat(20), fc.integer({ min: 1, max: 10 }), fc.nat(45));
    forAll(fc.noBias(cases), ([jets, start, rocks, deepBelow]) => {
      const candidate = { start, end: start + rocks, deepBelow, wellRise: 1 };
      expect(measureZones(new Tower(jets).dropUntil(30), candidate)).toMatchObject(
        plainZones(jets, candidate),
      );
    });
  });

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
    expectFailures([LOWER], tower, candidate);
    expect(reallyRepeats(tower, candidate)).toBe(false);
  });

  test("rejects a later tower with another jet next", () => {
    const tower = towerAtEnd();
    tower.nextJets[well.end] = (tower.jet + 1) % WELL.length;
    expectFailures([TURN], tower, well);
    expect(reallyRepeats(tower, well)).toBe(false);
  });

  test("rejects a later tower with another shape next", () => {
    const tower = towerAtEnd();
    // One more rock, which has no cells and takes no jets.
    const [end, { height, jet }] = [++tower.rocks, towerAtEnd()];
    [tower.heights[end], tower.nextJets[end], tower.restRows[end - 1]] = [height, jet, height];
    expectFailures([TURN], tower, { ...well, end });
  });

  // The quiet stretch is in both regions, so a cell there spoils both.
  test.each([
    ["the lower region's first row", zones.bottom, [LOWER]],
    ["the row under the quiet stretch", zones.quietFrom - 1, [LOWER]],
    ["the upper region's first row", zones.quietFrom, [LOWER, UPPER]],
    ["the lower region's last row", zones.quietTo - 1, [LOWER, UPPER]],
    ["the row over the quiet stretch", zones.quietTo, [UPPER]],
    ["the upper region's last row", zones.top - 1, [UPPER]],
  ])("rejects an earlier tower with any one cell changed in %s", (_, y, conditions) => {
    for (const x of COLUMNS) {
      const tower = towerAtEnd();
      const rowsAt = tower.rowsAt.bind(tower);
      tower.rowsAt = (moment, from, to) =>
        rowsAt(moment, from, to).map((row, i) =>
          moment === well.start && from + i === y ? row ^ (1 << x) : row,
        );
      expectFailures(conditions, tower, well);
    }
  });

  test("needs a deep rock, and a bottom that rises by whole rows but less than the top", () => {
    const accepts = (wellRise) => provesWell(featureless(1), { ...well, wellRise });
    const { topRise } = zones;
    const rises = [-1, 0, 1, 1 + Number.EPSILON, topRise - 1, topRise, topRise + 1];
    expect(rises.filter(accepts)).toEqual([1, topRise - 1]);
    const noneDeep = { start: 10, end: 15, deepBelow: 0, wellRise: 1 };
    expectFailures([], new Tower("<").dropUntil(15), noneDeep);
  });

  test("rejects a later tower with a lid on", () => {
    const tower = towerAtEnd();
    tower.rows.setUint8(tower.height, 0x7f);
    expectFailures([UPPER], tower, well);
    expect(reallyRepeats(tower, well)).toBe(false);
  });

  // For the last three conditions, no tower is known that meets all the others and then stops
  // repeating. The argument needs them all the same, so these cases show that each is enforced.

  // With the same jet at both ends, several deep rocks' extra jets would have to add up to whole
  // laps though no one rock's do. Here the laps are only nominally longer.
  test("rejects a copy that is not whole laps of the jets", () => {
    const tower = towerAtEnd(WELL.repeat(5));
    tower.nextJets[well.end] = tower.nextJets[well.start];
    expectFailures([JETS_FIT], tower, well);
  });

  test("rejects a copy that is one row more or less than a lap, or half of one", () => {
    expect(provesWell(featureless(copyHeight), well)).toBe(true);
    for (const jets of [copyHeight - 1, copyHeight + 1, 2 * copyHeight])
      expectFailures([JETS_FIT], featureless(jets), well);
  });

  // Walls are built by the top front, so they go on repeating even where too little is seen.
  test("rejects a quiet stretch that is one row too short", () => {
    const jets = "<><><>>><<>>";
    const candidate = { start: 282, end: 492, deepBelow: 127, wellRise: 56 };
    const { quietFrom, quietTo, topRise } = plainZones(jets, candidate);
    expect(quietTo - quietFrom).toBe(topRise + 3);
    expectFailures([QUIET], new Tower(jets).dropUntil(492), candidate);
  });

  // In a well one or two columns wide, a rock is forced onto a repeating path within a few rows.
  test("rejects any one deep rock that is a column off at either end of the copy", () => {
    expect(zones.deepMoments).toHaveLength(7);
    for (const moment of zones.deepMoments)
      for (const row of [zones.quietFrom, zones.quietFrom + copyHeight]) {
        const tower = towerAtEnd();
        const passing = tower.bitsPassing.bind(tower);
        tower.bitsPassing = (rock, y) => passing(rock, y) << Number(rock === moment && y === row);
        expectFailures([DRIFT], tower, well);
      }
  });

  test("sees a real rock drift, in a well whose lower region changes too", () => {
    const jets = ">>>><<>><<><";
    const falls = new Chamber(jets).dropUntil(38).drop();
    const columnAt = (row) => falls.findLast(({ block }) => block.at(-1)[1] === row).block[0][0];
    expect(columnAt(16 + 24)).not.toBe(columnAt(16));
    const candidate = { start: 30, end: 45, deepBelow: 13, wellRise: 4 };
    expectFailures([LOWER, DRIFT], new Tower(jets).dropUntil(45), candidate);
  });
});

import fc from "fast-check";
import { inspect } from "node:util";
import { expect, test } from "vitest";
import { Chamber } from "../../src/day17/chamber";
import { Tower } from "../../src/day17/engine/tower";
import { provesWindow } from "../../src/day17/engine/window-proof";
import { shortcut } from "../../src/day17/shortcut";
import { prove } from "../../src/day17/engine/solve";
import { tryWell } from "../../src/day17/study/well-trial";
import * as figures from "../../src/figures/day17/index";
import { randomJets } from "../../src/input/samples";
import { patterns } from "../day17/plain";
import { forAll, JETS, WELL } from "../helpers";
import { expectSensible, namedRocks, numbersIn } from "./sheet";

const anyJets = fc.oneof(patterns, fc.constantFrom("<", "<><<>>><>", "<>><>><", WELL));
const drawn = (rock, block) => ({ rock, columns: block.map(([x]) => x).sort() });
const depthOf = (chamber, i) =>
  chamber.heights[i] - Math.min(...chamber.blocks[i].map(([, y]) => y));

test.each(["<", JETS, WELL, "<>><>><"])("draws the jets %s within bounds", (jets) => {
  const skip = shortcut(new Chamber(jets), 10n ** 12n);
  const proof = prove(jets);
  for (const figure of [
    figures.filmstripFigure(jets, 113),
    figures.firstRocksFigure(jets, 10n ** 30n),
    figures.slicesFigure(jets, skip),
    figures.timelineFigure(skip),
    figures.failureFigure(jets, skip),
    figures.windowFigure(proof.tower, proof.span),
    figures.floodFigure(jets, [500, 5]),
    figures.wellFigure(proof, 1e6),
    figures.landingsFigure(proof, 2022),
  ])
    expectSensible(figure);
});

test("every panel of a film shows the whole rock, and no move is dropped unmarked", () => {
  let cut = 0;
  forAll(fc.tuple(anyJets, fc.nat(200)), ([jets, fallen]) => {
    const moves = new Chamber(jets).dropUntil(fallen).drop();
    const { caption, panels } = figures.filmstripFigure(jets, fallen);
    expect(numbersIn(caption)).toEqual([fallen + 1, moves.length]);
    let next = 0;
    for (const panel of panels.slice(1)) {
      const leftOut = /(\d+) moves</.exec(panel.body);
      if (leftOut) [next, cut] = [next + Number(leftOut[1]), cut + 1];
      else expect(namedRocks(panel)).toEqual([drawn(fallen + 1, moves[next++].block)]);
    }
    expect(next).toBe(moves.length);
  });
  expect(cut).toBeGreaterThan(5);
});

test("the tower to play shows the true height and move, beyond the rocks that it drops too", () => {
  const cases = fc.tuple(patterns, fc.oneof(fc.nat(50), fc.integer({ min: 4995, max: 5100 })));
  forAll(
    cases,
    ([jets, fallen]) => {
      const chamber = new Chamber(jets).dropUntil(fallen);
      const [{ height }, moves] = [{ ...chamber }, chamber.drop()];
      const { caption, panels } = figures.firstRocksFigure(jets, fallen, moves.length);
      expect(numbersIn(caption)).toEqual([fallen, height, fallen + 1]);
      expect(caption).toContain("comes to rest");
      expect(namedRocks(panels[0])).toEqual([drawn(fallen + 1, moves.at(-1).block)]);
    },
    20,
  );
});

test("a rock that goes far down a well is not said to rest", () => {
  const captions = Array.from({ length: 15 }, (_, i) => 10n ** 12n + BigInt(i)).map(
    (fallen) => figures.filmstripFigure(WELL, fallen).caption,
  );
  expect(captions.filter((caption) => caption.includes("still falling"))).toHaveLength(1);
});

test("the rocks that the shortcut's figure names are drawn, and are the first to differ", () => {
  let fooled = 0;
  forAll(
    anyJets,
    (jets) => {
      const guess = shortcut(new Chamber(jets), 10n ** 12n);
      const figure = figures.failureFigure(jets, guess);
      expectSensible(figure);
      const isProved = provesWindow(new Tower(jets).dropUntil(guess.end), guess);
      expect(figure.caption.includes("for ever")).toBe(isProved);
      if (!figure.caption.includes("twin")) return;
      fooled++;
      const [rock, twin] = numbersIn(figure.caption);
      const { blocks } = new Chamber(jets).dropUntil(twin);
      const isAlike = (i) =>
        `${blocks[i].map(([x, y]) => [x, y + guess.growth])}` === `${blocks[i + twin - rock]}`;
      expect(twin - rock).toBe(guess.end - guess.start);
      expect(blocks.findIndex((_, i) => i >= guess.start && !isAlike(i))).toBe(rock - 1);
      expect(figure.panels.flatMap(namedRocks)).toEqual(
        [rock, twin].map((n) => drawn(n, blocks[n - 1])),
      );
    },
    200,
  );
  expect(fooled).toBeGreaterThan(20);
});

test("the window's depth and its deepest rock are those of the chamber", () => {
  forAll(fc.tuple(anyJets, fc.nat(90), fc.integer({ min: 1, max: 60 })), ([jets, start, rocks]) => {
    const chamber = new Chamber(jets).dropUntil(start + rocks);
    const figure = figures.windowFigure(new Tower(jets).dropUntil(200), {
      start,
      end: start + rocks,
    });
    const lowest = Math.min(
      ...chamber.blocks
        .slice(start)
        .flat()
        .map(([, y]) => y),
    );
    const [, rock] = numbersIn(figure.legend);
    expect(numbersIn(figure.caption)).toEqual([rocks, chamber.heights[start] - lowest + 1]);
    expect(Math.min(...chamber.blocks[rock - 1].map(([, y]) => y))).toBe(lowest);
    expect(namedRocks(figure.panels[0])).toEqual([drawn(rock, chamber.blocks[rock - 1])]);
    expectSensible(figure);
  });
});

test("no rock ever goes deeper than the caption says, though it falls after those asked for", () => {
  let later = 0;
  for (let seed = 0; seed < 6; seed++) {
    const jets = randomJets(3000, seed);
    const { caption, description } = figures.landingsFigure(prove(jets), 100);
    const chamber = new Chamber(jets).dropUntil(3000);
    expect(numbersIn(caption)).toEqual([
      Math.max(...chamber.blocks.map((_, i) => depthOf(chamber, i))),
    ]);
    const [plotted, deepest] = numbersIn(description);
    expect(deepest).toBeLessThanOrEqual(plotted);
    if (deepest > 100) later++;
  }
  expect(later).toBeGreaterThan(0);
});

test("a well's figures name its deepest rock, and need a span that is proved", () => {
  const figure = figures.wellFigure(prove(WELL), 120);
  const [rock, depth] = numbersIn(figure.caption);
  const chamber = new Chamber(WELL).dropUntil(rock);
  expect(depth).toBe(depthOf(chamber, rock - 1));
  expect(namedRocks(figure.panels[0])).toEqual([drawn(rock, chamber.blocks[rock - 1])]);
  expect(figures.landingsFigure(prove(WELL), 600).caption).toContain("further and further");

  const [hasty, sound] = [315, 405].map((end) => tryWell(WELL, { start: 300, end }));
  for (const trial of [hasty, sound])
    for (const draw of [figures.zonesFigure, figures.wellProofFigure, figures.regionsFigure])
      expectSensible(draw(trial));
  for (const draw of [
    figures.liningFigure,
    figures.tilesFigure,
    figures.newBottomFigure,
    figures.growingWellFigure,
  ]) {
    expectSensible(draw(sound, 2));
    expect(() => draw(hasty, 2)).toThrow("needs a span that the well proof accepts");
  }
});

test("a deep rock and its twin are drawn where the chamber has them", () => {
  const trial = tryWell(WELL, { start: 300, end: 405 });
  const panels = figures.crossingFigure(trial).panels;
  for (const [spans, panel] of panels.entries()) {
    const rock = trial.deepRocks[0] + 105 * spans;
    const moves = new Chamber(WELL).dropUntil(rock - 1).drop();
    const rowOf = ({ block }) => Math.min(...block.map(([, y]) => y));
    // The bottom rises 28 rows in a span, and a copy has 168 rows.
    const rows = [2, 1, 0].slice(1 - spans).map((i) => trial.quietFrom + 28 * spans + 168 * i);
    const pushes = rows.map((row) => moves.find((move, i) => i % 2 === 0 && rowOf(move) === row));
    const places = [...pushes, moves.at(-1)];
    expect(namedRocks(panel)).toEqual(places.map(({ block }) => drawn(rock, block)));
    expect(panel.body).toContain(`on row ${rowOf(moves.at(-1))}<`);
  }
  const words = panels.flatMap(({ body }) => body.match(/column \d, with jet \d+/g));
  expect(words).toEqual(Array(5).fill(words[0]));
  const drifting = figures.crossingFigure(tryWell(">>>><<>><<><", { start: 30, end: 45 }));
  expect(drifting.panels[0].body).toMatch(/>enters in column 1.*>✗ leaves in column 0/);
  expect(panels.filter(({ body }) => body.includes("✗"))).toEqual([]);
});

test("a false well shows the deep rock, and its twin that gets stuck", () => {
  const jets = "<<><><>><>>>";
  const { blocks } = new Chamber(jets).dropUntil(49);
  const { panels } = figures.wellProofFigure(tryWell(jets, { start: 30, end: 45 }));
  expect(panels.flatMap(namedRocks)).toEqual([34, 49].map((n) => drawn(n, blocks[n - 1])));
  expect(panels[1].body).toMatch(/not equal.*rock 49.*>37</);
  // The twin rests on row 37, and the bottom has risen 4 rows.
  const [first, second] = [30, 45].map((rocks) => new Chamber(jets).dropUntil(rocks));
  const unlike = [35, 36, 37, 38, 39].flatMap((y) =>
    [0, 1, 2, 3, 4, 5, 6].filter((x) => first.isSolid(x, y - 4) !== second.isSolid(x, y)),
  );
  expect(panels[1].body.match(/>×</g)).toHaveLength(unlike.length);
});

test("the runs of tiles join even if the bottom's rise does not divide a copy", () => {
  // The bottom rises 36 rows and a copy has 126.
  const figure = figures.liningFigure(tryWell(">><><<<>>><>>>", { start: 224, end: 359 }));
  expect(figure.panels[0].body).toContain(">3.5 tiles<");
  expectSensible(figure);
});

test("any span that a reader tries gets a verdict, and a figure of it", () => {
  for (const jets of [WELL, "<", "<><>>><<<><><<>>"])
    for (const start of [0, 1, 7, 115])
      for (const length of [1, 2, 5, 10, 15, 90, 200]) {
        const trial = tryWell(jets, { start, end: start + length });
        expect(trial.isProved).toBe(trial.failed.length === 0);
        for (const draw of [figures.wellProofFigure, figures.regionsFigure, figures.zonesFigure])
          expectSensible(draw(trial));
      }
  expect(inspect(tryWell(WELL, { start: 115, end: 116 }))).toMatch(
    /^\{\s+isProved: false,\s+failed/,
  );
});

test("a survey's caption names a key that gives no answer", () => {
  const tally = { key: "rows", patterns: 9, wrong: 2, noRepeat: 0 };
  expect(figures.surveyFigure("", [tally]).caption).toContain("wrong answer");
  expect(figures.surveyFigure("", [tally, { ...tally, key: "columns", noRepeat: 4 }]).caption).toBe(
    'The key "columns" gives no answer for 4 of the 9 patterns.',
  );
});

test("the timeline adds up when the target comes before the loop", () => {
  const { caption, description } = figures.timelineFigure(shortcut(new Chamber(JETS), 10n));
  expect(caption).toContain("all 10 rocks are dropped");
  expect(description).toBe("Rocks: 10 + 0 × 35 + 0 = 10. Rows: 17 + 0 × 53 + 0 = 17.");
});

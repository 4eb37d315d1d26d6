import UPNG from "upng-js";
import { describe, expect, test } from "vitest";
import { findCycle } from "../../src/cycle";
import { EXAMPLE } from "../../src/day14/example";
import { movingParts } from "../../src/day14/study/parts";
import { gridKey, spin } from "../../src/day14/spin";
import { Chamber } from "../../src/day17/chamber";
import { shortcut } from "../../src/day17/shortcut";
import * as day14Figures from "../../src/figures/day14/index";
import * as day17Figures from "../../src/figures/day17/index";
import { render } from "../../src/figures/render";
import { text } from "../../src/figures/svg";
import { day14 } from "../../src/index";
import { randomGrid } from "../../src/input/samples";
import { JETS, WELL } from "../helpers";

function expectSensible(figure) {
  expect(`${figure.caption} ${figure.description} ${figure.body}`).not.toMatch(
    /NaN|undefined|Infinity/,
  );
  expect(figure.height).toBeLessThanOrEqual(620);
  expect(figure.body.length).toBeLessThan(2e6);
}

describe("rendering", () => {
  const figure = {
    caption: "A <b> & c",
    description: "",
    height: 20,
    body: text(0, 10, "<script>"),
  };

  test("gives an opaque PNG with two pixels to the unit", () => {
    const { png, width, height } = render(figure);
    const image = UPNG.decode(png);
    expect([image.width, image.height]).toEqual([2 * width, 2 * height]);
    const pixels = new Uint8Array(UPNG.toRGBA8(image)[0]);
    expect(pixels.every((byte, i) => i % 4 < 3 || byte === 255)).toBe(true);
    expect(pixels.some((byte) => byte < 64)).toBe(true);
  });

  test("keeps text as text", () => {
    expect(figure.body).toContain("&lt;script&gt;");
  });

  test("animates, and its digest covers every frame", () => {
    const animated = (word) =>
      render({ ...figure, frames: [{ body: text(0, 10, word), milliseconds: 70 }] });
    expect(UPNG.decode(animated("a").png).frames.map(({ delay }) => delay)).toEqual([2500, 70]);
    expect(animated("a").digest).toBe(animated("a").digest);
    expect(animated("a").digest).not.toBe(animated("b").digest);
  });
});

describe("day 14", () => {
  test.each([
    [1, 1],
    [1, 500],
    [500, 1],
    [400, 400],
  ])("draws a %i × %i platform within bounds", (height, width) => {
    const grid = randomGrid(height, width, 1).split("\n");
    const { cycle } = day14.solve(gridKey(grid));
    expectSensible(day14Figures.rowFigure(grid[0]));
    expectSensible(day14Figures.northTiltFigure(grid));
    expectSensible(day14Figures.fourTiltsFigure(grid));
    expectSensible(day14Figures.rowLoadsFigure(grid));
    expectSensible(day14Figures.platformFigure(grid));
    expectSensible(day14Figures.loadFigure(grid, cycle));
    expectSensible(day14Figures.changesFigure(grid, 50));
    expectSensible(day14Figures.segmentsFigure(grid, 1));
    expectSensible(day14Figures.partsFigure(grid, movingParts(grid)));
  });

  test.each([
    [0, 1, "state 0."],
    [96, 11, "state 98."],
    [7, 1_000_000, "state 1,000,000."],
    [7, 10n ** 40n, "state 1,000,000,000."],
  ])("marks where step N lands for n = %i, c = %i", (tail, period, state) => {
    const figure = day14Figures.loopFigure({ tail, period }, 10n ** 9n);
    expectSensible(figure);
    expect(figure.caption).toContain(state);
  });

  test("animates every tilt up to the first repeat", () => {
    const { caption, frames } = day14Figures.spinningFigure(findCycle(EXAMPLE, spin, gridKey));
    expect(caption).toContain("Spin 10 equals spin 3");
    expect(frames).toHaveLength(40);
  });
});

describe("day 17", () => {
  test.each(["<", JETS, WELL, "<>><>><"])("draws the jets %s within bounds", (jets) => {
    const skip = shortcut(new Chamber(jets), 10n ** 12n);
    expectSensible(day17Figures.filmstripFigure(jets, 113));
    expectSensible(day17Figures.firstRocksFigure(jets, 1e6));
    expectSensible(day17Figures.slicesFigure(jets, skip));
    expectSensible(day17Figures.timelineFigure(skip));
    expectSensible(day17Figures.failureFigure(jets, skip));
    expectSensible(day17Figures.floodFigure(jets, [5, 500]));
    expectSensible(day17Figures.wellFigure(jets, 1e6));
  });

  test("tells one front from two", () => {
    expect(day17Figures.frontsFigure(JETS, 600).caption).toContain("one front");
    expect(day17Figures.frontsFigure(WELL, 600).caption).toContain("two fronts");
  });
});

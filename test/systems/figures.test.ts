import { expect, test } from "vitest";
import { findCycle } from "../../src/cycle";
import * as figures from "../../src/systems/figures/index";
import { expectSensible } from "../figures/sheet";

const disc = (size, start) => ({ start, step: (x) => (x + 1) % size, isReady: (x) => x === 0 });

test("the line-up figure gives the true step, also where that is off the picture", () => {
  const far = figures.lineUpFigure([disc(101, 1), disc(103, 1)]);
  expectSensible(far);
  expect(far.caption).toMatch(/at step 10,402\..* is 10,403\./);
  expect(figures.lineUpFigure([disc(4, 3), disc(6, 4)]).description).toMatch(
    /1, 5, 9, 13.*2, 8, 14/,
  );
});

test("the travel figure follows a pattern that goes left, and one that dies", () => {
  const left = figures.travelFigure("#", (it) => ({ shape: it === "#" ? "#.#" : "#", shift: -2 }));
  expect(left.caption).toBe("The shape comes back every 2 steps, and each lap moves it by −4.");
  expectSensible(left);
  expectSensible(figures.travelFigure("##", () => ({ shape: "", shift: 0 })));
});

test("the digits figure takes another modulus", () => {
  const next = ([a, b]) => [b, (a + b) % 3];
  const [hasty, whole] = [([a]) => `${a}`, String].map((key) => findCycle([0, 1], next, key));
  const figure = figures.digitsFigure(hasty, whole);
  expectSensible(figure);
  expect(figure.description).toContain("are 0 1 1 2 0 2 2 1 0 1.");
});

test("the first figure tells a step from a state", () => {
  // 10, 101, 137, 125, 116, 92, 50, 26, 17, and then 125 again.
  const figure = figures.orbitFigure(
    findCycle(10, (x) => (x * x + 1) % 165, String),
    10,
  );
  expectSensible(figure);
  expect(figure.caption).toContain("lands where step 4 did: on the state 116.");
  expect(figure.panels[0].body).toContain(">steps 4<");
});

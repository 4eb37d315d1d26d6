import { expect } from "vitest";
import { layOut } from "../../src/figures/layout";

/** The numbers in a text, without their commas. */
export const numbersIn = (text) =>
  (text.match(/\d[\d,]*/g) ?? []).map((digits) => Number(digits.replaceAll(",", "")));

export function expectSensible(figure) {
  const { svg, height } = layOut(figure);
  expect(`${svg} ${figure.description}`).not.toMatch(/NaN|undefined|Infinity|(width|height)="-/);
  expect(height).toBeLessThanOrEqual(900);
  expect(svg.length).toBeLessThan(1e6);
  for (const { width } of figure.panels) expect(width).toBeLessThanOrEqual(480);
}

/** The outlined rocks of a panel: each one's number, and the columns of the cells that are drawn. */
export function namedRocks({ body }) {
  return [...body.matchAll(/<path d="([^"]*)"[^>]* data-rock="(\d+)"/g)].map(([, d, rock]) => ({
    rock: Number(rock),
    columns: [...d.matchAll(/M([\d.]+) [\d.]+h([\d.]+)/g)].map(([, x, size]) => x / size).sort(),
  }));
}

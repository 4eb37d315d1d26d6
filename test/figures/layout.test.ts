import UPNG from "upng-js";
import { expect, test } from "vitest";
import { toHtml } from "../../src/figures/html";
import { layOut } from "../../src/figures/layout";
import { panel, text } from "../../src/figures/svg";
import { embedding } from "../../src/notebook/embed";
import { rasterise } from "../../src/notebook/picture";

const HOSTILE = '"></script><img src=x>';
const figure = {
  caption: HOSTILE,
  description: HOSTILE,
  legend: HOSTILE,
  panels: [panel(300, 20, text(0, 10, HOSTILE))],
  live: { toy: "key", state: { jets: HOSTILE, rows: 1 } },
};

test("a picture is opaque, with two pixels to the unit", () => {
  const { svg, width, height } = layOut(figure);
  const image = UPNG.decode(rasterise(svg).asPng());
  expect([image.width, image.height]).toEqual([2 * width, 2 * height]);
  const pixels = new Uint8Array(UPNG.toRGBA8(image)[0]);
  expect(pixels.every((byte, i) => i % 4 < 3 || byte === 255)).toBe(true);
  expect(pixels.some((byte) => byte < 64)).toBe(true);
});

test("panels go on to a new row when one is full", () => {
  const heightOf = (count) =>
    layOut({ ...figure, panels: Array(count).fill(figure.panels[0]) }).height;
  expect([heightOf(2) - heightOf(1), heightOf(3) - heightOf(1)]).toEqual([0, 32]);
});

test("text stays text in a picture, a page and a script", () => {
  for (const written of [layOut(figure).svg, toHtml(figure), embedding(figure, 100)]) {
    expect(written).toContain("&lt;img src=x&gt;");
    expect(written).not.toMatch(/<img|<\/script/);
  }
});

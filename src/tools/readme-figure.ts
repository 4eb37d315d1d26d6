// `npm run figure`: redraws the README's picture, an animated PNG of a live figure of notebook 01.
import { range } from "d3-array";
import { writeFileSync } from "node:fs";
import * as UPNG from "upng-js";
import { findCycle } from "../cycle";
import { EXAMPLE } from "../day14/example";
import { gridKey, spin, SPIN_ORDER } from "../day14/spin";
import { tiltByTiltFigure } from "../figures/day14/spinning";
import { layOut } from "../figures/layout";
import { rasterise } from "../notebook/picture";

const { tail, period } = findCycle(EXAMPLE, spin, gridKey);
const last = SPIN_ORDER.length * (tail + period);
// The last frame comes first, since it is all that a viewer without animation shows.
const frames = [last, ...range(last)].map((tilts) =>
  rasterise(
    layOut(tiltByTiltFigure({ grid: EXAMPLE, order: SPIN_ORDER, tail, period, tilts })).svg,
  ),
);
const [{ width, height }] = frames;
const pixels = frames.map((frame) => frame.pixels.buffer as ArrayBuffer);
const delays = frames.map((_, i) => (i === 0 ? 3000 : 600));
writeFileSync("docs/spinning.png", Buffer.from(UPNG.encode(pixels, width, height, 0, delays)));

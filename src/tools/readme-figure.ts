// `npm run figure`: redraws the README's picture, which is notebook 01's animation.
import { writeFileSync } from "node:fs";
import { findCycle } from "../cycle";
import { EXAMPLE } from "../day14/example";
import { gridKey, spin } from "../day14/spin";
import { spinningFigure } from "../figures/day14/spinning";
import { render } from "../figures/render";

writeFileSync("docs/spinning.png", render(spinningFigure(findCycle(EXAMPLE, spin, gridKey))).png);

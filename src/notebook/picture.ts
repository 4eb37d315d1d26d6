import { Resvg } from "@resvg/resvg-js";
import type { RenderedImage } from "@resvg/resvg-js";
import { existsSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { RockloopError } from "../common/error";
import { Figure } from "../figures/figure";
import { layOut } from "../figures/layout";

/** Pixels for each unit of the drawing, so that it is sharp on a dense screen. */
const DENSITY = 2;

const FONT = {
  loadSystemFonts: false,
  defaultFontFamily: "DejaVu Sans",
  fontFiles: ["DejaVuSans", "DejaVuSans-Bold"].map((name) =>
    require.resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`),
  ),
};

/** Uses a font of our own, so that every machine draws the same picture. */
export function rasterise(svg: string): RenderedImage {
  return new Resvg(svg, { font: FONT, fitTo: { mode: "zoom", value: DENSITY } }).render();
}

/** Saves a figure beside the notebook. The ending of the name chooses between SVG and PNG. */
export function saveFigure(figure: Figure, name: string): void {
  if (!/\.(svg|png)$/i.test(name))
    throw new RockloopError("input", `${name}: give the figure a name that ends in .svg or .png`);
  const file = resolve(name);
  if (!existsSync(dirname(file)))
    throw new RockloopError(
      "input",
      `${name}: the folder ${dirname(file)} does not exist; make it first, or give only a file's name`,
    );
  const { svg } = layOut(figure);
  writeFileSync(file, /svg$/i.test(name) ? svg : rasterise(svg).asPng());
  console.log(`The figure is saved as ${file}`);
}

import { Resvg } from "@resvg/resvg-js";
import type { RenderedImage } from "@resvg/resvg-js";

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

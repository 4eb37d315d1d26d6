import { Resvg } from "@resvg/resvg-js";
import { createHash } from "node:crypto";
import * as UPNG from "upng-js";
import { Budget } from "../budget";
import { COLOUR, Figure, WIDTH } from "./figure";
import { at, BOLD, draw, element, paragraph, rect } from "./svg";

/** Pixels for each unit of the drawing, so that it is sharp on a dense screen. */
const DENSITY = 2;
const MARGIN = 12;
const FIRST_FRAME_MS = 2500;

const FONT = {
  loadSystemFonts: false,
  defaultFontFamily: "DejaVu Sans",
  fontFiles: ["DejaVuSans", "DejaVuSans-Bold"].map((name) =>
    require.resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`),
  ),
};

export interface Picture {
  png: Buffer;
  width: number;
  height: number;
  /** Of the SVG, so it does not depend on the rasteriser. */
  digest: string;
}

/** Draws the caption and the body on opaque white, which a dark theme cannot show through. */
export function render({ caption, body, frames = [], height: bodyHeight }: Figure): Picture {
  const heading = paragraph(MARGIN, MARGIN + 10, caption, 83, BOLD, { "font-size": 14 });
  const top = MARGIN + 19 * heading.length + 14;
  const [width, height] = [WIDTH + 2 * MARGIN, Math.ceil(top + bodyHeight + MARGIN)];
  const all = [{ body, milliseconds: FIRST_FRAME_MS }, ...frames];
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    width,
    height,
    fill: COLOUR.ink,
    "font-size": 13,
  };
  const paper = rect(0, 0, width, height, { fill: COLOUR.paper });
  const svgs = all.map((frame) =>
    element("svg", root, draw(paper, heading, at(MARGIN, top, frame.body))),
  );
  const delays = all.map(({ milliseconds }) => milliseconds);
  const png = new Budget("Drawing").during((budget) => {
    const images = svgs.map((svg) => pixelsOf(svg, budget));
    return UPNG.encode(images, DENSITY * width, DENSITY * height, 0, delays);
  });
  const digest = createHash("sha256").update(`${svgs.join()} ${delays.join()}`).digest("hex");
  return { png: Buffer.from(png), width, height, digest: digest.slice(0, 16) };
}

function pixelsOf(svg: string, budget: Budget): ArrayBuffer {
  const { pixels } = new Resvg(svg, {
    font: FONT,
    fitTo: { mode: "zoom", value: DENSITY },
  }).render();
  budget.spend(pixels.length);
  return pixels.buffer as ArrayBuffer;
}

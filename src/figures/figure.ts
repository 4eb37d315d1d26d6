/** A picture in pieces, which a notebook and a page each lay out to their own width. */
export interface Figure {
  /** The conclusion. It stands above the picture. */
  caption: string;
  /** What the picture shows, for those who cannot see it. */
  description: string;
  /** Set side by side for as long as they fit. */
  panels: Panel[];
  /** What the colours and marks mean. It stands below the picture. */
  legend?: string;
  /** It shows measured times, so it differs from run to run. */
  timing?: boolean;
  /** Where scripts run, this takes the picture's place. */
  live?: Live;
}

/** What a live figure starts from. It travels as JSON, so large numbers are written as text. */
export interface Live {
  /** The `id` of its rules. */
  toy: string;
  /** The script in dist/live/ that has those rules. */
  script: "days" | "diagnosis" | "systems";
  state: unknown;
  /** The name of the input that `state` was made from. */
  from?: string;
}

export interface Panel {
  width: number;
  height: number;
  /** SVG elements. */
  body: string;
}

/** No wider than a notebook's text. */
export const FIGURE_WIDTH = 720;
export const GUTTER = 12;

/** The width of each of `count` panels in a row. Half a row fits a phone. */
export function across(count: number): number {
  return Math.floor((FIGURE_WIDTH + GUTTER) / count) - GUTTER;
}

/** The hues are Okabe and Ito's, which stay distinct under the common kinds of colour blindness. */
export const COLOUR = {
  blue: "#0072b2",
  orange: "#e69f00",
  green: "#009e73",
  purple: "#cc79a7",
  sky: "#56b4e9",
  red: "#d55e00",
  paleBlue: "#ddeef8",
  paleOrange: "#fdeecc",
  ink: "#222222",
  grey: "#666666",
  line: "#bbbbbb",
  paleGrey: "#d4d4d4",
  ground: "#f2f2f2",
  paper: "#ffffff",
};

export const SERIES = [COLOUR.blue, COLOUR.orange, COLOUR.green, COLOUR.purple, COLOUR.sky];

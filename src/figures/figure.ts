/** A picture, before it is rasterised. */
export interface Figure {
  /** The conclusion. It is drawn above the picture. */
  caption: string;
  /** What the picture shows, for those who cannot see it. */
  description: string;
  height: number;
  /** SVG elements, in a space WIDTH wide and `height` high. */
  body: string;
  /** Makes it an animation, with `body` as the first frame. */
  frames?: Frame[];
  /** It shows measured times, so it differs from run to run. */
  timing?: boolean;
}

export interface Frame {
  body: string;
  milliseconds: number;
}

/** No wider than a notebook's text. */
export const WIDTH = 720;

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

/** 1,234,567, or an approximation where the digits would not fit. */
export function count(value: number | bigint): string {
  const digits = String(value);
  if (digits.length <= 18) return value.toLocaleString("en");
  return `about ${digits[0]}.${digits[1]} × 10^${digits.length - 1}`;
}

export function plural(value: number | bigint, noun: string): string {
  return `${count(value)} ${noun}${Number(value) === 1 ? "" : "s"}`;
}

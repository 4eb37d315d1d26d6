import { escape } from "html-escaper";
import { wrap } from "../common/words";
import { COLOUR, Panel } from "./figure";

export type Style = Record<string, string | number>;
export type Drawing = string | readonly Drawing[];

export const LINE_HEIGHT = 19;

export const BOLD: Style = { "font-weight": "bold" };
export const CENTRED: Style = { "text-anchor": "middle" };
export const RIGHT: Style = { "text-anchor": "end" };
export const UPWARDS: Style = { transform: "rotate(-90)" };
export const SMALL: Style = { "font-size": 11 };
export const QUIET: Style = { fill: COLOUR.grey, ...SMALL };

export function draw(...parts: Drawing[]): string {
  return parts.map((part) => (typeof part === "string" ? part : draw(...part))).join("");
}

export function panel(width: number, height: number, ...parts: Drawing[]): Panel {
  return { width, height: Math.ceil(height), body: draw(parts) };
}

export function element(name: string, style: Style, content: string = ""): string {
  const written = (value: string | number): string =>
    typeof value === "number" ? String(Math.round(value * 100) / 100) : escape(value);
  const attributes = Object.entries(style).map(([key, value]) => ` ${key}="${written(value)}"`);
  return `<${name}${attributes.join("")}>${content}</${name}>`;
}

export function at(x: number, y: number, ...parts: Drawing[]): string {
  return element("g", { transform: `translate(${x.toFixed(1)} ${y.toFixed(1)})` }, draw(parts));
}

/** One line of text, whose middle is at height `y`. */
export function text(x: number, y: number, words: string | number, ...styles: Style[]): string {
  return element(
    "text",
    Object.assign({ x, y, dy: "0.35em" }, ...styles) as Style,
    escape(String(words)),
  );
}

/** A small label of one or more lines, whose middle is at height `y`. */
export function note(x: number, y: number, label: string, ...styles: Style[]): string[] {
  return label
    .split("\n")
    .map((words, i, { length }) => text(x, y + 14 * i - 7 * (length - 1), words, SMALL, ...styles));
}

/** Text broken into lines of at most `columns` characters. */
export function paragraph(
  x: number,
  y: number,
  words: string,
  columns: number,
  ...styles: Style[]
): string[] {
  const lines = wrap(words, columns);
  return lines.map((line, i) => text(x, y + LINE_HEIGHT * i, line, ...styles));
}

export function rect(x: number, y: number, width: number, height: number, style: Style): string {
  return element("rect", { x, y, width, height, ...style });
}

export function circle(cx: number, cy: number, r: number, style: Style): string {
  return element("circle", { cx, cy, r, ...style });
}

export function outline(stroke: string, width: number = 2): Style {
  return { fill: "none", stroke, "stroke-width": width };
}

export function line(
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  style: Style = outline(COLOUR.line, 1),
): string {
  return element("line", { x1, y1, x2, y2, ...style });
}

export function arrow(
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  style: Style = outline(COLOUR.grey, 1.5),
): string {
  const degrees = (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI;
  const head = {
    d: "M1 0l-7 3.5v-7z",
    fill: style.stroke,
    transform: `rotate(${degrees.toFixed(1)})`,
  };
  return draw(line(x1, y1, x2, y2, style), at(x2, y2, element("path", head)));
}

/** A square bracket that opens to the left, with its label, of one or more lines, on the right. */
export function bracket(
  x: number,
  top: number,
  bottom: number,
  label: string,
  colour: string = COLOUR.ink,
): string {
  const d = `M${x} ${top.toFixed(1)}h5V${bottom.toFixed(1)}h-5`;
  return draw(
    element("path", { d, ...outline(colour, 1.5) }),
    note(x + 10, (top + bottom) / 2, label),
  );
}

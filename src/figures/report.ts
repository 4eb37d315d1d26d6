// A report's passages as HTML, and its pictures as figures.
import { escape } from "html-escaper";
import { differences } from "../diagnosis/boards";
import { Passage, Report } from "../diagnosis/report";
import { printable } from "../error";
import { Picture } from "../puzzle";
import { COLOUR, Figure, Panel } from "./figure";
import { at, BOLD, CENTRED, circle, element, outline, panel, rect, text } from "./svg";

/** JupyterLab keeps inline styles, even in an untrusted notebook. */
const MONO = "font: 13px/1.25 monospace; white-space: pre-wrap; overflow-wrap: anywhere; margin: 0";
const UNLIKE = `background: ${COLOUR.paleOrange}; color: ${COLOUR.ink}`;

export function reportHtml([verdict, ...rest]: Report): string {
  const first =
    typeof verdict === "string" ? `<p><b>${escape(verdict)}</b></p>` : passageHtml(verdict);
  return element("div", { class: "report" }, first + rest.map(passageHtml).join(""));
}

export function passageHtml(passage: Passage): string {
  if (typeof passage === "string") return `<p>${escape(passage)}</p>`;
  if ("code" in passage)
    return element(
      "pre",
      { style: `${MONO} 0 1em` },
      escape(passage.code.split("\n").map(printable).join("\n")),
    );
  if ("table" in passage) return table(passage.table.map((row) => row.map(escape)));
  if ("picture" in passage) {
    const { boards, legend } = passage.picture;
    const drawn = boards.map(({ rows }, i) => {
      const unlike = new Set(unlikeIn(passage.picture, i).map(String));
      const cell = (symbol: string, x: number, y: number): string =>
        unlike.has(`${x},${y}`) ? element("b", { style: UNLIKE }, escape(symbol)) : escape(symbol);
      const lines = rows.map((row, y) => [...row].map((symbol, x) => cell(symbol, x, y)).join(""));
      const board = element(
        "pre",
        { style: `${MONO}; background: none; padding: 0` },
        lines.join("\n"),
      );
      return element(
        "div",
        { style: "display: inline-block; vertical-align: top; margin: 0 2em 1em 0" },
        `<small>${escape(boards[i].title)}</small>${board}`,
      );
    });
    return `<div>${drawn.join("")}</div>${legend ? `<p><small>${escape(legend)}</small></p>` : ""}`;
  }
  const facts = passage.facts.map(([label, says]) => `<li><b>${label}:</b> ${escape(says)}</li>`);
  return `<p>${escape(passage.title)}</p><ul>${facts.join("")}</ul>`;
}

function table([heading, ...rows]: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[], tag: string): string =>
    `<tr>${cells.map((cell) => `<${tag}>${cell}</${tag}>`).join("")}</tr>`;
  return `<table style="margin-left: 0">${line(heading, "th")}${rows.map((row) => line(row, "td")).join("")}</table>`;
}

function unlikeIn({ boards, isCompared = true }: Picture, index: number): [number, number][] {
  return isCompared && boards.length > 1 && index >= boards.length - 2
    ? differences(...(boards.slice(-2).map(({ rows }) => rows) as [string[], string[]]))
    : [];
}

/** The boards drawn, with a box round each cell in which the last two differ. */
export function pictureFigure(caption: string, picture: Picture): Figure {
  const { boards, legend = "" } = picture;
  const unlike = boards.map((_, i) => unlikeIn(picture, i));
  const boxes = unlike.some(({ length }) => length > 0) ? "Boxes: cells that differ." : "";
  const side = Math.max(
    ...boards.flatMap(({ rows }) => [rows.length, ...rows.map(({ length }) => length)]),
  );
  const size = side <= 8 ? 24 : 15;
  return {
    caption,
    description: boards.map(({ title, rows }) => `${title}: ${rows.join(" ")}`).join("; "),
    legend: `${legend} ${boxes}`.trim(),
    panels: boards.map(({ title, rows }, i) => boardPanel(title, rows, unlike[i], size)),
  };
}

function boardPanel(
  title: string,
  rows: readonly string[],
  unlike: [number, number][],
  size: number,
): Panel {
  const cells = rows.map((row, y) =>
    [...row].map((symbol, x) => {
      const fill = { "#": COLOUR.grey, "@": COLOUR.orange }[symbol] ?? COLOUR.ground;
      const mark =
        symbol === "O"
          ? circle(size / 2, size / 2, 0.4 * size, { fill: COLOUR.blue })
          : /[.#@]/.test(symbol)
            ? ""
            : text(size / 2, size / 2, /^[!-~]$/.test(symbol) ? symbol : "?", CENTRED);
      return at(
        size * x,
        size * y,
        rect(0, 0, size, size, { ...outline(COLOUR.paper, 1), fill }),
        mark,
      );
    }),
  );
  const boxes = unlike.map(([x, y]) =>
    rect(size * x, size * y, size, size, outline(COLOUR.red, 1.5)),
  );
  const columns = Math.max(0, ...rows.map(({ length }) => length), ...unlike.map(([x]) => x + 1));
  const height = Math.max(rows.length, ...unlike.map(([, y]) => y + 1));
  const width = Math.max(size * columns + 8, 9 * title.length + 8);
  return panel(width, size * height + 26, text(2, 8, title, BOLD), at(2, 22, cells, boxes));
}

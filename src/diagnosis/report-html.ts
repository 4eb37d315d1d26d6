// A report's passages as HTML.
import { escape } from "html-escaper";
import { printable } from "../common/error";
import { unlikeIn } from "../figures/boards";
import { COLOUR } from "../figures/figure";
import { element } from "../figures/svg";
import { Passage, Report } from "./report";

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

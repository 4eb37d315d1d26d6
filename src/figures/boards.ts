// Small states side by side, as a figure.
import { differences, Picture } from "../common/boards";
import { COLOUR, Figure, Panel } from "./figure";
import { at, BOLD, CENTRED, circle, outline, panel, rect, text } from "./svg";

/** The cells of one board that are to be marked. */
export function unlikeIn(
  { boards, isCompared = true }: Picture,
  index: number,
): [number, number][] {
  return isCompared && boards.length > 1 && index >= boards.length - 2
    ? differences(...(boards.slice(-2).map(({ rows }) => rows) as [string[], string[]]))
    : [];
}

/** The boards drawn, with a box round each cell in which the last two differ. */
export function pictureFigure(caption: string, picture: Picture): Figure {
  const { boards, legend = "" } = picture;
  const unlike = boards.map((_, i) => unlikeIn(picture, i));
  const boxes = unlike.some(({ length }) => length > 0) ? "The cells that differ are boxed." : "";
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

// A figure as HTML, whose panels wrap to the width of the screen.
import { escape } from "html-escaper";
import { COLOUR, Figure, GUTTER, FIGURE_WIDTH } from "./figure";
import { ROOT_STYLE } from "./layout";
import { element } from "./svg";

/** The script of the live figures gives this element its controls. */
export const LIVE_TAG = "rockloop-figure";

export function toHtml(figure: Figure): string {
  const still = `<figure class="figure">${contentsOf(figure)}</figure>`;
  return figure.live ? element(LIVE_TAG, { start: JSON.stringify(figure.live) }, still) : still;
}

export function contentsOf({ caption, description, panels, legend }: Figure): string {
  const svgs = panels.map(({ width, height, body }) =>
    element("svg", { ...ROOT_STYLE, width, height, viewBox: `0 0 ${width} ${height}` }, body),
  );
  return [
    element("figcaption", {}, escape(caption)),
    svgs.length > 0
      ? element("div", { class: "panels", role: "img", "aria-label": description }, svgs.join(""))
      : "",
    legend ? element("p", { class: "legend" }, escape(legend)) : "",
  ].join("");
}

export const FIGURE_CSS = `
.figure, ${LIVE_TAG} {
  display: block; box-sizing: border-box; max-width: ${FIGURE_WIDTH + 26}px; margin: 0; padding: 12px;
  background: ${COLOUR.paper}; color: ${COLOUR.ink}; color-scheme: light; border-radius: 6px;
  font: 14px/1.4 system-ui, sans-serif; overflow-wrap: anywhere;
}
${LIVE_TAG} .figure { padding: 0; }
.figure figcaption { font-weight: bold; margin-bottom: 10px; }
.figure .panels {
  display: flex; flex-wrap: wrap; gap: ${GUTTER}px; justify-content: center; align-items: start;
}
.figure svg { max-width: 100%; height: auto; overflow: visible; }
.figure .legend { margin: 10px 0 0; color: ${COLOUR.grey}; }
`;

// JupyterLab takes the keyboard from controls that are placed straight in an output, so a live
// figure gets a frame of its own. The frame can reach neither the notebook nor the network.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Figure, FIGURE_WIDTH, Live } from "../figures/figure";
import { FIGURE_CSS, toHtml } from "../figures/html";
import { DIST } from "../common/node/home";

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; worker-src blob:";

/** The frame reports its height, and hands the keyboard to and from its cell. */
const IN_FRAME = `new ResizeObserver(() =>
  parent.postMessage(document.body.offsetHeight, "*")).observe(document.body);
addEventListener("keydown", ({ key }) => key === "Escape" && parent.postMessage("leave", "*"));
addEventListener("message", () => document.querySelector("button, input, textarea")?.focus());
document.querySelector(".hint").append(" From the selected cell, Tab comes here, and Esc goes back.");`;

export function liveScript(name: Live["script"] = "days"): string {
  return readFileSync(join(DIST, "live", `${name}.js`), "utf8");
}

/** A script for Jupyter, which hands it the output's `element`. */
export function embedding(figure: Figure, height: number): string {
  const page = `<!doctype html><html lang="en"><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<style>body { margin: 0; }${FIGURE_CSS}</style>${toHtml(figure)}
<script>${liveScript(figure.live?.script)}</script><script>${IN_FRAME}</script>`;
  const frame = {
    title: figure.caption,
    sandbox: "allow-scripts allow-downloads",
    style: `display: block; border: 0; width: 100%; max-width: ${FIGURE_WIDTH + 26}px; height: ${height}px`,
    srcdoc: page,
  };
  // nbconvert puts this script inside a page, where "</script>" would end it.
  const properties = JSON.stringify(frame).replaceAll("<", "\\u003c");
  return `{
  const frame = Object.assign(document.createElement("iframe"), ${properties});
  addEventListener("message", ({ source, data }) => {
    if (source !== frame.contentWindow) return;
    if (data === "leave") frame.closest(".jp-Cell")?.focus();
    else if (data > 0) frame.style.height = data + 1 + "px";
  });
  addEventListener("keydown", (event) => {
    const isOurs = event.key === "Tab" && !event.shiftKey && event.target === frame.closest(".jp-Cell");
    if (!isOurs || event.defaultPrevented) return;
    event.preventDefault();
    frame.focus();
    frame.contentWindow.postMessage("enter", "*");
  }, true);
  element.append(frame);
}`;
}

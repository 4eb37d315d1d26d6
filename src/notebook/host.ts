// What cells need from where they run. This is Jupyter's; a web page has its own, in site/page/.
import { createHash } from "node:crypto";
import { Figure } from "../figures/figure";
import { layOut } from "../figures/layout";
import { embedding } from "./embed";
import { display } from "./output";
import { rasterise } from "./picture";
import { listingOf } from "./source";

export { inspect } from "node:util";
export { readNotebookInput } from "./read";
export type { Ending, Work } from "./limits";
export { runLimited } from "./limits";

/** How the name of another notebook ends, in a link. */
export const NOTEBOOK_ENDING: string = ".ipynb";

/** A PNG, which even an untrusted notebook shows. A trusted one prefers the script, if there is one. */
export function displayFigure(figure: Figure): void {
  const { svg, width, height } = layOut(figure);
  const { caption, description, legend = "", timing, live } = figure;
  const alt = `${caption} ${description} ${legend}`.trim();
  display(
    {
      ...(live && { "application/javascript": embedding(figure, height) }),
      "image/png": rasterise(svg).asPng().toString("base64"),
      "text/plain": alt,
    },
    {
      alt,
      drawing: createHash("sha256").update(svg).digest("hex").slice(0, 16),
      "image/png": { height, width },
      timing,
    },
  );
}

/** Shows declarations from `src/<module>.ts`, with their comments. A method is "Class.method". */
export function listing(module: string, ...names: string[]): void {
  const { title, code: listed } = listingOf(module, names);
  const code = `// ${title}\n${listed}`;
  display({ "text/markdown": `\`\`\`typescript\n${code}\n\`\`\``, "text/plain": code });
}

/** Shows some HTML, or `text` where that cannot be shown. */
export function displayHtml(html: string, text: string): void {
  display({ "text/html": html, "text/plain": text });
}

/** Prints a line that differs from run to run. */
export function displayTiming(line: string): void {
  display({ "text/plain": line }, { timing: true });
}

// What cells need from where they run. package.json's `browser` field puts it in place of Jupyter's.
import objectInspect from "object-inspect";
import { RockloopError } from "../../common/error";
import { Figure } from "../../figures/figure";
import { toHtml } from "../../figures/html";
import { display } from "./worker";

export { runLimited } from "./worker";

export const NOTEBOOK_ENDING: string = ".html";

export function displayFigure(figure: Figure): void {
  display({ kind: "figure", html: toHtml(figure), script: figure.live?.script });
}

export function listing(module: string, ...names: string[]): void {
  display({ kind: "listing", module, names });
}

export function displayHtml(html: string): void {
  display({ kind: "html", html });
}

export function displayTiming(text: string): void {
  display({ kind: "text", text });
}

export function inspect(value: unknown): string {
  return objectInspect(value);
}

export function readNotebookInput(path: string): Promise<string> {
  return Promise.reject(new RockloopError("input", `${path}: a page cannot open a file by path`));
}

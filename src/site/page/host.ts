// What cells need from where they run. package.json's `browser` field puts it in place of Jupyter's.
import objectInspect from "object-inspect";
import { RockloopError } from "../../error";
import { Figure } from "../../figures/figure";
import { toHtml } from "../../figures/html";
import type * as Jupyter from "../../notebook/host";
import type * as Page from "./host";
import { print, shown } from "./outputs";

export { runLimited } from "./limits";

/** Of Node's `inspect`, only the plain call is needed. */
type Host = Omit<typeof Jupyter, "inspect"> & { inspect(value: unknown): string };
type Implements<Module extends Host> = Module;
/** Does not compile unless this module has all of the exports of Jupyter's. */
export type PageHost = Implements<typeof Page>;

export const NOTEBOOK_ENDING: string = ".html";

export function displayFigure(figure: Figure): void {
  shown.push({ kind: "figure", html: toHtml(figure) });
}

export function listing(module: string, ...names: string[]): void {
  shown.push({ kind: "listing", module, names });
}

export function displayHtml(html: string): void {
  shown.push({ kind: "html", html });
}

export function displayTiming(line: string): void {
  print(line);
}

export function inspect(value: unknown): string {
  return objectInspect(value);
}

export function readNotebookInput(path: string): Promise<string> {
  return Promise.reject(new RockloopError("input", `${path}: a page cannot open a file by path`));
}

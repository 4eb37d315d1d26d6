// A notebook as HTML, with the outputs that the sample gives.
import type { ICell } from "@jupyterlab/nbformat";
import { basename } from "node:path";
import { samples } from "../input/samples";
import { assertOnSamples } from "../tools/on-samples";
import { codeCells, isTagged, joined, Notebook } from "../tools/run-notebook";
import { formHtml } from "./form-html";
import { codeHtml, listingHtml, markdownHtml, withoutTags } from "./markdown";
import { outputsHtml } from "./page/outputs";
import { constantsOf, firstRun, onlyLists, programOf } from "./program";

export interface Article {
  /** The name of its page. */
  file: string;
  /** The title and the first paragraph, as HTML. */
  title: string;
  summary: string;
  html: string;
  /** The script that runs its cells again, if they take an input. */
  program?: string;
  /** It asks for the reader's answer. */
  diagnoses: boolean;
  /** The HTML of each of its figures. */
  figures: string[];
}

const USES_INPUT = /\binput\b(?!\/)/;

const WHERE_CODE_RUNS = `<p class="aside">To run code of your own, use the notebooks: in a clone of
rockloop, <code>npm start</code> opens them.</p>`;

const NEEDS_KERNEL = `<p>This notebook runs code that you write, which a page cannot do. In a clone of
rockloop, run <code>npm start</code>, and open <code>FILE</code> from the list on the left.</p>`;

export async function articleOf(path: string, notebook: Notebook): Promise<Article> {
  assertOnSamples(notebook);
  const end = notebook.cells.findIndex((cell) => isTagged(cell, "needs-kernel"));
  const cells = end < 0 ? notebook.cells : notebook.cells.slice(0, end);
  const parameters = cells.find((cell) => isTagged(cell, "parameters"));
  const code = codeCells({ ...notebook, cells }).filter((cell) => cell !== parameters);
  const constants = constantsOf(joined(parameters?.source ?? ""));
  const { INPUT: name } = constants;
  const texts: Record<string, string> = samples();
  const answers = code.findIndex((cell) => isTagged(cell, "answers"));
  const program = programOf(
    code.map(({ source }) => joined(source)),
    parameters ? { ...constants, INPUT: { name, text: texts[basename(name)] ?? "" } } : {},
    answers,
  );
  const run = await firstRun(program);
  const shown = (index: number): string => outputsHtml(run[index] ?? [], listingHtml);

  const firstExercises = cells.find((cell) => isTagged(cell, "exercises"));
  const pieces = cells.map((cell) => {
    if (cell === parameters) return formHtml(constants, answers, shown(answers));
    if (isTagged(cell, "jupyter")) return "";
    const index = code.findIndex((it) => it === cell);
    if (index >= 0) return cellHtml(cell, index, shown(index));
    const prose = markdownHtml(joined(cell.source));
    return cell === firstExercises ? prose.replace(/^(<h\d.*\n)?/, `$&${WHERE_CODE_RUNS}`) : prose;
  });
  if (end >= 0) pieces.push(NEEDS_KERNEL.replace("FILE", basename(path)));
  const html = pieces.join("\n");
  return {
    file: `${basename(path, ".ipynb")}.html`,
    title: withoutTags(/<h1.*<\/h1>/.exec(html)?.[0] ?? ""),
    summary: /<p>([^]*?)<\/p>/.exec(html)?.[1] ?? "",
    html,
    program: parameters && program,
    diagnoses: "ANSWER" in constants,
    figures: run.flat().flatMap((output) => (output.kind === "figure" ? [output.html] : [])),
  };
}

function cellHtml(cell: ICell, index: number, outputs: string): string {
  const source = joined(cell.source);
  return `<div class="cell">${onlyLists(source) ? "" : codeHtml(source.trimEnd())}
<div class="outputs" data-cell="${index}"${USES_INPUT.test(source) ? " data-input" : ""}>${outputs}</div></div>`;
}

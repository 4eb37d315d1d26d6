// A notebook as HTML, with the outputs that the sample gives.
import type { ICell } from "@jupyterlab/nbformat";
import { basename } from "node:path";
import { samples } from "../../input/samples";
import { Output, outputsHtml } from "../../live/page/outputs";
import { assertOnSamples } from "../on-samples";
import { codeCells, joined, Notebook } from "../run-notebook";
import { codeHtml, listingHtml } from "./code";
import { firstRun } from "./first-run";
import { formHtml } from "./form";
import { markdownHtml, withoutTags } from "./markdown";
import { constantsOf, onlyLists, programOf } from "./program";

export interface Article {
  /** The name of its page. */
  file: string;
  /** The title and the first paragraph, as HTML. */
  title: string;
  summary: string;
  html: string;
  /** The script that runs its cells. */
  program: string;
  /** It asks for the reader's answer. */
  diagnoses: boolean;
  /** The HTML of each of its figures. */
  figures: string[];
}

const USES_INPUT = /\binput\b(?!\/)/;

const WHERE_CODE_RUNS = `<p class="aside">To run code of your own, use the notebooks: in a clone of
rockloop, <code>npm start</code> opens them.</p>`;

export async function articleOf(path: string, notebook: Notebook): Promise<Article> {
  assertOnSamples(notebook);
  const [parameters, ...code] = codeCells(notebook);
  const constants = constantsOf(joined(parameters.source));
  const { INPUT: name } = constants;
  const texts: Record<string, string> = samples();
  const program = programOf(
    code.map(({ source }) => joined(source)),
    { ...constants, INPUT: { name, text: texts[basename(name)] } },
  );
  const run = await firstRun(program);
  const outputs = new Map<ICell, Output[]>(code.map((cell, i) => [cell, run[i]]));
  const shownBy = (cell: ICell): string => outputsHtml(outputs.get(cell) ?? [], listingHtml);
  const answers = code.filter((cell) => isTagged(cell, "answers")).map(shownBy);

  const firstExercises = notebook.cells.find((cell) => isTagged(cell, "exercises"));
  const pieces = notebook.cells.map((cell) => {
    if (cell === parameters) return formHtml(constants, answers.join(""));
    if (cell.cell_type === "code") return cellHtml(cell, shownBy(cell));
    if (cell.cell_type !== "markdown" || isTagged(cell, "jupyter")) return "";
    const prose = markdownHtml(joined(cell.source));
    return cell === firstExercises ? prose.replace(/^(<h\d.*\n)?/, `$&${WHERE_CODE_RUNS}`) : prose;
  });
  const html = pieces.join("\n");
  return {
    file: `${basename(path, ".ipynb")}.html`,
    title: withoutTags(/<h1.*<\/h1>/.exec(html)?.[0] ?? ""),
    summary: /<p>([^]*?)<\/p>/.exec(html)?.[1] ?? "",
    html,
    program,
    diagnoses: "ANSWER" in constants,
    figures: run.flat().flatMap((output) => (output.kind === "figure" ? [output.html] : [])),
  };
}

function cellHtml(cell: ICell, outputs: string): string {
  const source = joined(cell.source);
  const marks = [
    USES_INPUT.test(source) ? " data-input" : "",
    isTagged(cell, "answers") ? " data-answers" : "",
  ];
  return `<div class="cell">${onlyLists(source) ? "" : codeHtml(source.trimEnd())}
<div class="outputs"${marks.join("")}>${outputs}</div></div>`;
}

function isTagged({ metadata }: ICell, tag: string): boolean {
  return metadata.tags?.includes(tag) ?? false;
}

// A notebook as HTML, with the outputs that the sample gives.
import type { ICell } from "@jupyterlab/nbformat";
import { basename } from "node:path";
import { RockloopError } from "../common/error";
import { Live } from "../figures/figure";
import { samples } from "../input/samples";
import { PUZZLES } from "../puzzles";
import { assertOnSamples } from "../tools/on-samples";
import { codeCells, isTagged, joined, Notebook } from "../tools/run-notebook";
import { editableAmong, isEditable, withoutOutputs } from "./book";
import { FORM_ID, formHtml, inputsAmong } from "./form-html";
import { codeHtml, listingHtml, markdownHtml, withoutTags } from "./markdown";
import type { Parameters } from "./page/messages";
import { outputsHtml } from "./page/outputs";
import { parametersOf } from "./page/script";
import type { Book } from "./page/workbook";
import { constantsOf, firstRun, isPlumbing, programOf } from "./program";
import { DOWNLOAD, taskHtml, workHtml } from "./task-html";

export interface Article {
  /** The name of its page. */
  file: string;
  /** The title and the first paragraph, as HTML. */
  title: string;
  summary: string;
  html: string;
  /** What the page needs to run its cells again, if they take an input. */
  book?: Book;
  /** The titles of the puzzles that it is about. There are none if it is about any puzzle. */
  puzzles: string[];
  /** The HTML of each of its figures. */
  figures: string[];
  /** The script that its live figures need, if it has any. */
  live?: Live["script"];
}

const SEE_FORM = `<p class="aside">This cell prints what you see in <a href="#${FORM_ID}">the form above</a>.</p>`;

const WHERE_CODE_RUNS = `<p class="aside">To run code in cells of your own, use the notebooks: in a clone of
rockloop, <code>npm start</code> opens them.</p>`;

export async function articleOf(path: string, notebook: Notebook): Promise<Article> {
  assertOnSamples(notebook);
  const { cells } = notebook;
  const parameters = cells.find((cell) => isTagged(cell, "parameters"));
  if (!parameters && cells.some(isEditable))
    throw new RockloopError("setup", "a notebook with editable cells needs a parameters cell too");
  const code: ICell[] = codeCells(notebook).filter((cell) => cell !== parameters);
  const sources = code.map(({ source }) => joined(source));
  const constants = constantsOf(joined(parameters?.source ?? ""));
  const texts: Record<string, string> = samples();
  const defaults: Parameters = { ...constants };
  for (const { parameter, path: name } of inputsAmong(constants))
    defaults[parameter] = { name, text: texts[basename(name)] ?? "" };
  const answers = code.findIndex((cell) => isTagged(cell, "answers"));
  const editable = editableAmong(notebook, code);
  const checks = editable.flatMap((cell) => cell.checks);
  // A page that shows answers is there to be read, even if it has a cell to edit.
  const isForWriting = answers < 0 && editable.length > 0;
  const program = { ...programOf(sources, defaults, isForWriting), answers };
  const run = await firstRun(program);
  const shown = (index: number): string => outputsHtml(run[index] ?? [], listingHtml);

  const cellHtml = (index: number): string => {
    if (checks.includes(index)) return "";
    const task = editable.find((cell) => cell.index === index);
    if (task) return taskHtml(task, [index, ...task.checks].map(shown).join(""));
    const listed = isPlumbing(sources[index]) ? "" : codeHtml(sources[index].trimEnd());
    // Only the cell that loads the input stands between this one and the form.
    if (index === answers && index <= 1) return `<div class="cell">${listed}${SEE_FORM}</div>`;
    const redrawn = parametersOf(program, [index]).length > 0 ? ` data-cell="${index}"` : "";
    return `<div class="cell">${listed}\n<div class="outputs"${redrawn}>${shown(index)}</div></div>`;
  };

  const firstExercises = cells.find((cell) => isTagged(cell, "exercises"));
  const pieces = cells.map((cell) => {
    if (cell === parameters || isTagged(cell, "jupyter")) return "";
    if (code.includes(cell)) return cellHtml(code.indexOf(cell));
    const prose = markdownHtml(joined(cell.source));
    return cell === firstExercises && !isForWriting
      ? prose.replace(/^(<h\d.*\n)?/, `$&${WHERE_CODE_RUNS}`)
      : prose;
  });
  /** Puts some HTML in front of a cell, and of its heading, if the cell before holds nothing else. */
  const insert = (html: string, cell: ICell): void => {
    const place = cells.indexOf(cell);
    const at = isForWriting && /^#+ .*$/.test(joined(cells[place - 1]?.source)) ? place - 1 : place;
    pieces[at] = html + pieces[at];
  };
  if (isForWriting) {
    // The form stands where the input is first needed.
    const first = program.cells.findIndex(({ uses }) => uses.some((name) => name in defaults));
    insert(formHtml(constants), code[first]);
    pieces.push(DOWNLOAD);
  } else if (parameters)
    insert(formHtml(constants, { index: answers, html: shown(answers) }), parameters);
  if (parameters && checks.length > 0) insert(workHtml(editable), parameters);
  else if (editable.length > 0) insert(workHtml([]), code[editable[0].index]);
  const days = inputsAmong(constants).map(({ day }) => day);
  // A page that judges an answer takes the input of any day.
  const solvers = PUZZLES.filter(({ day }) => "ANSWER" in constants || days.includes(day));
  const html = pieces.join("\n");
  return {
    file: `${basename(path, ".ipynb")}.html`,
    title: withoutTags(/<h1.*<\/h1>/.exec(html)?.[0] ?? ""),
    summary: /<p>([^]*?)<\/p>/.exec(html)?.[1] ?? "",
    html,
    book: parameters && {
      file: basename(path),
      notebook: isForWriting ? withoutOutputs(notebook) : undefined,
      program,
      editable,
    },
    puzzles: solvers.map(({ title }) => title),
    figures: run.flat().flatMap((output) => (output.kind === "figure" ? [output.html] : [])),
    live: run.flat().flatMap((output) => (output.kind === "figure" && output.script) || [])[0],
  };
}

// A notebook as HTML, with the outputs that the sample gives.
import type { ICell } from "@jupyterlab/nbformat";
import { basename } from "node:path";
import { RockloopError } from "../error";
import { samples } from "../input/samples";
import { puzzleOf, PUZZLES } from "../puzzles";
import { assertOnSamples } from "../tools/on-samples";
import { codeCells, isTagged, joined, Notebook } from "../tools/run-notebook";
import { bookOf, checksOf, isEditable } from "./book";
import { formHtml, inputsAmong } from "./form-html";
import { codeHtml, listingHtml, markdownHtml, withoutTags } from "./markdown";
import { compile } from "./page/cell-code";
import type { Parameters } from "./page/messages";
import { outputsHtml } from "./page/outputs";
import type { Book } from "./page/workbook";
import { constantsOf, firstRun, isPlumbing, programOf, runtimeOf } from "./program";
import { DOWNLOAD, taskHtml, workHtml } from "./task-html";

export interface Article {
  /** The name of its page. */
  file: string;
  /** The title and the first paragraph, as HTML. */
  title: string;
  summary: string;
  html: string;
  /** The script that runs its cells again, if they take an input. */
  program?: string;
  /** What its editors need, if it has any. They then do the running. */
  book?: Book;
  /** The titles of the puzzles that it is about. There are none if it is about any puzzle. */
  puzzles: string[];
  /** What a reader comes to it for. */
  purpose: "reading" | "diagnosis" | "practice" | "other puzzles";
  /** The HTML of each of its figures. */
  figures: string[];
}

const USES_INPUT = /\binput\b(?!\/)/;

const WHERE_CODE_RUNS = `<p class="aside">To run code of your own, use the notebooks: in a clone of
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
  const runtime = runtimeOf(sources, defaults);
  const program = programOf(sources, defaults, answers, runtime);
  const run = await firstRun(program);
  const shown = (index: number): string => outputsHtml(run[index] ?? [], listingHtml);
  const editable = code.filter(isEditable);
  const checks = editable.flatMap((cell) => checksOf(notebook, cell));
  const book =
    editable.length === 0
      ? undefined
      : {
          ...bookOf(notebook, code),
          file: basename(path),
          runtime,
          parameters: Object.keys(defaults),
        };

  const cellHtml = (cell: ICell, index: number): string => {
    const usesInput = USES_INPUT.test(sources[index]);
    const listed = isPlumbing(sources[index]) ? "" : codeHtml(sources[index].trimEnd());
    if (book && (usesInput || isEditable(cell))) {
      const indices = [cell, ...checksOf(notebook, cell)].map((it) => code.indexOf(it));
      return taskHtml(book.cells[index], indices, listed, indices.map(shown).join(""));
    }
    return `<div class="cell">${listed}
<div class="outputs" data-cell="${index}"${usesInput ? " data-input" : ""}>${shown(index)}</div></div>`;
  };

  const firstExercises = cells.find((cell) => isTagged(cell, "exercises"));
  const pieces = cells.map((cell) => {
    if (cell === parameters || isTagged(cell, "jupyter") || checks.includes(cell)) return "";
    if (code.includes(cell)) return cellHtml(cell, code.indexOf(cell));
    const prose = markdownHtml(joined(cell.source));
    return cell === firstExercises && !book
      ? prose.replace(/^(<h\d.*\n)?/, `$&${WHERE_CODE_RUNS}`)
      : prose;
  });
  /** Puts some HTML in front of a cell, and of its heading, if the cell before holds nothing else. */
  const insert = (html: string, cell: ICell): void => {
    const place = cells.indexOf(cell);
    const at = book && /^#+ .*$/.test(joined(cells[place - 1]?.source)) ? place - 1 : place;
    pieces[at] = html + pieces[at];
  };
  if (parameters && book) {
    // The form stands where the input is first needed, and the list of steps where the form would.
    const takesInput = (source: string): boolean =>
      compile(source, 0).uses.some((name) => name in defaults);
    insert(formHtml(constants), code[sources.findIndex(takesInput)]);
    const steps =
      checks.length > 0 ? book.cells.filter(({ heading }) => heading !== undefined) : [];
    insert(workHtml(steps), steps.length > 0 ? parameters : editable[0]);
    pieces.push(DOWNLOAD);
  } else if (parameters)
    insert(formHtml(constants, { index: answers, html: shown(answers) }), parameters);
  const html = pieces.join("\n");
  return {
    file: `${basename(path, ".ipynb")}.html`,
    title: withoutTags(/<h1.*<\/h1>/.exec(html)?.[0] ?? ""),
    summary: /<p>([^]*?)<\/p>/.exec(html)?.[1] ?? "",
    html,
    program: parameters && !book ? program : undefined,
    book,
    ...subjectOf(constants, book !== undefined),
    figures: run.flat().flatMap((output) => (output.kind === "figure" ? [output.html] : [])),
  };
}

function subjectOf(
  constants: Record<string, string>,
  hasEditors: boolean,
): Pick<Article, "puzzles" | "purpose"> {
  if ("ANSWER" in constants)
    return { puzzles: PUZZLES.map(({ title }) => title), purpose: "diagnosis" };
  const puzzles = inputsAmong(constants).flatMap(({ day }) => (day ? [puzzleOf(day).title] : []));
  if (puzzles.length === 0) return { puzzles, purpose: "other puzzles" };
  return { puzzles, purpose: hasEditors ? "practice" : "reading" };
}

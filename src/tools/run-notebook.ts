import type {
  ICell,
  ICodeCell,
  INotebookContent,
  IOutput,
  MultilineString,
} from "@jupyterlab/nbformat";
import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { RockloopError } from "../common/error";
import { kernelCommand } from "../jupyter/kernelspec";
import { RichOutput } from "../notebook/output";
import { Kernel, Message } from "./client";

export type Notebook = INotebookContent;

/** A live figure has this beside its picture. It is not stored. */
const SCRIPT = "application/javascript";

export function readNotebook(file: string): Notebook {
  return JSON.parse(readFileSync(file, "utf8")) as Notebook;
}

export function codeCells(notebook: Notebook): ICodeCell[] {
  return notebook.cells.filter((cell): cell is ICodeCell => cell.cell_type === "code");
}

export function isTagged({ metadata }: ICell, tag: string): boolean {
  return metadata?.tags?.includes(tag) ?? false;
}

/** The file format stores text either whole or as a list of lines. */
export function joined(text: unknown): string {
  return [text as MultilineString].flat().join("");
}

/**
 * Runs every cell in order, and returns a copy with fresh outputs. It is an error if a cell
 * fails, or prints to standard error, as a `check` does that fails.
 */
export async function runNotebook(notebook: Notebook, kernel: Kernel): Promise<Notebook> {
  const fresh = structuredClone(notebook);
  const published: Message[][] = [];
  for (const [index, cell] of codeCells(fresh).entries()) {
    const { ok, reply, messages } = await kernel.execute(joined(cell.source));
    const complaint = messages.find(({ content }) => content.name === "stderr");
    if (!ok || complaint) {
      const said = ok ? String(complaint?.content.text) : (reply.traceback as string[]).join(" ");
      throw new RockloopError(
        "setup",
        `code cell ${index + 1} failed: ${said.trim().replace(/\s+/g, " ")}`,
      );
    }
    published.push(messages);
    cell.execution_count = index + 1;
  }
  // An update is no output itself. It replaces the display that has its id, in whichever cell.
  const latest = new Map(
    published
      .flat()
      .filter(displayId)
      .map((it) => [displayId(it), it]),
  );
  for (const [index, cell] of codeCells(fresh).entries()) {
    const outputs = published[index].filter(({ type }) => type !== "update_display_data");
    cell.outputs = tidy(outputs.map((it) => toOutput(latest.get(displayId(it)) ?? it, index + 1)));
  }
  return fresh;
}

/** Runs a notebook on a kernel of its own. `folder` is the one that the notebook is taken to be in. */
export async function runAfresh(
  notebook: Notebook,
  workspace: string,
  folder: string = workspace,
): Promise<Notebook> {
  const kernel = await Kernel.start((file) => kernelCommand(file, workspace), { cwd: folder });
  return runNotebook(notebook, kernel).finally(() => kernel.stop());
}

/** Whether storing `fresh` would change nothing that matters. New timings are not worth a diff. */
export function isCurrent(stored: Notebook, fresh: Notebook): boolean {
  const outputs = codeCells(stored).flatMap(({ outputs }) => outputs as { data?: object }[]);
  return staleCells(stored, fresh).length === 0 && !outputs.some(({ data = {} }) => SCRIPT in data);
}

/** The numbers of the code cells whose code or outputs differ, timings and pictures' bytes aside. */
export function staleCells(stored: Notebook, fresh: Notebook): number[] {
  const [before, after] = [stored, fresh].map((notebook) =>
    codeCells(notebook).map((cell) => [joined(cell.source), ...tidy(cell.outputs).map(essence)]),
  );
  return before.flatMap((outputs, i) => (isDeepStrictEqual(outputs, after[i]) ? [] : [i + 1]));
}

function displayId({ content }: Message): string | undefined {
  return (content.transient as { display_id?: string } | undefined)?.display_id;
}

function toOutput({ type, content }: Message, execution_count: number): IOutput {
  const { name, text, data, metadata } = content;
  if (type === "stream") return { name, output_type: type, text } as IOutput;
  if (type === "execute_result")
    return { data, execution_count, metadata, output_type: type } as IOutput;
  return { data, metadata, output_type: "display_data" } as IOutput;
}

/** Drops scripts, joins adjacent text, and splits text into lines, which diff well. */
function tidy(outputs: IOutput[]): IOutput[] {
  const lines = (text: unknown): string[] => joined(text).split(/(?<=\n)/);
  const result: IOutput[] = [];
  for (const output of structuredClone(outputs)) {
    const { data = {} } = output as { data?: Record<string, unknown> };
    delete data[SCRIPT];
    const last = result.at(-1);
    if (output.output_type === "stream") {
      const continues = last?.name === output.name;
      output.text = lines(joined(continues ? result.pop()?.text : "") + joined(output.text));
    }
    for (const type of Object.keys(data))
      Object.assign(data, { [type]: type.startsWith("text/") ? lines(data[type]) : data[type] });
    result.push(output);
  }
  return result;
}

/** A picture's metadata holds a digest of its drawing, which is the same on every machine. */
function essence(output: IOutput): unknown {
  const { data, metadata } = output as Partial<RichOutput>;
  if (metadata?.timing) return Object.keys(data ?? {}).sort();
  if (data?.["image/png"]) return { ...output, data: { ...data, "image/png": true } };
  return { ...output, execution_count: undefined };
}

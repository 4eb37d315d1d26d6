// Runs a notebook's cells once, and reports on each as it ends.
import { progressListeners } from "../../budget";
import { RockloopError } from "../../error";
import { lineOf, LOGGERS } from "../../notebook/limited-call";
import { describe, setUpLimits } from "./limits";
import { Parameters, Request, tell } from "./messages";
import { print, shown } from "./outputs";

/** A cell that prints more than this is probably in a loop. */
const [MOST_LINES, MOST_CHARACTERS] = [500, 20_000];

/** A notebook's code. It ends each cell by calling `end`, with the last expression's value. */
type Code = (
  parameters: Parameters,
  end: (index: number, value?: unknown) => void,
  moduleAt: (path: string) => object,
) => Promise<void>;

let linesPrinted = 0;

export function runCells(code: Code, defaults: Parameters, modules: Record<string, object>): void {
  for (const name of LOGGERS) console[name] = log;
  progressListeners.add((line) => tell({ kind: "progress", line }));
  const moduleAt = (path: string): object => {
    if (Object.hasOwn(modules, path)) return modules[path];
    throw new RockloopError("setup", `This page cannot import "${path}". Take that import out.`);
  };
  addEventListener("message", ({ data: request }: MessageEvent<Request>) => {
    setUpLimits(request);
    code({ ...defaults, ...request.given }, endCell, moduleAt).then(
      () => tell({ kind: "done" }),
      (error) => tell({ kind: "refusal", line: describe(error), outputs: shown }),
    );
  });
}

function endCell(index: number, value?: unknown): void {
  if (value !== undefined) log(value);
  linesPrinted = 0;
  tell({ kind: "cell", index, outputs: shown.splice(0) });
}

function log(...values: unknown[]): void {
  if (++linesPrinted > MOST_LINES + 1) return;
  const whole =
    linesPrinted > MOST_LINES ? "The rest of what this cell printed is left out." : lineOf(values);
  const line = whole.length > MOST_CHARACTERS ? `${whole.slice(0, MOST_CHARACTERS)}…` : whole;
  print(line);
  tell({ kind: "printed", line });
}

// test/saved/ has the code cells, and the exercises' solutions, of the copies that readers have made.
import { join } from "node:path";
import { test } from "vitest";
import { readNotebook, runNotebook } from "../../src/tools/run-notebook";
import { GRID, ON_GRID, ON_WELL, ROOT, saidBy, withInput, withKernel } from "../helpers";

test.concurrent.for([
  ["0.1/01-tilting-rocks", ON_GRID],
  ["0.1/02-falling-rocks", ON_WELL],
  ["0.2/01-tilting-rocks", ON_GRID],
  ["0.2/02-falling-rocks", ON_WELL],
  ["0.2/03-proving-the-repeat", ON_WELL],
  ["0.2/04-giant-periods", ON_GRID],
  ["0.3/01-tilting-rocks", ON_GRID],
  ["0.3/02-falling-rocks", ON_WELL],
  ["0.3/03-proving-the-repeat", ON_WELL],
  ["0.3/04-giant-periods", ON_GRID],
  ["0.3/05-why-is-my-answer-wrong", [GRID, "There is no answer to judge yet."]],
  ["0.3/06-write-it-yourself", [undefined, "heightAfter is not written yet."]],
  ["0.3/07-any-system-that-repeats", [undefined, "n = 0, c = 31."]],
  ["0.4/01-tilting-rocks", ON_GRID],
  ["0.4/02-falling-rocks", ON_WELL],
  ["0.4/03-proving-the-repeat", ON_WELL],
  ["0.4/04-giant-periods", ON_GRID],
  ["0.4/05-why-is-my-answer-wrong", [GRID, "There is no answer to judge yet."]],
  ["0.4/06-write-it-yourself", [undefined, "heightAfter is not written yet."]],
  ["0.4/07-any-system-that-repeats", [undefined, "5161290322578n"]],
])("a saved copy of %s still runs", ([name, [input, expected]], { expect }) =>
  withKernel(async (kernel) => {
    const saved = readNotebook(join(ROOT, "test", "saved", `${name}.ipynb`));
    const run = await runNotebook(input ? withInput(saved, input) : saved, kernel);
    expect(saidBy(run)).toContain(expected);
  }),
);

// Runs before `npm pack`. A notebook that was saved after a run on the reader's own input holds that
// input, in its parameters cell or its outputs, and must not be passed on.
import { RockloopError } from "../error";
import { reportFailure } from "../node/failure";
import { codeCells, joined, readNotebook } from "./run-notebook";
import { notebooksIn } from "../jupyter/workspace";

for (const file of notebooksIn(".")) {
  const [parameters, loading] = codeCells(readNotebook(file));
  const sample = /^const INPUT = String.raw`(inputs\/samples\/day\d+\.txt)`;$/.exec(
    joined(parameters.source).trim(),
  );
  if (!sample || !joined(loading.outputs[0]?.text).startsWith(`${sample[1]} begins`))
    reportFailure(
      new RockloopError(
        "setup",
        `${file} was not saved from a run on the sample, so it may hold your input; restore it before you pack`,
      ),
    );
}

// `npm run notebooks [-- FILE…]`: runs notebooks, and stores the outputs of those that are stale.
import { readFileSync } from "node:fs";
import { sync as writeFileAtomic } from "write-file-atomic";
import { RockloopError } from "../error";
import { reportFailure } from "../node/failure";
import { Kernel } from "./client";
import { kernelCommand } from "../jupyter/kernelspec";
import { Notebook, runNotebook, staleCells } from "./run-notebook";
import { notebooksIn } from "../jupyter/workspace";

async function refresh(file: string): Promise<string> {
  const text = readFileSync(file, "utf8");
  const stored = JSON.parse(text) as Notebook;
  const kernel = await Kernel.start((connection) => kernelCommand(connection, process.cwd()));
  const fresh = await runNotebook(stored, kernel).finally(() => kernel.stop());
  // New timings alone are not worth a diff.
  if (staleCells(stored, fresh).length === 0) return "up to date";
  if (readFileSync(file, "utf8") !== text) throw new Error("it was edited during the run");
  writeFileAtomic(file, `${JSON.stringify(fresh, null, 1)}\n`);
  return "refreshed";
}

async function main(files: string[]): Promise<void> {
  for (const file of files.length > 0 ? files : notebooksIn("."))
    await refresh(file).then(
      (outcome) => console.log(`${file}: ${outcome}`),
      ({ message }: Error) =>
        reportFailure(new RockloopError("setup", `${file} is unchanged: ${message}`)),
    );
}

main(process.argv.slice(2)).catch(reportFailure);

// `npm run notebooks [-- FILE…]`: runs notebooks, and stores the outputs of those that are stale.
import "../common/node/warnings";
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { sync as writeFileAtomic } from "write-file-atomic";
import { RockloopError } from "../common/error";
import { reportFailure } from "../common/node/failure";
import { HOME } from "../common/node/home";
import { isAmong, ORIGINALS } from "../common/node/originals";
import { runOnSamples } from "./on-samples";
import { isCurrent, Notebook, runAfresh } from "./run-notebook";
import { withWholeProgram } from "./whole-program";

async function refresh(file: string): Promise<string> {
  const text = readFileSync(file, "utf8");
  const stored = JSON.parse(text) as Notebook;
  const isOriginal = isAmong(ORIGINALS, file);
  const fresh = await (isOriginal
    ? runOnSamples(withWholeProgram(stored))
    : runAfresh(stored, HOME, dirname(file)));
  if (isCurrent(stored, fresh)) return "up to date";
  if (readFileSync(file, "utf8") !== text) throw new Error("it was edited during the run");
  writeFileAtomic(file, `${JSON.stringify(fresh, null, 1)}\n`);
  return "refreshed";
}

async function main(files: string[]): Promise<void> {
  for (const file of files.length > 0 ? files : ORIGINALS)
    await refresh(file).then(
      (outcome) => console.log(`${file}: ${outcome}`),
      ({ message }: Error) =>
        reportFailure(new RockloopError("setup", `${file} is unchanged: ${message}`)),
    );
}

main(process.argv.slice(2)).catch(reportFailure);

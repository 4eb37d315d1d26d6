// Runs before `npm pack`. One cell's output can hold a whole input, so every cell is run again.
import "../common/node/warnings";
import { join } from "node:path";
import { RockloopError } from "../common/error";
import { reportFailure } from "../common/node/failure";
import { HOME } from "../common/node/home";
import { ORIGINALS } from "../common/node/originals";
import { assertSamplesIntact, runOnSamples } from "./on-samples";
import { isCurrent, readNotebook } from "./run-notebook";

async function vet(file: string): Promise<void> {
  const stored = readNotebook(join(HOME, file));
  if (!isCurrent(stored, await runOnSamples(stored)))
    throw new Error("its outputs are not those that `npm run notebooks` stores");
}

async function main(): Promise<void> {
  assertSamplesIntact();
  for (const file of ORIGINALS)
    await vet(file).catch(({ message }: Error) => {
      throw new RockloopError("setup", `${file} may hold your input: ${message}`);
    });
}

main().catch(reportFailure);

// Runs a reader's program on each input that the test asks for.
import { existsSync, mkdtempSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Verdict } from "../../diagnosis/judge";
import { programTest } from "../../diagnosis/program-test";
import { RockloopError } from "../../error";
import { Input, Puzzle } from "../../puzzle";
import { progress } from "../progress";
import { decode, readBytes } from "../read";
import { folderOf, Program, withRunner } from "./runner";

type Saved = Input & { bytes?: Uint8Array };

/** If no input of the reader's is named, it is the file that the program reads. */
export async function testProgram(
  puzzle: Puzzle,
  program: Program & { seconds?: number },
  named?: Saved,
): Promise<Verdict> {
  const test = programTest(puzzle, named ?? (await inputReadBy(program, puzzle)), program.seconds);
  let step = test.next();
  return withRunner(program, async (run) => {
    for (let runs = 1; !step.done; runs++) {
      const { input, mostSeconds, left } = step.value;
      progress.publish(`Running your program: run ${runs}, with about ${left} to come`);
      step = test.next(await run(input, mostSeconds));
    }
    return step.value;
  }).finally(() => progress.publish(""));
}

/** It gives nothing if that file is missing, or is not an input for this puzzle. */
async function inputReadBy(program: Program, puzzle: Puzzle): Promise<Saved | undefined> {
  const [name, folder] = [program.reads, folderOf(program)];
  if (!name || !existsSync(resolve(folder, name)) || !statSync(resolve(folder, name)).isFile())
    return undefined;
  try {
    const bytes = await readBytes(name, folder);
    const text = decode(bytes);
    puzzle.parse(text, name);
    return { name, text, bytes };
  } catch (error) {
    if (error instanceof RockloopError) return undefined;
    throw error;
  }
}

/** Saves one of our inputs for the reader to try, away from their own files. */
export function saveInput(text: string): string {
  const file = join(mkdtempSync(join(tmpdir(), "rockloop-failing-")), "input.txt");
  writeFileSync(file, text);
  return file;
}

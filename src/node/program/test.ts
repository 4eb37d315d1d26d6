// Runs a reader's program on each input that an examination asks for.
import { Examination, Verdict } from "../../diagnosis/examine";
import { Input, Puzzle } from "../../puzzle";
import { progress } from "../progress";
import { Program, withRunner } from "./runner";

export const SECONDS_PER_RUN = 30;
const LONG_RUN_FACTOR = 4;

/** `own.bytes` is the reader's file as it is, since how that is encoded may be the bug. */
export function testProgram(
  puzzle: Puzzle,
  program: Program & { seconds?: number },
  own?: Input & { bytes?: Uint8Array },
): Promise<Verdict> {
  const examination = new Examination(puzzle, own);
  return withRunner(program, async (run) => {
    for (let runs = 1, next; (next = examination.next); runs++) {
      progress.publish(`Running your program: input ${runs} of at most ${examination.length}`);
      const isLong = runs === 1 || (!next.probe && !examination.verdict.trouble?.trouble);
      const limit = (program.seconds ?? SECONDS_PER_RUN) * (isLong ? LONG_RUN_FACTOR : 1);
      const { stdout, stderr, end } = await run(
        next.probe ? next.text : (own?.bytes ?? next.text),
        limit,
      );
      const troubles: Record<string, string | undefined> = {
        0: undefined,
        126: "could not be started",
        127: "could not be started",
        time: `had not ended after ${limit} s, and was stopped`,
        output: "printed over 32 MB, and was stopped",
      };
      const trouble = end in troubles ? troubles[end] : `crashed, with exit status ${end}`;
      const printed = (trouble ? [stdout, stderr] : [stderr, stdout]).join("\n").trim();
      examination.record(next, { printed, trouble });
    }
    return examination.verdict;
  }).finally(() => progress.publish(""));
}

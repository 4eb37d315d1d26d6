// The judge of a program. One that is right on inputs like the real ones is right. If it is not, the
// verdict starts from one failure: that on the reader's own input, if there is one.
import { PuzzlePart } from "../common/puzzle";
import { Causes } from "./causes";
import { exampleOf, isFailure, isLikeReal, isRight, Observation } from "./observation";
import { JudgedPuzzle } from "./puzzle";

/** How the lines of a file end, and what follows the last one. */
export interface Form {
  lineEnd: string;
  ending: string;
}

export interface Verdict {
  status: "passes" | "fails" | "unsure";
  observations: readonly Observation[];
  /** The parts that were answered. */
  parts: PuzzlePart[];
  /** The failure that the verdict rests on, or the run that leaves it open. */
  lead?: Observation;
  /** Why that leaves the verdict open, if its own trouble does not say. */
  doubt?: "same answers";
  /** What the other runs show about a failure. */
  causes?: Causes;
  /** The form in which the inputs were saved, and another in which the lead's failure goes away. */
  form: Form;
  mendedBy?: Form;
  /** The program gave two answers to one input, so each run was given a fresh start. */
  hasTwoAnswers?: boolean;
}

/** So many inputs must get the same answers before we doubt that they were read. */
const FEWEST_SAME = 3;

export function judge(
  puzzle: JudgedPuzzle,
  all: readonly Observation[],
): Pick<Verdict, "status" | "lead" | "doubt"> {
  const isTooSlow = all.some(({ on, trouble }) => isLikeReal(on) && trouble === "slow");
  const decides = ({ on }: Observation): boolean =>
    isLikeReal(on) || (on.use === "medium" && isTooSlow);
  const rank = ({ on, part }: Observation): number => (part ?? 0) + (on.name ? 0 : 3);
  const odd = all.filter((it) => decides(it) && !isRight(it)).sort((a, b) => rank(a) - rank(b));
  if (odd[0] && ignoresInput(puzzle, all))
    return { status: "unsure", lead: odd[0], doubt: "same answers" };
  const answersToOurs = ({ part }: Observation): Observation[] =>
    all.filter((it) => !it.on.name && !it.trouble && it.part === (part ?? it.part));
  // If none of our inputs gets an answer, the command may be wrong, or the program may check its answers
  // against the reader's, or it may have no part 2 and only end in an odd way.
  const isProof = (it: Observation): boolean =>
    (it.trouble !== "crash" && it.trouble !== "nothing") || answersToOurs(it).length > 0;
  const failure = odd.find((it) => isFailure(it) && isProof(it));
  if (failure) return { status: "fails", lead: failure };
  // A right program may be too slow for our inputs of the real size, if it is right on medium ones.
  const lead = odd.find(
    (it) => it.trouble !== "slow" || it.on.name || !answersToOurs(it).some(decides),
  );
  return { status: lead ? "unsure" : "passes", lead };
}

/** Whether the output never changes. The example's answers are a known mistake, and so no mystery. */
function ignoresInput(puzzle: JudgedPuzzle, all: readonly Observation[]): boolean {
  const ended = all.filter(({ end }) => !end);
  const kinds = (of: (it: Observation) => unknown): number => new Set(ended.map(of)).size;
  return (
    kinds(({ on }) => on) >= FEWEST_SAME &&
    kinds(({ part, value, lines }) => `${part} ${value ?? lines.join()}`) ===
      kinds((it) => it.part) &&
    ended.some(({ lines }) => /\d\d/.test(lines.join())) &&
    !ended.some(({ part, value }) => part && value === exampleOf(puzzle).answer(part))
  );
}

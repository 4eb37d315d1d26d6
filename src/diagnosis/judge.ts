// The one judge. It sorts what went wrong into faults, one for each part and way of going wrong, and
// says how much each counts. A program that is right on inputs like the real ones is right.
import { Budget } from "../budget";
import { Part, PARTS, Puzzle } from "../puzzle";
import { Causes, causesOf } from "./causes";
import { once } from "./remember";
import {
  exampleOf,
  isFailure,
  isLikeReal,
  isRight,
  Observation,
  smallestFirst,
  valueIn,
} from "./observation";

export interface Fault {
  /** Whether it fails the program, leaves the verdict open, or is only worth a warning. */
  weight: "fails" | "unsure" | "warns";
  /** Why it leaves the verdict open, if the outcome does not say. */
  doubt?: "never answers" | "ignores input" | "unknown form";
  /** The smallest input comes first. */
  seen: Observation[];
  /** Looking for causes takes time, so that waits until they are asked for. */
  causes: () => Causes;
}

export interface Verdict {
  status: "passes" | "fails" | "unsure";
  observations: readonly Observation[];
  /** The weightiest come first. */
  faults: Fault[];
  /** The parts that were answered. */
  parts: Part[];
}

const WEIGHTS = ["fails", "unsure", "warns"];
/** So many inputs of ours must get the same answer before we doubt that they were read. */
const FEWEST_SAME = 3;

export function judge(puzzle: Puzzle, observations: readonly Observation[]): Verdict {
  const answered = observations.filter((it) => valueIn(it) !== undefined);
  const parts = PARTS.filter((part) => answered.some((it) => it.part === part));
  const isRightForEither = observations.some((it) => it.isEitherPart && isRight(it));
  const faults = groupsIn(observations).flatMap((seen) => {
    const { weight, doubt } = weigh(puzzle, seen, observations) ?? {};
    if (!weight) return [];
    const failures = doubt ? [] : seen.filter(isFailure);
    const causes = once(() =>
      new Budget("Known mistakes").during((it) => causesOf(puzzle, failures, observations, it)),
    );
    const isHarmless = isRightForEither && seen[0].isEitherPart;
    return { seen, causes, doubt, weight: isHarmless ? "warns" : weight };
  });
  faults.sort(
    (a, b) =>
      WEIGHTS.indexOf(a.weight) - WEIGHTS.indexOf(b.weight) ||
      (a.seen[0].part ?? 3) - (b.seen[0].part ?? 3),
  );
  const isShown = answered.some((it) => it.on.use !== "small" && isRight(it));
  const { weight = "warns" } = faults[0] ?? {};
  const status = weight !== "warns" ? weight : isShown ? "passes" : "unsure";
  return { status, observations, faults, parts };
}

/** All that is not right, in groups that may each have one cause. */
function groupsIn(all: readonly Observation[]): Observation[][] {
  // If part 1 fails only on small inputs, the program needs a real-sized one. That spoils part 2 too.
  const failsPart1 = all.filter((it) => it.part === 1 && isFailure(it) && !it.mendedBy);
  const unfair = failsPart1.some(({ on }) => isLikeReal(on)) ? [] : failsPart1.map(({ on }) => on);
  const groups = new Map<string, Observation[]>();
  for (const seen of all.filter((it) => !isRight(it))) {
    const { on, part, outcome, mendedBy } = seen;
    const error = outcome.kind === "crash" && outcome.error;
    const key = mendedBy ? "form" : [part, outcome.kind, error, unfair.includes(on)].join();
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push(seen);
  }
  return [...groups.values()].map(smallestFirst);
}

/** It gives nothing for a group that is not worth a word. */
function weigh(
  puzzle: Puzzle,
  seen: readonly Observation[],
  all: readonly Observation[],
): Pick<Fault, "weight" | "doubt"> | undefined {
  const [{ part, outcome, mendedBy }] = seen;
  const isTooSlow = all.some((it) => isLikeReal(it.on) && it.outcome.kind === "slow");
  const decides = ({ on }: Observation): boolean =>
    isLikeReal(on) || (on.use === "medium" && isTooSlow);
  const answers = all.filter((it) => valueIn(it) !== undefined && it.part === (part ?? it.part));
  const hasOwn = seen.some(({ on }) => on.use === "own");
  if (outcome.kind === "unclear") return seen.some(decides) ? { weight: "unsure" } : undefined;
  const isInDoubt = all.some(
    (it) => it.part === part && it.outcome.kind === "unclear" && decides(it),
  );
  if (outcome.kind === "nothing" && isInDoubt && answers.length === 0) return undefined;
  // The command may be wrong, or the program may have no part 2 and only end in an odd way.
  if (outcome.kind !== "answer" && !mendedBy && answers.every(({ on }) => on.use === "own"))
    return { weight: "unsure", doubt: "never answers" };
  if (outcome.kind === "slow")
    return hasOwn || !answers.some(decides) ? { weight: "unsure" } : undefined;
  if (!seen.some(decides)) return { weight: "warns" };
  if (mendedBy && !all.some(({ on }) => on.use === "own"))
    return { weight: "unsure", doubt: "unknown form" };
  if (!hasOwn && ignoresInput(puzzle, all)) return { weight: "unsure", doubt: "ignores input" };
  return { weight: "fails" };
}

/** Whether the answers never change. Those of the example are a known mistake, and so no mystery. */
function ignoresInput(puzzle: Puzzle, all: readonly Observation[]): boolean {
  const values = PARTS.map((part) =>
    all.flatMap((it) => (it.part === part ? (valueIn(it) ?? []) : [])),
  );
  if (values.some((it) => new Set(it).size > 1) || values.every((it) => it.length < FEWEST_SAME))
    return false;
  const example = exampleOf(puzzle);
  return !PARTS.some((part) => values[part - 1][0] === example.answer(part));
}

// Chooses the inputs that a solver is tried on. Running it is left to the caller.
import { Input, Part, Puzzle } from "../puzzle";
import { isExplained } from "./causes";
import { Fault, judge, Verdict } from "./judge";
import { Case, isLikeReal, Observation, Outcome } from "./observation";

/** The test may end early once so many inputs have been tried, if a cause explains so many failures. */
const [ENOUGH_INPUTS, ENOUGH_FAILURES] = [8, 3];
/** The test ends after so many time-outs, or after one more if some run has given an answer. */
const MOST_TIME_OUTS = 2;

/** The reader's input and then ours, the most telling first. A bad input is refused here. */
export function casesOf(puzzle: Puzzle, own?: Input): Case[] {
  const probes = puzzle.probes().map(({ text, ...rest }, i) => ({
    ...rest,
    number: i + 1,
    truth: puzzle.open({ text, name: `input ${i + 1}` }),
  }));
  if (!own) return probes;
  const truth = puzzle.open(own);
  truth.answer(2);
  return [{ truth, use: "own", name: own.name }, ...probes];
}

/** The cases that are still worth trying, in order. If each is work, none is tried only to warn. */
export function casesLeft(
  cases: readonly Case[],
  { status, observations, faults, parts }: Verdict,
  isByHand: boolean = false,
): Case[] {
  const tried = new Set(observations.map(({ on }) => on));
  const timeOuts = observations.filter(({ outcome }) => ["hang", "slow"].includes(outcome.kind));
  if (
    new Set(timeOuts.map(({ on }) => on)).size >= MOST_TIME_OUTS + Math.sign(parts.length) &&
    !isByHand
  )
    return [];
  const weighty = faults.filter(({ weight }) => weight !== "warns");
  const isSettled = ({ doubt, seen, causes }: Fault): boolean =>
    Boolean(doubt ?? seen[0].mendedBy) || (isExplained(causes()) && seen.length >= ENOUGH_FAILURES);
  // Part 2 builds on part 1, so a fault in part 1 is enough to go on with.
  const first = weighty.filter(({ seen }) => seen[0].part === weighty[0].seen[0].part);
  const isDone = tried.size >= ENOUGH_INPUTS && first.length > 0 && first.every(isSettled);
  const isWorthIt = (it: Case): boolean => {
    if (isLikeReal(it)) return true;
    const { use } = it;
    return !isDone && (status === "fails" || timeOuts.length > 0 || (use !== "extra" && !isByHand));
  };
  const left = cases.filter((it) => !tried.has(it) && isWorthIt(it));
  // After one time-out, we learn what we can from the quick inputs before we risk another.
  return timeOuts.length > 0
    ? left.sort((a, b) => Number(isLikeReal(a)) - Number(isLikeReal(b)))
    : left;
}

/** Tests a function that gives one part's outcome for an input's text. */
export function testFunction(
  puzzle: Puzzle,
  part: Part,
  outcomeFor: (text: string) => Outcome,
  cases: readonly Case[] = casesOf(puzzle),
): Verdict {
  for (const seen: Observation[] = []; ;) {
    const verdict = judge(puzzle, seen);
    const [on] = casesLeft(cases, verdict);
    if (!on) return verdict;
    seen.push({ on, part, outcome: outcomeFor(on.truth.text) });
  }
}

// Tests a reader's program by its answers to small inputs. This chooses each input and judges the
// answers so far. Running the program is left to the command line, the kernel or the reader.
import { Budget } from "../budget";
import { Explanation, Input, Part, PARTS, Probe, Puzzle, Result, Truth, Variant } from "../puzzle";
import { magnitude } from "../words";
import { cluesFor } from "./diagnose";
import { Finding, findingOf, fitting } from "./finding";
import { findAnswers, labelledParts, Sightings } from "./printed";
import { perInput } from "./remember";

/** An explanation is settled once so many probes have been run, and so many of them have failed. */
const [ENOUGH_RUNS, ENOUGH_FAILURES] = [8, 4];
/** A known mistake is named only after so many runs, since a few answers can fit by chance. */
const FEWEST_RUNS_TO_BLAME = 3;

export interface Case extends Probe {
  /** The probe's number, from 1. The reader's own input has none. */
  probe?: number;
}

/** What a program did with one case. */
export interface Conduct {
  printed: string;
  /** How it ended, if not well: "crashed, with exit status 1". */
  trouble?: string;
}

export interface Failure {
  input: string;
  probe?: number;
  part: Part;
  right: bigint;
  theirs: bigint;
}

export interface Verdict {
  day: string;
  passed: boolean;
  /** How many probes were run, and how many of the fair ones got a wrong answer. */
  runs: number;
  failed: number;
  /** The parts whose answers were seen, each with a line that held one. */
  checked: { part: Part; line: string }[];
  /** The smallest input found that gets a wrong answer. */
  failure?: Failure;
  /** The first input that got no answer, or none to `part`. */
  trouble?: Conduct & { input: string; probe?: number; part?: Part };
  explanation?: Explanation;
  /** Each gives every one of the program's answers. */
  mistakes: Finding[];
  /** Probes that it fails, and that some solvers fail though they are right on real inputs. */
  weaknesses: (Partial<Failure> & { input: string; trap: string; trouble?: string })[];
  /** The reader's own input, once it has been answered. */
  own?: { name: string; wrong: { part: Part; isHigh: boolean }[] };
}

interface Run extends Case, Conduct {
  input: Truth;
}

/** A run, and the answer that was found for one part. */
type Answered = Run & Result & { part: Part };

export class Examination {
  private readonly runs: Run[] = [];
  private readonly cases: Case[];
  private judged?: Verdict;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly own?: Input,
  ) {
    if (own) puzzle.open(own).answer(2); // A bad input is refused before any run.
    // A program may rely on how its owner's file ends, or trip over it.
    const ending = own ? own.text.slice(own.text.trimEnd().length).slice(-4) : "\n";
    const lineEnd = own?.text.includes("\r\n") ? "\r\n" : "\n";
    this.cases = puzzle.probes.map(({ text, trap }, i) => ({
      text: text.replaceAll("\n", lineEnd) + ending,
      trap,
      probe: i + 1,
    }));
  }

  /** The most runs that there can be. */
  get length(): number {
    return this.cases.length + (this.own ? 1 : 0);
  }

  /** The input to run next, unless more runs would add nothing. */
  get next(): Case | undefined {
    const { runs, own } = this;
    const { failed, trouble, explanation, mistakes, failure } = this.verdict;
    const left = this.cases.filter(({ probe }) => !runs.some((run) => run.probe === probe));
    const fair = left.filter(({ trap }) => !trap);
    const yours = own && runs.every(({ probe }) => probe) ? { text: own.text } : undefined;
    // Where the answers stand may show only on a second input.
    if (trouble) return !trouble.trouble && runs.length === 1 ? fair[0] : yours;
    const isExplained = explanation?.isExact || mistakes.length > 0 || failure?.part === 1;
    const isSettled = isExplained && runs.length >= ENOUGH_RUNS && failed >= ENOUGH_FAILURES;
    if (failed > 0) fair.sort((a, b) => a.text.length - b.text.length);
    if (fair.length > 0 && !isSettled) return fair[0];
    return yours ?? (failed > 0 || runs.some(({ trouble }) => trouble) ? undefined : left[0]);
  }

  record(done: Case, conduct: Conduct): void {
    const input = this.puzzle.open({ text: done.text, name: this.own?.name ?? "a probe" });
    this.runs.push({ ...done, ...conduct, input });
    this.judged = undefined;
  }

  get verdict(): Verdict {
    return (this.judged ??= this.judge());
  }

  private judge(): Verdict {
    const { puzzle, runs } = this;
    const ended = runs.filter(({ trouble }) => !trouble);
    const sightings = ended.length > 0 ? findAnswers(ended) : {};
    const answered = PARTS.flatMap((part) => answersTo(part, ended, sightings));
    const wrong = answered.filter(({ isRight }) => !isRight);
    const bySize = (a: Answered, b: Answered): number => a.text.length - b.text.length;
    const [fair, trapped, yours] = [
      wrong.filter(({ probe, trap }) => probe && !trap),
      wrong.filter(({ trap }) => trap),
      wrong.filter(({ probe }) => !probe),
    ];
    // A trap is the cause only if the reader's own input fails too, in the same part.
    const culprits = trapped.filter(({ part }) => yours.some((it) => it.part === part));
    const failing = [fair, culprits, yours].find(({ length }) => length > 0) ?? [];
    const [smallest] = failing.filter(({ part }) => part === failing[0].part).sort(bySize);
    const troubles = runs.flatMap((run) => troubleWith(run, answered, sightings) ?? []);
    const trouble = troubles.find(({ trap }) => !trap);
    const ownRun = answered.some(({ probe }) => !probe);
    return {
      day: puzzle.day,
      passed: runs.length > 0 && !smallest && !trouble,
      runs: runs.filter(({ probe }) => probe).length,
      failed: new Set(fair.map(({ probe }) => probe)).size,
      checked: PARTS.flatMap((part) =>
        sightings[part] ? { part, line: sightings[part].line } : [],
      ),
      failure: smallest && failureOf(smallest),
      trouble,
      explanation: fair.length > 0 ? this.explain(smallest.part, answered) : explainOwn(yours),
      mistakes: wrong.length > 0 ? this.mistakesWith(answered, smallest ?? trapped[0]) : [],
      weaknesses: [
        ...trapped.sort(bySize).map((it) => ({ ...failureOf(it), trap: it.trap ?? "" })),
        ...troubles.flatMap(({ input, trap, trouble }) =>
          trap ? { input, trap, trouble: trouble ?? "gave no answer" } : [],
        ),
      ],
      own:
        this.own && ownRun
          ? {
              name: this.own.name,
              wrong: yours.map(({ part, input, theirs }) => ({
                part,
                isHigh: theirs > input.answer(part),
              })),
            }
          : undefined,
    };
  }

  private explain(part: Part, answered: readonly Answered[]): Explanation {
    const results = answered.filter((it) => it.part === part && !it.trap);
    const probes = results.filter(({ probe }) => probe);
    const isSame = ({ theirs }: Result): boolean =>
      1000n * magnitude(theirs - probes[0].theirs) <= magnitude(theirs);
    if (probes.length > 2 && probes.every(isSame)) {
      const readsInput = answered.some((it) => it.part !== part && it.probe && it.isRight);
      const typed = `It gives much the same part ${part} for every input. Are numbers typed into it?`;
      if (readsInput) return { says: typed, isExact: true };
      const says = `It gives much the same answer to every input. Either numbers are typed into it, or it does not read the input that it is given.`;
      return { says, isExact: true, isDeaf: true };
    }
    const isRounded = ({ theirs, input }: Result): boolean =>
      theirs % 10_000n === 0n && 10_000n * magnitude(theirs - input.answer(part)) <= theirs;
    if (probes.length > 2 && results.every(isRounded))
      return {
        says: "Its answers are rounded. Use 64-bit integers, and print every digit.",
        isExact: true,
      };
    return this.puzzle.explain(part, results);
  }

  /** The mistakes that give every answer, the right ones included. */
  private mistakesWith(answered: readonly Answered[], shown: Answered): Finding[] {
    const { puzzle } = this;
    if (this.runs.length < FEWEST_RUNS_TO_BLAME) return [];
    // Wrong answers to small inputs rule out the most, and the soonest.
    const evidence = [...answered].sort(
      (a, b) => Number(a.isRight) - Number(b.isRight) || a.text.length - b.text.length,
    );
    const wrongParts = PARTS.filter((part) =>
      evidence.some((it) => it.part === part && !it.isRight),
    );
    const whole = new Budget("Known mistakes");
    return puzzle.mistakes.flatMap((mistake) => {
      const found = wrongParts.map((part) => {
        const fits = (variant: Variant, budget: Budget): boolean =>
          variant.parts.includes(part) &&
          evidence.every((it) => !variant.parts.includes(it.part) || gives(variant, it, budget));
        return fitting(mistake.variants, fits, whole) ?? [];
      });
      if (found.some(({ length }) => length === 0)) return [];
      const where = { input: shown.input, part: shown.part, whole };
      return findingOf(puzzle, mistake, found[wrongParts.indexOf(shown.part)], where);
    });
  }
}

/** Each variant's answers, which are asked for again after every run. */
const outcomes = perInput<Truth, [], Map<Variant, Partial<Record<Part, bigint>>>>(() => new Map());

function gives(variant: Variant, { input, part, theirs }: Answered, budget: Budget): boolean {
  const known = outcomes(input).get(variant) ?? {};
  outcomes(input).set(variant, known);
  return (known[part] ??= variant.answer(input, part, budget)) === theirs;
}

function answersTo(part: Part, runs: readonly Run[], sightings: Sightings): Answered[] {
  return runs.flatMap((run, i) => {
    const theirs = sightings[part]?.values[i];
    if (theirs === undefined) return [];
    return { ...run, part, theirs, isRight: theirs === run.input.answer(part) };
  });
}

/** With no failure on a fair probe, there is only the reader's own answer to go by. */
function explainOwn([wrong]: readonly Answered[]): Explanation | undefined {
  const [clue] = wrong ? cluesFor(wrong.input, wrong.theirs, 0n) : [];
  return (
    clue && {
      says: `As for its answer to your input: ${clue.says}`,
      isExact: clue.kind === "overflow",
      isInSkip: "loop" in clue,
    }
  );
}

function failureOf({ text, probe, part, input, theirs }: Answered): Failure {
  return { input: text, probe, part, right: input.answer(part), theirs };
}

/** A run lacks an answer if it has none, or none to a part that it names or that other runs answer. */
function troubleWith(
  { text, probe, trap, printed, trouble, input }: Run,
  answered: readonly Answered[],
  sightings: Sightings,
): (Verdict["trouble"] & Pick<Probe, "trap">) | undefined {
  const found = answered.filter((it) => it.input === input).map(({ part }) => part);
  const expected = [...PARTS.filter((part) => sightings[part]), ...labelledParts(printed)];
  const part = expected.find((part) => !found.includes(part));
  if (!trouble && found.length > 0 && !part) return undefined;
  const tail = printed.trimEnd().slice(-2000);
  return { input: text, probe, trap, printed: tail, trouble, part: trouble ? undefined : part };
}

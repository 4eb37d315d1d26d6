// Trying one known mistake against the evidence, and describing it if it fits.
import { Budget } from "../budget";
import { Mistake, Part, Puzzle, Scene, Truth, Variant } from "../puzzle";
import { Passage } from "./report";

/** About a second. The unit is the engine's cheapest work: one row fallen, or one cell visited. */
const MOST_WORK = 3e8;
const MOST_VARIANTS_NAMED = 3;

export interface SmallTest {
  input: string;
  part: Part;
  right: bigint;
  wrong: bigint;
  /** The variant that gives `wrong`. */
  variant?: string;
}

/** A mistake that fits the evidence. */
export interface Finding extends Pick<Mistake, "id" | "does" | "fix"> {
  /** The labels of the variants that fit. */
  variants: string[];
  /** Where the first of them leaves the truth on this input, if that was found within budget. */
  parting?: Scene;
  /** It exposes a variant that fits. There is none if no small input is known to. */
  test?: SmallTest;
}

/** A budget for one try. The whole that it belongs to has no limit, and reports the progress. */
class TryBudget extends Budget {
  private left = MOST_WORK;

  constructor(private readonly whole: Budget) {
    super("A try");
  }

  override spend(work: number): void {
    this.whole.spend(work);
    if ((this.left -= work) < 0) throw this.exhausted("work");
  }
}

/** Gives nothing if `work` takes too long, or needs a proof that there is not. */
export function attempt<Value>(whole: Budget, work: (budget: Budget) => Value): Value | undefined {
  return new TryBudget(whole).attempt(work);
}

/** The variants that fit, tried on one budget. Nothing if that ran out before any did. */
export function fitting(
  variants: readonly Variant[],
  fits: (variant: Variant, budget: Budget) => boolean,
  whole: Budget,
): Variant[] | undefined {
  const found: Variant[] = [];
  const finished = attempt(whole, (budget) => {
    for (const variant of variants) if (fits(variant, budget)) found.push(variant);
    return true;
  });
  return finished || found.length > 0 ? found : undefined;
}

/** With `where`, it also finds where the first variant leaves the truth on the way to that part. */
export function findingOf(
  puzzle: Puzzle,
  mistake: Mistake,
  variants: readonly Variant[],
  where?: { input: Truth; part: Part; whole: Budget },
): Finding {
  const { id, does, fix } = mistake;
  return {
    id,
    does,
    fix,
    variants: [...new Set(variants.flatMap(({ label }) => label ?? []))],
    parting:
      where &&
      attempt(where.whole, (budget) => variants[0].parting?.(where.input, where.part, budget)),
    test: smallTest(puzzle, mistake, variants),
  };
}

/** The first small input that exposes all of these variants, or else the most of them. */
function smallTest(
  puzzle: Puzzle,
  { id, smallInputs }: Mistake,
  variants: readonly Variant[],
): SmallTest | undefined {
  let best: SmallTest[] = [];
  for (const text of smallInputs) {
    const input = puzzle.open({ text, name: id });
    const tests = variants.flatMap((variant) => {
      for (const part of variant.parts) {
        const right = input.answer(part);
        const wrong = attempt(new Budget(id), (budget) => variant.answer(input, part, budget));
        if (wrong !== undefined && wrong !== right)
          return [{ input: text, part, right, wrong, variant: variant.label }];
      }
      return [];
    });
    if (tests.length > best.length) best = tests;
    if (best.length === variants.length) break;
  }
  return best[0];
}

/** The ids of the mistakes whose usual form gets both of an input's answers right. */
export function mistakesMissedBy(puzzle: Puzzle, text: string): string[] {
  const input = puzzle.open({ text, name: "the input" });
  const passes = ([variant]: readonly Variant[], budget: Budget): boolean =>
    variant.parts.every((part) => variant.answer(input, part, budget) === input.answer(part));
  return puzzle.mistakes
    .filter(({ id, variants }) => attempt(new Budget(id), (budget) => passes(variants, budget)))
    .map(({ id }) => id);
}

/** One mistake: what it is, what to change, where it goes wrong, and a test for it. */
export function findingPassage(finding: Finding, heading: string = finding.id): Passage {
  const { does, fix, variants, parting, test } = finding;
  const more = variants.length - MOST_VARIANTS_NAMED;
  const named = [...variants.slice(0, MOST_VARIANTS_NAMED), ...(more > 0 ? [`${more} more`] : [])];
  const facts = [
    ["Fits as", named.join("; ")],
    ["Change", fix],
    [
      "Here",
      parting ? `${variants.length > 1 ? "As the first of those: " : ""}${parting.says}` : "",
    ],
    ["Test", test ? testSentence(test) : ""],
  ] as const;
  return { title: `${heading}: ${does}`, facts: facts.filter(([, says]) => says) };
}

export function testSentence({ input, part, right, wrong, variant }: SmallTest): string {
  const mistake = variant === undefined ? "this mistake" : `this mistake (${variant})`;
  return `Part ${part} of ${inputLiteral(input)} is ${right}; ${mistake} gives ${wrong}.`;
}

/** An input as a string literal. A long run of one symbol is written as a product. */
export function inputLiteral(input: string): string {
  return JSON.stringify(input)
    .replace(/(.)\1{20,}/g, (run, symbol: string) => `" + "${symbol}" * ${run.length} + "`)
    .replace(/^"" \+ | \+ ""/g, "");
}

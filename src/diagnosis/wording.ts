// Puts verdicts into words. No report prints a right answer to the reader's own input: every right
// value that is shown comes through `showable`.
import { Clue, PARTS, Puzzle } from "../puzzle";
import { count, magnitude, plural } from "../words";
import { Causes, Split, Symptom } from "./causes";
import { Finding, SmallTest } from "./finding";
import { Fault, Verdict } from "./judge";
import type { Comparison, Diagnosis, Examined } from "./library";
import { Form, inForm, isRight, Observation, rightFor, valueIn } from "./observation";
import { Advice, Passage, Report } from "./report";
import type { Trace } from "./trace";

const [MOST_FAULTS, MOST_MISTAKES, MOST_VARIANTS, MOST_LINES, LONGEST_INPUT] = [3, 2, 3, 11, 200];

type ProgramAdvice = Pick<Advice, "trace" | "longer" | "feeding" | "save">;

function showable(seen: Observation): bigint | undefined {
  const [{ use, truth }, right] = [seen.on, rightFor(seen)];
  const isAnswer = (): boolean => PARTS.some((part) => truth.answer(part) === right);
  return use === "own" && (seen.step === undefined || isAnswer()) ? undefined : right;
}

function side(seen: Observation): string {
  return (valueIn(seen) ?? 0n) > rightFor(seen) ? "too high" : "too low";
}

function listed(items: readonly string[], joint: string = "and"): string {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} ${joint} ${items.at(-1)}` : items[0];
}

function inputsIn(seen: readonly Observation[]): number {
  return new Set(seen.map(({ on }) => on)).size;
}

// ── A program ────────────────────────────────────────────────────────────────────────────────────

export function programReport(verdict: Verdict, puzzle: Puzzle, advice: ProgramAdvice): Report {
  const { faults, parts, observations } = verdict;
  const told = new Set<string>();
  // One warning is enough, and none is needed beside two real faults.
  const warnings = faults.filter(({ weight }) => weight === "warns").slice(0, 1);
  const shown = [...faults.filter(({ weight }) => weight !== "warns"), ...warnings];
  const samples = parts.map((part) => {
    const answers = observations.filter((it) => it.part === part && valueIn(it) !== undefined);
    return answers.find(({ on }) => on.use !== "own") ?? answers[0];
  });
  const sources = samples.flatMap(({ part, lines }) =>
    lines?.[0] ? `part ${part} from lines like "${lines[0].slice(-60)}"` : [],
  );
  const whose = samples.some(({ on }) => on.use === "own") ? "" : " on our inputs";
  return [
    headline(verdict),
    ...shown
      .slice(0, MOST_FAULTS)
      .flatMap((fault) => faultPassages(fault, verdict, told, puzzle, advice)),
    sources.length > 0
      ? `This is how we read what your program printed${whose}. We took ${listed(sources)}.`
      : "",
  ].filter(Boolean);
}

function headline({ status, observations, parts, faults }: Verdict): string {
  const own = observations.filter(({ on }) => on.use === "own" && on.name);
  const results = PARTS.flatMap((part) => {
    const seen = own.filter((it) => it.part === part && valueIn(it) !== undefined);
    const wrong = seen.find((it) => !isRight(it));
    return seen.length > 0 ? `part ${part} is ${wrong ? side(wrong) : "right"}` : [];
  });
  const isMended = own.some(({ mendedBy }) => mendedBy);
  const yours = results.length > 0 && !isMended ? ` On ${own[0].on.name}, ${listed(results)}.` : "";
  const isUnseen =
    parts.length === 1 && faults.every(({ seen }) => (seen[0].part ?? parts[0]) === parts[0]);
  const unseen = isUnseen
    ? ` We saw no answer to part ${3 - parts[0]}, so that part is not checked.`
    : "";
  const isOwnRight = yours !== "" && own.every(isRight);
  if (status === "fails")
    return `Your program fails${isOwnRight ? " on some of our inputs, but not on yours" : ""}.${yours}${unseen}`;
  if (status === "unsure") return `We cannot tell whether your program is right.${yours}`;
  const right = observations.filter(
    ({ on }) => on.number && observations.every((it) => it.on !== on || isRight(it)),
  );
  const what = parts.length > 1 ? "Both parts are" : `Part ${parts[0]} is`;
  return `Your program passes. ${what} right on ${plural(inputsIn(right), "input")} of ours.${yours}${unseen}`;
}

/** `told` holds the mistakes that have been described already, under another part. */
function faultPassages(
  fault: Fault,
  { observations, faults }: Verdict,
  told: Set<string>,
  puzzle: Puzzle,
  advice: ProgramAdvice,
): Passage[] {
  const { weight, seen, doubt } = fault;
  const { explained, mistakes, cause, symptom, splits } = fault.causes();
  const [{ part, outcome, form, mendedBy }] = seen;
  const [example = seen[0]] = explained;
  if (form && mendedBy) return formPassages(form, mendedBy, doubt !== undefined);
  if (doubt === "ignores input")
    return [
      "Your program gives the same answer to every input, so it may not be reading the inputs that we give it.",
      advice.feeding ?? "",
    ];
  if (outcome.kind === "unclear")
    return [
      `We cannot tell which number, if any, is the answer to part ${part}. These are the lines in doubt:`,
      {
        code:
          (seen.find(({ on }) => on.use === "real") ?? example).lines
            ?.slice(-MOST_LINES)
            .join("\n") ?? "",
      },
      seen.length > 2 && seen.every(({ lines }) => String(lines) === String(seen[0].lines))
        ? "Those lines are the same for every input."
        : "",
      `Print "Part ${part}: " and then the answer, on a line of its own. If your program does not solve part ${part}, stop it from printing the lines above.`,
    ];
  const tried = inputsIn(observations);
  const all = ["the one input", "both inputs"][tried - 1] ?? `all ${tried} inputs`;
  const where = inputsIn(seen) < tried ? `${inputsIn(seen)} of the ${tried} inputs` : all;
  const what = `${troubleIn(seen[0])} on ${where} that we tried.`;
  if (outcome.kind === "slow" || doubt) {
    const isSlow = outcome.kind === "slow" && outcome.seconds !== undefined;
    return [
      `Your program ${what}`,
      ...examplePassages(example, advice),
      isSlow
        ? `It may only be slow, or it may never find its repeat.${advice.longer ? ` To give it more time, ${advice.longer}.` : ""}`
        : "",
      outcome.kind === "nothing" ? 'Print "Part 1: " or "Part 2: " before each answer.' : "",
      doubt && part && outcome.kind === "crash"
        ? `If there is no part ${part} yet, let the program end without an error.`
        : "",
      doubt && !part ? (advice.feeding ?? "") : "",
    ];
  }
  const likely = mistakes.filter(({ likely }) => likely);
  if (likely.length > 0 && likely.every(({ id }) => told.has(id)))
    return [`Your program also ${what} The same mistake explains that.`];
  for (const { id } of likely) told.add(id);
  const causes = causePassages(fault.causes());
  const isFirstWrong = faults.some((it) => it.weight === "fails" && it.seen[0].part === 1);
  if (part === 2 && isFirstWrong && !likely.length && !cause?.isExact)
    return [`Your program also ${what} Mend part 1 first, since part 2 builds on it.`];
  const isSmaller = ({ on }: Observation): boolean => on.use === "small" || on.use === "medium";
  if (
    weight === "warns" &&
    observations.every((it) => !isSmaller(it) || seen.some(({ on }) => on === it.on))
  )
    return [
      "Your program fails on every input that is smaller than the real ones, so it may rely on their size. That does not count against it.",
    ];
  if (weight === "warns")
    return [
      `A warning: your program ${what} ${inputsIn(seen) > 1 ? "Those inputs are" : "That input is"} unlike the real ones in size or in kind, so this does not count against it.`,
      ...(cause?.isExact || !cause ? causes : []),
      ...examplePassages(example, advice),
    ];
  const { step, value } = puzzle.words;
  const isOpen = outcome.kind === "answer" && !(likely[0] ?? symptom ?? cause ?? splits[0]);
  const others = inputsIn(seen) - inputsIn(explained);
  return [
    `Your program ${what}`,
    others > 0
      ? `Of those failures, ${others} ${others > 1 ? "are" : "is"} on small or unusual inputs, and may come from a separate bug. What follows is about the rest.`
      : "",
    ...causes,
    ...examplePassages(example, advice),
    isOpen
      ? `We found no cause that explains every failure. To find the first wrong ${step}, turn your skip off, print the ${value} after each ${step} of that input, and ${advice.trace}.`
      : "",
  ];
}

function troubleIn({ part, outcome }: Observation): string {
  const before = part ? ` before it answers part ${part}` : "";
  if (outcome.kind === "answer") return `gives a wrong answer to part ${part}`;
  if (outcome.kind === "crash")
    return outcome.status === 126 || outcome.status === 127
      ? "could not be started"
      : `crashes${before}`;
  if (outcome.kind === "hang") return `hangs${before}`;
  if (outcome.kind === "slow") return `had to be stopped${before}`;
  return part ? `prints no answer to part ${part}` : "prints no answer that we can find";
}

/** One failing input, with what the program did on that very input. */
function examplePassages(seen: Observation, { save }: ProgramAdvice): Passage[] {
  const { on, outcome, part, lines, form } = seen;
  const { text } = on.truth;
  const isShort = on.use !== "own" && text.length <= LONGEST_INPUT;
  const file = on.use !== "own" && !isShort && form && save?.(inForm(text, form));
  const input: Passage[] =
    on.use === "own"
      ? [`Of the inputs with this failure, the smallest is your own, ${on.name}.`]
      : isShort
        ? ["Of the inputs with this failure, this is the smallest:", { code: text }]
        : [
            `Of the inputs with this failure, the smallest is ${file ? `saved as ${file}` : `number ${on.number}.`}`,
          ];
  if (outcome.kind === "answer") {
    const right = showable(seen) ?? side(seen);
    const truth =
      typeof right === "string" ? `which is ${right}` : `and the right answer is ${right}`;
    return [
      ...input,
      `For part ${part} of that input, your program gives ${outcome.value}, ${truth}.`,
    ];
  }
  const end =
    outcome.kind === "crash" && outcome.status !== undefined
      ? `On that input, it ended with ${typeof outcome.status === "number" ? "exit status" : "the signal"} ${outcome.status}. `
      : "seconds" in outcome && outcome.seconds
        ? `On that input, we stopped it after ${outcome.seconds} s. `
        : outcome.kind === "slow"
          ? "On that input, we stopped it when it had printed 32 MB. "
          : "";
  if (!lines) return input;
  if (lines.length === 0) return [...input, `${end}It printed nothing.`];
  return [...input, `${end}These are the last lines that it printed:`, { code: lines.join("\n") }];
}

function formPassages(failing: Form, mending: Form, isUnknown: boolean): Passage[] {
  const [before, after] = [failing, mending].map(({ lineEnd, ending }) => [
    `has ${lineEnd === "\n" ? "LF" : "CRLF"} line ends`,
    /^\r?\n$/.test(ending)
      ? "ends with one newline"
      : ending
        ? "ends with a blank line or a space"
        : "does not end with a newline",
  ]);
  const [bad, good] = [before, after].map((form) =>
    listed(form.filter((_, i) => before[i] !== after[i])),
  );
  const says = bad
    ? `It fails on an input whose file ${bad}. It gets the same input right if the file ${good}.`
    : "It gets a failing input right once the file is plain UTF-8, with no byte order mark, blank line or indent.";
  const change = !bad
    ? "Save your input again, as plain UTF-8."
    : !failing.ending && mending.ending
      ? "Do not drop the last line or the last character without looking at it. Drop it only if it is white space."
      : `Strip white space from the end of the text before you use it.${before[0] === after[0] ? "" : " If you split the text into lines, accept both LF and CRLF."}`;
  return [
    {
      title: `Your program depends on how the input is saved. ${says}`,
      facts: [["Change", change]],
    },
    isUnknown
      ? "If your own file is saved in that way, your program may be right for you. Name your file, and we will save our inputs in the same way."
      : "",
  ];
}

const SYMPTOMS: Record<Symptom, readonly [says: string, change: string]> = {
  unsteady: [
    "Your program gave two different answers when we ran it twice on the same input.",
    "Look for something that depends on the order of a hash map, on threads, or on memory that was never set.",
  ],
  constant: [
    "Your program gives the same answer, or nearly the same, to every input.",
    "Look for numbers that are typed into the code, such as those of one input's loop, and work them out from the input.",
  ],
  rounded: ["Your program's answers are rounded.", "Use 64-bit integers, and print every digit."],
};

function causePassages({ mistakes, cause, symptom, splits, clues, explained }: Causes): Passage[] {
  const advised = (title: string, change?: string): Passage => ({
    title,
    facts: change ? [["Change", change]] : [],
  });
  const likely = mistakes.filter(({ likely }) => likely);
  if (likely.length > 0) {
    return [
      likely.length > 1
        ? `Your program's answers are exactly those of ${likely.length} known mistakes. We cannot tell which of them you made.`
        : "Your program's answers are exactly those of a known mistake.",
      ...mistakePassages(likely, false),
    ];
  }
  if (symptom) return [advised(...SYMPTOMS[symptom])];
  const { table, picture } = cause ?? {};
  const isAlone = explained.length === 1 || !(cause ?? splits[0]);
  return [
    ...(splits.length > 1
      ? ["Two things each set the failing inputs apart, and either may be the cause."]
      : []),
    ...splits.map((it) => advised(splitSentence(it), it.trait.change)),
    ...(cause ? [advised(cause.says, splits.length > 0 ? undefined : cause.change)] : []),
    ...(table && splits.length === 0 ? [table.says, { table: table.rows }] : []),
    ...(picture ? [{ picture }] : []),
    ...(isAlone && clues.length > 0 && !cause?.isExact
      ? [`This is what its answer to your own input shows. ${clues[0].says}`]
      : []),
  ];
}

function splitSentence({ trait: { condition }, leastFailing, lucky, own }: Split): string {
  const [where, yours] =
    typeof condition === "string"
      ? [condition, `Your input is ${own ? "" : "not "}like that.`]
      : [
          condition(`${count(leastFailing)} or more`, leastFailing),
          `On your input, ${condition(count(own ?? 0), own ?? 0)}.`,
        ];
  return `Among the inputs that we tried, this happens ${lucky > 0 ? "only" : "exactly"} on those where ${where}.${own === undefined ? "" : ` ${yours}`}`;
}

// ── Known mistakes ───────────────────────────────────────────────────────────────────────────────

function mistakePassages(mistakes: readonly Finding[], isDrawn: boolean): Passage[] {
  const others = mistakes.slice(MOST_MISTAKES).map(({ id }) => id);
  const picture = isDrawn && mistakes[0].parting;
  const [first, ...rest] = mistakes
    .slice(0, MOST_MISTAKES)
    .map((it) => mistakePassage(isDrawn ? it : { ...it, parting: undefined }));
  return [
    first,
    ...(picture ? [{ picture }] : []),
    ...rest,
    ...(others.length > 0 ? [`These known mistakes fit just as well: ${listed(others)}.`] : []),
  ];
}

/** One mistake: what it is, what to change, where it goes wrong, and a test for it. */
export function mistakePassage(finding: Omit<Finding, "part" | "likely">): Passage {
  const { id, does, fix, variants, parting, test } = finding;
  const more = variants.length - MOST_VARIANTS;
  const named = [
    ...variants.slice(0, MOST_VARIANTS),
    ...(more > 0 ? [`or one of ${more} other versions of this mistake`] : []),
  ];
  const facts = [
    ["Detail", `${named.length > 1 ? "One of these: " : ""}${named.join("; ")}`],
    ["Change", fix],
    [
      "Where",
      parting
        ? `${variants.length > 1 ? `Take the first case, "${variants[0]}". ` : ""}${parting.says}`
        : "",
    ],
    ["Test", test ? testSentence(test) : ""],
  ] as const;
  return { title: `${id}: ${does}`, facts: facts.filter(([, says]) => says) };
}

export function testSentence({ input, part, right, wrong }: SmallTest): string {
  // A long run of one symbol is written as a product.
  const literal = JSON.stringify(input)
    .replace(/(.)\1{20,}/g, (run, symbol: string) => `" + "${symbol}" * ${run.length} + "`)
    .replace(/^"" \+ | \+ ""/g, "");
  return `Part ${part} of the input ${literal} is ${right}, but this mistake can give ${wrong}.`;
}

function untried(ids: readonly string[]): string {
  return ids.length > 0
    ? `These mistakes take too long to try on this input, so they are not ruled out: ${[...new Set(ids)].join(", ")}.`
    : "";
}

// ── One answer ───────────────────────────────────────────────────────────────────────────────────

export function answerReport(
  { verdict, diagnosis }: Examined,
  puzzle: Puzzle,
  advice: Advice,
): Report {
  const {
    answer,
    slack,
    right,
    rightFor: parts,
    mistakes,
    notTried,
    clues,
  } = diagnosis as Diagnosis;
  if (parts.length > 0)
    return [`${answer} is right for ${parts.length > 1 ? "both parts" : `part ${parts[0]}`}.`];
  const guesses = verdict.observations.filter(({ part }) => part);
  const gap = (it: Observation): bigint => magnitude(answer - rightFor(it));
  const likely = mistakes.filter(({ likely }) => likely);
  const leads = [...likely, ...clues];
  const near = guesses.filter(
    (it) =>
      gap(it) > slack &&
      10n * gap(it) <= rightFor(it) &&
      (leads.length === 0 || leads.some(({ part }) => part === it.part)),
  );
  const agreeing = guesses.find((it) => gap(it) <= slack);
  const head =
    slack > 0n
      ? `This answer is rounded. ${agreeing ? `Its digits agree with part ${agreeing.part}.` : "Even so, its digits are wrong."} Print it as an integer, with every digit.`
      : `${answer} is ${right.part2 === undefined ? "not part 1's answer" : "wrong"}.`;
  const ids = [...new Set(likely.map(({ id }) => id))];
  const byChance = mistakes.slice(0, MOST_VARIANTS).map(({ id, does, test }) => ({
    title: `${id}: ${does}`,
    facts: test ? [["Test", testSentence(test)] as const] : [],
  }));
  return [
    ids.length > 0 ? `${head} The likely cause is ${listed(ids, "or")}.` : head,
    [
      ...near.map((it) => `For part ${it.part}, it is ${side(it)}.`),
      ...clues.map((it) => clueSentences(it, puzzle)),
    ].join(" "),
    ...(likely.length > 0
      ? mistakePassages(likely, true)
      : mistakes.length > 0
        ? [
            "Some known mistakes give this number. That often happens by chance, so we blame none of them. Here is a small test for each.",
            ...byChance,
          ]
        : []),
    right.part2 === undefined
      ? "We could not prove this input's part 2, so we tried nothing for that part."
      : untried(notTried.map(({ id }) => id)),
    near.length === 1 && near[0].part === 1
      ? `Part 1 depends only on ${puzzle.words.part1}, so look there.`
      : "",
    `One number is weak evidence. To learn more, ${advice.test}. To see the right answers, ${advice.reveal}.`,
  ].filter(Boolean);
}

function clueSentences({ says, loop }: Clue, { words: { step, value } }: Puzzle): string {
  if (!loop) return says;
  const gain = loop.growth ? ` Each lap adds ${count(loop.growth)} to the ${value}.` : "";
  return `${says} From ${step} ${count(loop.tail)} on, the true ${value}s follow a loop that is ${plural(loop.period, step)} long.${gain}`;
}

// ── A trace ──────────────────────────────────────────────────────────────────────────────────────

export function traceReport(
  { verdict, comparison }: Examined,
  puzzle: Puzzle,
  advice: Advice,
): Report {
  const { first, last, difference, mistakes, notTried, ...rest } = comparison as Comparison;
  const { step, value, hidden } = puzzle.words;
  const read = `We read ${plural(rest.count, value)}, for ${step}s ${count(first)} to ${count(last)}. We took them from ${rest.read}.`;
  const wrong = verdict.observations.find((it) => difference && it.step === difference.step);
  if (!difference || !wrong)
    return [
      "The trace is right.",
      read,
      `If your answer is wrong, look at how you skip, at how you count the ${step}s, and at the ${step}s after ${count(last)}. To find out which, ${advice.test}.`,
      mistakes.length > 0
        ? `A longer trace would rule out these mistakes, which agree with it so far: ${mistakes.map(({ id }) => id).join(", ")}.`
        : "",
      untried(notTried),
    ].filter(Boolean);
  const { theirs, lastRight, scene, line } = difference;
  const right = showable(wrong);
  const next: Passage[] =
    mistakes.length > 0
      ? [
          `The whole trace is exactly that of ${mistakes.length > 1 ? "each of these known mistakes" : "a known mistake"}.`,
          ...mistakePassages(mistakes, true),
        ]
      : lastRight < difference.step - 1n
        ? [
            `The trace leaves out ${step}s ${count(lastRight + 1n)} to ${count(difference.step - 1n)}. So the fault may be in any of those, or in a skip.`,
          ]
        : [
            ...(scene ? [scene.says, { picture: scene }] : []),
            `Print your own state after that ${step}, and ${advice.state(difference.step)}.${difference.step > 1n ? ` ${hidden} So your state may have gone wrong at an earlier ${step}.` : ""}`,
          ];
  return [
    `The first difference is at ${step} ${count(difference.step)}: your ${value} is ${theirs}, ${right === undefined ? `which is ${side(wrong)}` : `and the right one is ${right}`}.`,
    `${read} ${difference.count > 1 ? `${count(difference.count)} of them are wrong, and the first of those is` : "One of them is wrong, and it is"} on line ${line}.`,
    untried(notTried),
    ...next,
  ].filter(Boolean);
}

export function layoutWords({ layout, entries, isRenumbered }: Trace, { words }: Puzzle): string {
  const { width, valueAt, stepAt, isList } = layout;
  const nth = (at: number): string => `the ${at + 1}${["st", "nd", "rd"][at] ?? "th"} number`;
  const group = isList ? `each group of ${width} in a list` : "each line";
  const values =
    width > 1 ? `${nth(valueAt)} of ${group}` : isList ? "a list" : "the lines, one from each";
  const counted = isRenumbered ? ", counted from 0" : "";
  const steps = stepAt === undefined ? "" : `, where ${nth(stepAt)} is the ${words.step}${counted}`;
  return `${values}${steps}, starting at line ${entries[0].line}`;
}

export function traceRefusal(
  cause: "no numbers" | "too long" | "not near" | "ambiguous",
  { words: { step, value } }: Puzzle,
): string {
  const plain = `Print one line for each ${step}, in the form "${step} 1 ${value} 123", and nothing else.`;
  return {
    "no numbers": `this trace holds no numbers. ${plain}`,
    "too long": `this trace has more than the limit of 1,000,000 ${value}s. Print fewer ${step}s.`,
    "not near": `none of this trace's numbers follow the ${value}s of this input. Check that it is not the trace of the example, or of another input. ${plain}`,
    ambiguous: `this trace can be read in more than one way, so we cannot tell which ${step} is wrong. ${plain}`,
  }[cause];
}

// Puts the verdict on a program into words. It says what was measured, and never prints a right answer
// to the reader's own input.
import { count, plural } from "../common/words";
import { Causes, Split } from "./causes";
import { Form, Verdict } from "./judge";
import { cluesIn, isFailure, isLikeReal, isRight, Observation, stageOf } from "./observation";
import { inForm } from "./program-test";
import { JudgedPuzzle } from "./puzzle";
import { Advice, Passage, Report } from "./report";
import { listed, loopWords, mistakePassages, side } from "./wording";

type Context = Verdict &
  Pick<Advice, "trace" | "longer" | "feeding" | "save"> & { puzzle: JudgedPuzzle };

const [MOST_ROWS, LONGEST_UNSAVED, LONGEST_PRINTED] = [6, 200, 1100];

export function programReport(context: Context): Report {
  const { puzzle, lead, causes, mendedBy, observations: all, parts } = context;
  const report: Passage[] = [headline(context)];
  if (mendedBy) report.push(...formPassages(mendedBy, context));
  else if (lead) report.push(...(causes ? failure(lead, causes, context) : doubt(lead, context)));
  else report.push(...warning(context));
  if (context.hasTwoAnswers)
    report.push(
      "Your program gave two different answers to one input, so we gave each run a fresh start.",
    );
  const sources = parts.map((part) => {
    const answers = all.filter((it) => it.part === part && !it.trouble);
    const { lines, value } = answers.find(({ on }) => !on.name) ?? answers[0];
    return ` In one run, we took ${value} for part ${part} from the line "${lines[0].slice(-60)}".`;
  });
  const tried = `We ran your program on ${plural(inputsIn(all), "input")} for Advent of Code ${puzzle.title}.`;
  return [...report, tried + sources.join("")].filter(Boolean);
}

function inputsIn(seen: readonly Observation[]): number {
  return new Set(seen.map(({ on }) => on)).size;
}

function headline({ status, observations: all, parts, doubt }: Verdict): string {
  const own = all.filter(({ on }) => on.name && doubt !== "same answers");
  const results = own.flatMap(({ on, part, value }) =>
    part && value !== undefined ? `part ${part} is ${side(value, on.truth.answer(part))}` : [],
  );
  const yours = results.length > 0 ? ` On ${own[0].on.name}, ${listed(results)}.` : "";
  if (status === "unsure") return `We cannot tell whether your program is right.${yours}`;
  const hasFailed = all.some((it) => it.part === 3 - parts[0] && isFailure(it));
  const unseen =
    parts.length === 1 && !hasFailed
      ? ` We found no answer to part ${3 - parts[0]}, so that part is not checked.`
      : "";
  const where = own[0] && own.every(isRight) ? " on some of our inputs, but not on yours" : "";
  if (status === "fails") return `Your program fails${where}.${yours}${unseen}`;
  const right = inputsIn(all) - inputsIn(all.filter((it) => it.on.name ?? !isRight(it)));
  return `Your program passes. ${parts[1] ? "Both parts are" : `Part ${parts[0]} is`} right on ${plural(right, "input")} of ours.${yours}${unseen}`;
}

/** What happened, and on how many inputs, as in "crashes on 3 of the 20 inputs". */
function tally(seen: Observation, { observations: all }: Verdict): string {
  const { part, trouble, end } = seen;
  const before = part ? ` before it answers part ${part}` : "";
  const what = {
    wrong: `gives a wrong answer to part ${part}`,
    crash: /status 12[67]$/.test(end ?? "") ? "could not be started" : `crashes${before}`,
    hang: `runs out of time${before}`,
    slow: `had to be stopped${before}`,
    nothing: part ? `ends with no answer to part ${part}` : "gives us no clear answer",
    "all wrong": `prints only wrong numbers for part ${part}`,
    "no number": `prints no whole number for part ${part}`,
    unclear: `prints something that we cannot read for part ${part}`,
  }[trouble ?? "wrong"];
  const alike = all.filter((it) => isAlike(it, seen) && !isRight(it));
  return `${what} on ${share(alike.length, inputsIn(all))} inputs`;
}

function isAlike(a: Observation, b: Observation): boolean {
  return a.part === b.part && a.trouble === b.trouble;
}

function share(some: number, of: number): string {
  if (some < of || of === 1) return `${some || "none"} of the ${of}`;
  return of === 2 ? "both" : `all ${of}`;
}

function failure(lead: Observation, causes: Causes, context: Context): Passage[] {
  const [{ fit, split, alike, example }, { puzzle, observations: all }] = [causes, context];
  // The reader's own failure says the most. Failing that, we speak of the one that we show.
  const first = lead.on.name ? lead : example;
  const [{ on, part = 2, value }, stage] = [first, stageOf(first)];
  const where = on.name ?? "the input below";
  const report: Passage[] = [`It ${tally(lead, context)}.`];
  if (fit) {
    const start = `On ${share(fit.given.length, fit.of)} inputs that it answered, your part ${part}`;
    const which = fit.mistakes[1]
      ? `each of ${fit.mistakes.length} known mistakes`
      : "a known mistake";
    if (fit.formula) report.push(`${start} fits a program that ${fit.formula}.`);
    else report.push(`${start} is exactly what ${which} gives.`, ...mistakePassages(fit.mistakes));
  }
  const isFitted = fit?.given.includes(first);
  if (fit && !isFitted)
    report.push(`That does not explain your answer on ${where}, so there may be a second bug.`);
  if (split) report.push(splitSentence(split, all));
  const [clue] = isFitted || value === undefined ? [] : cluesIn(on.truth, part, value);
  if (clue) report.push(`This is what your part ${part} shows on ${where}. ${clue.says}`);
  if (puzzle.tableKey && !isFitted && (stage === "near" || (split && lead.trouble))) {
    const rows = [...new Set([first, ...alike])].slice(0, MOST_ROWS).map((it) => ({
      input: it.on.name ?? "one of ours",
      ...it.on.truth.row?.(it.value),
    }));
    report.push(puzzle.tableKey, {
      table: [Object.keys(rows[0]), ...rows.map(Object.values<string>)],
    });
  }
  if (first !== example && part === 2)
    report.push(`On ${where}, the ${loopWords(on.truth.loop(), puzzle)}`);
  report.push(...examplePassages(example, context));
  const other = all.find((it) => isLikeReal(it.on) && isFailure(it) && !isAlike(it, lead));
  if (other) report.push(`It also ${tally(other, context)}.`);
  // That a fitted answer is far from the truth says nothing more, and one may be near it by chance.
  if (stage && (!isFitted || (stage !== "far" && alike.every((it) => stageOf(it) === stage))))
    report.push(puzzle.stages(context.trace)[stage]);
  if (lead.trouble === "all wrong")
    report.push('To learn more, print "Part 2: " and then the answer, on a line of its own.');
  if (lead.trouble === "no number")
    report.push(
      "Follow that value back to the first place where it is not a whole number, but a fraction or a missing value such as undefined, None or NaN.",
    );
  if (lead.trouble === "hang" && context.longer)
    report.push(`If your program is meant to take so long, ${context.longer}.`);
  return report;
}

function splitSentence({ trait, least, sides }: Split, all: readonly Observation[]): string {
  const [having, lacking] = sides.map(({ failures, of }) => share(failures.length, of));
  const { condition } = trait;
  const where = typeof condition === "string" ? condition : condition(`${count(least)} or more`);
  const own = all.find(({ on }) => on.name)?.on;
  const yours = own
    ? ` Your input is ${trait.measure(own.truth) >= least ? "" : "not "}like that.`
    : "";
  return `This happens on ${having} inputs where ${where}, and on ${lacking} others.${yours}`;
}

/** One input, with what the program did on that very input. */
function examplePassages(seen: Observation, { form, save, puzzle }: Context): Passage[] {
  const { on, part, value, trouble, end, lines } = seen;
  const { text } = on.truth;
  const file = !on.name && text.length > LONGEST_UNSAVED && save?.(inForm(on, form));
  const intro = `An input of ours shows the problem.${file ? ` It is saved as ${file}` : ""}`;
  const report: Passage[] = on.name ? [] : [intro];
  if (!on.name && text.length <= LONGEST_PRINTED) report.push({ code: text });
  const start = `On ${on.name ?? "that input"}, the ${loopWords(on.truth.loop(), puzzle)}`;
  if (part && value !== undefined) {
    const right = on.truth.answer(part);
    const truth = on.name ? `which is ${side(value, right)}` : `and the right answer is ${right}`;
    return [...report, `${start} Your program gives ${value} for part ${part}, ${truth}.`];
  }
  const ended = trouble === "crash" ? "Your program ended" : "We stopped your program";
  const told = `${start}${end ? ` ${ended} ${end}.` : ""}`;
  if (lines.length === 0) return [...report, `${told} Nothing was printed.`];
  return [...report, `${told} Its output included these lines:`, { code: lines.join("\n") }];
}

function doubt(lead: Observation, context: Context): Passage[] {
  const [{ part, trouble, lines }, { feeding = "", longer, observations: all }] = [lead, context];
  if (context.doubt === "same answers")
    return [
      `Your program prints the same for every input, so it may not be reading the inputs that we give it. ${feeding}`,
      "If it does read them, look for answers that are typed into its code, or kept in a file.",
    ];
  if (trouble === "unclear")
    return [
      `We cannot tell which number, if any, is the answer to part ${part}. These are the lines in doubt:`,
      { code: lines.slice(-11).join("\n") },
      `If your program answers part ${part}, print "Part ${part}: " and then the answer, on a line of its own. If it does not, stop it from printing the numbers in doubt.`,
    ];
  const alike = all.filter((it) => isAlike(it, lead));
  // A build may make the first run's output differ from the rest, whatever the input.
  const isRead = trouble === "nothing" && new Set(alike.map((it) => it.lines.join())).size > 2;
  let next = `${trouble === "nothing" ? 'Print "Part 1: " or "Part 2: " before each answer. ' : ""}${isRead ? "" : feeding}`;
  if (context.parts.length > 0)
    next =
      "If your program checks its answers against those for your own input, or submits them, or waits for a key, take that out, and test it again. Otherwise, start from the lines above.";
  const small = trouble === "slow" ? alike.find(({ on }) => on.use === "small") : undefined;
  const why = small
    ? "That input is far smaller than a real one. Run your program on it yourself, to see how far it gets."
    : "It may only be slow, or it may never find its loop.";
  if (trouble === "slow") next = `${why}${longer ? ` If it only needs more time, ${longer}.` : ""}`;
  return [`It ${tally(lead, context)}.`, ...examplePassages(small ?? lead, context), next];
}

function warning(context: Context): Passage[] {
  const small = context.observations.filter(({ on }) => !isLikeReal(on));
  const first = small.find(isFailure);
  if (!first) return [];
  if (inputsIn(small.filter(isFailure)) === inputsIn(small))
    return [
      "It fails on every input that is smaller than the real ones. That does not count against it, since a program may rely on their size.",
    ];
  return [
    `A warning: it ${tally(first, context)}. We saw that only on inputs that are smaller than the real ones, so we do not fail it.`,
    ...examplePassages(first, context),
  ];
}

function formPassages(mendedBy: Form, { form, status }: Verdict): Passage[] {
  const [before, after] = [form, mendedBy].map(({ lineEnd, ending }) => [
    `has ${lineEnd === "\n" ? "LF" : "CRLF"} line ends`,
    /^\r?\n$/.test(ending)
      ? "ends with one newline"
      : ending
        ? "ends with a blank line or a space"
        : "does not end with a newline",
  ]);
  const bad = listed(before.filter((it, i) => it !== after[i]));
  // The other form may mend this one input by chance, so we do not recommend it.
  return [
    `It fails on an input whose file ${bad ?? "is not plain UTF-8, or has a byte order mark, a blank line or an indent"}. Its result changes if we change only that. So look at how you read the text, and at what you do with its line ends.`,
    status === "unsure"
      ? "If your own file is saved in another way, your program may be right for you. Name your file, and we will save our inputs in the same way."
      : "Mend that first, and then test again.",
  ];
}

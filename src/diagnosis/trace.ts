// A trace is what a reader's own solver printed: its value after each step, among other numbers. We list
// the ways to read it, and take the one that is nearest to the right values. If two are about as near,
// and blame different steps, we refuse.
import { Budget } from "../common/budget";
import { RockloopError } from "../common/error";
import { refuseOversize } from "../input/limits";
import { numberPatterns, valueOf, withoutNoise } from "./numbers";
import { Input, PARTS } from "../common/puzzle";
import { magnitude } from "../common/words";
import { exampleOf } from "./observation";
import { JudgedPuzzle, Truth } from "./puzzle";

export interface Trace {
  /** The steps rise. */
  entries: Entry[];
  wrong: Entry[];
  /** Which of its numbers were taken for the values, in words. */
  read: string;
}

/** One way to read a trace. */
interface Series {
  entries: Entry[];
  /** Which of the numbers these are: the place of the value among `width`, and that of the step. */
  layout: { width: number; valueAt: number; stepAt?: number; isList: boolean };
  /** The trace calls its first spin or rock 0. */
  isRenumbered: boolean;
}

interface Entry {
  step: bigint;
  value: bigint;
  line: number;
}

interface Token {
  value: bigint;
  line: number;
  /** The words between it and the number before. */
  words: string;
}

interface Table {
  rows: Token[][];
  isList: boolean;
}

type Values = (step: bigint) => bigint | undefined;

const MOST_VALUES = 1_000_000;
/** The most numbers to a step, on a line and in a list, and the most strays before the first value. */
const [MOST_WIDTH, MOST_STRIDE, MOST_STRAYS] = [12, 3, 2];
/** A reading is judged by its first so many values. */
const VALUES_JUDGED = 3000;
/** A reading that scores this share of the best one is about as good. */
const RIVAL = 0.9;
/** A reading must have a value for every so many numbers, since a scrap can fit by chance. */
const MOST_NUMBERS_PER_VALUE = 40;

export function readTrace(puzzle: JudgedPuzzle, truth: Truth, { text, name }: Input): Trace {
  refuseOversize(text.length, name);
  const { step, value } = puzzle.words;
  const plain = `Print one line for each ${step}, in the form "${step} 1 ${value} 123", and nothing else.`;
  const refuse = (cause: string, remedy: string = plain): never => {
    throw new RockloopError("input", `${name}: ${cause}. ${remedy}`);
  };
  const example = exampleOf(puzzle);
  const [right, ofExample] = [truth, example].map(valuesOf);
  const clean = withoutNoise(text);
  const tables = numberPatterns(clean).flatMap((pattern) => tablesIn(clean, pattern));
  if (tables.length === 0) refuse("this trace holds no numbers");
  if (tables.some(({ rows }) => rows.length > MOST_VALUES))
    refuse(`this trace has more than the limit of 1,000,000 ${value}s`, `Print fewer ${step}s.`);
  const numbers = Math.max(...tables.map(({ rows }) => rows.length * rows[0].length));
  // The form that we ask for is read however wrong its values are.
  const hasPlainLine = new RegExp(`^${step} \\d+ ${value} \\d+\\s*$`, "m").test(clean);
  const isPlain = ({ width, stepAt }: Series["layout"]): boolean =>
    hasPlainLine && width === 2 && stepAt === 0;
  const scored = tables
    .flatMap((table) => readingsOf(table, truth, right, ofExample))
    .filter(({ entries }) => MOST_NUMBERS_PER_VALUE * entries.length >= numbers)
    .map((trace) => ({ trace, score: scoreOf(trace.entries.slice(0, VALUES_JUDGED), right) }))
    .filter(({ trace, score }) => score > 0 || isPlain(trace.layout))
    .sort((a, b) => b.score - a.score || b.trace.entries.length - a.trace.entries.length);
  if (scored.length === 0)
    refuse(
      `none of this trace's numbers follow the ${value}s of this input. Check that it is not the trace of the example, or of another input`,
    );
  const [{ trace, score }] = scored;
  const { entries, layout } = trace;
  const isWrong = (it: Entry, by: bigint = 0n): boolean => it.value !== right(it.step + by);
  const wrong = entries.filter((it) => isWrong(it));
  const [first] = wrong;
  const isRival = (other: (typeof scored)[number]): boolean => {
    const blamed = other.score >= RIVAL * score && other.trace.entries.find((it) => isWrong(it));
    return !!blamed && (blamed.step !== first.step || blamed.value !== first.value);
  };
  if (
    first &&
    entries.length > 1 &&
    layout.stepAt !== undefined &&
    !entries.some((it) => isWrong(it, 1n))
  )
    refuse(
      `each ${value} of this trace is right for the ${step} after the one that its line names`,
      `If you count your first ${step} as 0, add 1 to the number that you print. If not, your program makes one ${step} too many.`,
    );
  // Without step numbers, one line more or fewer makes all the rest look wrong.
  const rest = entries.slice(entries.indexOf(first) + 1).slice(0, 7);
  const isOutOfStep =
    layout.stepAt === undefined &&
    rest.filter((it) => isWrong(it)).length > 2 &&
    [-1n, 1n].some((by) => !rest.some((it) => isWrong(it, by)));
  if (first && (isOutOfStep || scored.some(isRival)))
    refuse(`this trace can be read in more than one way, so we cannot tell which ${step} is wrong`);
  return { entries, wrong, read: layoutWords(trace, step) };
}

function layoutWords({ layout, entries, isRenumbered }: Series, step: string): string {
  const { width, valueAt, stepAt, isList } = layout;
  const nth = (at: number): string => `the ${at + 1}${["st", "nd", "rd"][at] ?? "th"} number`;
  const group = isList ? `each group of ${width} in a list` : "each line";
  const values =
    width > 1 ? `${nth(valueAt)} of ${group}` : isList ? "a list" : "the lines, one from each";
  const counted = isRenumbered ? ", counted from 0" : "";
  const steps = stepAt === undefined ? "" : `, where ${nth(stepAt)} is the ${step}${counted}`;
  return `${values}${steps}, starting at line ${entries[0].line}`;
}

/** It gives nothing for a step that is out of reach. */
function valuesOf(truth: Truth): Values {
  const known = new Map<bigint, bigint | undefined>();
  return (step) => {
    if (!known.has(step) && step >= 0n)
      known.set(
        step,
        new Budget("trace").attempt(() => truth.after(step)),
      );
    return known.get(step);
  };
}

/** The lines that are alike make a table, and so does a list, on one line or many. */
function tablesIn(text: string, pattern: RegExp): Table[] {
  // Endings such as those of "2nd" and "rocks" come and go.
  const wordsOf = (gap: string): string =>
    gap.replace(/^(st|nd|rd|th|n|l)\b|s\b|(?<!\.)\.{1,2}(?!\.)|[^\p{L}.…]/giu, "").toLowerCase();
  const lines = text.split(/\r\n?|\n/).map((written, i) => {
    let from = 0;
    return [...written.matchAll(pattern)].flatMap(({ 0: number, index }) => {
      const [value, words] = [valueOf(number, pattern), wordsOf(written.slice(from, index))];
      from = index + number.length;
      return value === undefined ? [] : { value, words, line: i + 1 };
    });
  });
  const counts = new Map<string, { first: Token[]; count: number }>();
  for (const first of lines.filter(({ length }) => length > 0 && length <= MOST_WIDTH)) {
    const key = first.map(({ words }) => words).join();
    counts.set(key, { first, count: (counts.get(key)?.count ?? 0) + 1 });
  }
  // A line may go on with a remark, so only its start must be like the others.
  const tables = [...counts.values()]
    .sort((a, b) => b.count - a.count)
    .slice(0, 4)
    .map(({ first }) =>
      lines
        .filter((line) => first.every(({ words }, i) => line[i]?.words === words))
        .map((line) => line.slice(0, first.length)),
    )
    // A lone line of three or more bare numbers is a list, and no row.
    .filter(([row, more]) => more || row.length < 3 || row.slice(1).some(({ words }) => words))
    .map((rows) => ({ rows, isList: false }));
  const tokens = lines.flat();
  for (let stride = 1; stride <= MOST_STRIDE; stride++) {
    let [start, end] = [0, 0];
    for (let i = stride + 1, from = 0; i <= tokens.length; i++)
      if (tokens[i]?.words !== tokens[i - stride].words) {
        if (i - from > end - start) [start, end] = [from, i];
        from = i - stride;
      }
    // A list may begin with its length, so its rows are counted from its end.
    const length = Math.floor((end - start) / stride);
    const rowAt = (i: number): Token[] => tokens.slice(end - i * stride, end - (i - 1) * stride);
    const isTable = tables[0]?.rows[0].length === stride && 2 * tables[0].rows.length > length;
    if (length > 1 && !(isTable && stride > 1))
      tables.push({ rows: Array.from({ length }, (_, i) => rowAt(length - i)), isList: true });
  }
  return tables;
}

function readingsOf(
  { rows, isList }: Table,
  truth: Truth,
  right: Values,
  ofExample: Values,
): Series[] {
  const width = rows[0].length;
  const columns = [...rows[0].keys()];
  const rises = (x: number, isRise: (gap: bigint) => boolean): boolean =>
    rows.filter((row, y) => y > 0 && isRise(row[x].value - rows[y - 1][x].value)).length >=
    0.8 * (rows.length - 1);
  // Steps that are printed are taken as printed: a column that counts is no value, and must be the step.
  const counting = columns.filter((x) => width > 1 && rises(x, (gap) => magnitude(gap) === 1n));
  const isKey = (x: number): boolean => (isList ? x === 0 : rises(x, (gap) => gap > 0n));
  const stepColumns = counting.length > 0 ? counting : [...columns.filter(isKey), undefined];
  return stepColumns.flatMap((stepAt) =>
    columns
      .filter((x) => x !== stepAt)
      .flatMap((valueAt) => {
        const entries = rows.map((row, y) => ({
          ...row[valueAt],
          step: stepAt === undefined ? BigInt(y) : row[stepAt].value,
        }));
        const layout = { width, valueAt, stepAt, isList };
        const runs =
          stepAt === undefined
            ? unnumberedRuns(entries, truth, ofExample)
            : numberedRuns(entries, isList);
        return runs.flatMap((run) =>
          (run[0].step === 0n ? [1n, 0n] : [0n])
            .map((shift) => ({
              entries: run.map(({ step, value, line }) => ({ step: step + shift, value, line })),
              layout,
              isRenumbered: stepAt !== undefined && shift > 0n,
            }))
            .filter(({ entries }) => !isOfExample(entries, right, ofExample)),
        );
      }),
  );
}

/** A trace that starts again holds several runs. But a map may print its steps in any order. */
function numberedRuns(entries: Entry[], isList: boolean): Entry[][] {
  const isDistinct = new Set(entries.map(({ step }) => step)).size === entries.length;
  if (isList && isDistinct) return [entries.sort((a, b) => Number(a.step - b.step))];
  const runs: Entry[][] = [];
  for (const [i, entry] of entries.entries())
    if (i === 0 || entry.step < entries[i - 1].step) runs.push([entry]);
    else if (entry.step > entries[i - 1].step) runs[runs.length - 1].push(entry);
  return runs.sort((a, b) => b.length - a.length).slice(0, 4);
}

/** The values may come after a few strays, or after the example's, and the answers may follow them. */
function unnumberedRuns(entries: Entry[], truth: Truth, ofExample: Values): Entry[][] {
  const answers = PARTS.map((part) => new Budget("trace").attempt(() => truth.answer(part)) ?? 0n);
  const isAnswer = ({ step, value }: Entry): boolean =>
    step > 2n &&
    !isNear(value, entries[Number(step) - 2].value) &&
    answers.some((it) => isNear(value, it)) &&
    !isNear(value, entries[Math.max(0, entries.length - 3)].value);
  const values = entries.filter(
    (entry, i) => i < entries.length - PARTS.length || !isAnswer(entry),
  );
  const afterExample = [0n, 1n].map((shift) =>
    values.findIndex(({ step, value }) => value !== ofExample(step + shift)),
  );
  const starts = new Set([0, ...afterExample.filter((at) => at > MOST_STRAYS)]);
  for (let at = 1; at <= MOST_STRAYS && at < values.length - 2; at++)
    if (answers.includes(values[at - 1].value) || !isNear(values[at - 1].value, truth.after(1n)))
      starts.add(at);
  return [...starts].map((at) =>
    values.slice(at).map((entry, i) => ({ ...entry, step: BigInt(i) })),
  );
}

function isOfExample(entries: readonly Entry[], right: Values, ofExample: Values): boolean {
  const first = entries.slice(0, 30);
  const misses = (values: Values): number =>
    first.filter(({ step, value }) => value !== values(step)).length;
  return misses(ofExample) === 0 && misses(right) > 3;
}

function isNear(value: bigint, right: bigint | undefined): boolean {
  return right !== undefined && 4n * magnitude(value - right) <= right + 8n;
}

/** Counts the values that are right, and the changes that are, so that a steady offset still scores. */
function scoreOf(entries: readonly Entry[], right: Values): number {
  const offsets = entries.map(({ step, value }) => value - (right(step) ?? -1n));
  const near = entries.filter(({ step, value }) => isNear(value, right(step))).length;
  const beginsRightly = offsets.length > 2 && offsets.slice(0, 3).every((it) => it === 0n);
  if (2 * near <= entries.length && !beginsRightly) return 0;
  // That the start is right says little, since any wrong trace may begin with it.
  const hits = offsets.filter((it, i) => it === 0n && entries[i].step > 0n).length;
  const steady = offsets.filter((it, i) => it === offsets[i - 1]).length;
  const lead = [...offsets, 1n].findIndex((it) => it !== 0n);
  return hits + steady + lead / 2 + near / 20;
}

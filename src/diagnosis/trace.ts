// A trace is what a reader's own solver printed: its value after each step, among other numbers. We
// know the right values, so we list the series of numbers that could be meant, and take the one that
// lies nearest to them.
import { Budget } from "../budget";
import { RockloopError } from "../error";
import { refuseOversize } from "../input/limits";
import { numberPatterns, valueOf, withoutNoise } from "../input/numbers";
import { Input, PARTS, Truth } from "../puzzle";
import { magnitude } from "../words";

export interface Trace {
  /** The steps rise. Values that came without steps are numbered from 0. */
  entries: { step: bigint; value: bigint; line: number }[];
  isNumbered: boolean;
  /** Which of the text's numbers these are. */
  how: string;
}

interface Token {
  value: bigint;
  line: number;
  /** The words between it and the number before. */
  after: string;
}

/** Numbers that stand in records of `width`, with the value in one place and perhaps the step in another. */
interface Series {
  tokens: readonly Token[];
  from: number;
  width: number;
  valueAt: number;
  stepAt?: number;
  isList: boolean;
}

const MOST_VALUES = 1_000_000;
/** The most numbers to a step, and the most that may come before a list. */
const [MOST_WIDTH, MOST_STRIDE, MOST_SKIPPED] = [12, 4, 3];
/** Every series is judged by a few of its values, and the best few again by many. */
const [FEW_VALUES, FINALISTS, MANY_VALUES] = [60, 24, 20_000];
const MOST_GROUPS = 8;

/** `noun` is what the values are, such as "height". */
export function readTrace({ text, name }: Input, truth: Truth, noun: string): Trace {
  refuseOversize(text.length, name);
  const refuse = (cause: string): RockloopError => new RockloopError("input", `${name}: ${cause}`);
  const clean = withoutNoise(text);
  if (!/\d/.test(clean)) throw refuse(`holds no numbers; expected a ${noun} for each step`);
  const known = new Map<bigint, bigint | undefined>();
  const right = (step: bigint): bigint | undefined => {
    if (!known.has(step))
      known.set(step, step < 0n ? undefined : unlessUnproved(() => truth.after(step)));
    return known.get(step);
  };
  const ranked = (all: readonly Series[], values: number): Series[] =>
    all
      .map((series) => ({ series, score: scoreOf(series, values, right) }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score)
      .map(({ series }) => series);
  const all = numberPatterns(clean).flatMap((pattern) => [...everySeries(clean, pattern)]);
  const [series] = ranked(ranked(all, FEW_VALUES).slice(0, FINALISTS), MANY_VALUES);
  if (!series)
    throw refuse(
      `no series of its numbers is near this input's ${noun}s, which begin ${[1n, 2n, 3n].map(right).join(", ")}; either it is not for this input from the first step on, or that step is already far off`,
    );
  if (lengthOf(series) > MOST_VALUES) throw refuse("more than the limit of 1,000,000 values");
  const entries = entriesOf(series, Infinity);
  const isNumbered = series.stepAt !== undefined;
  return {
    entries: isNumbered ? entries : withoutAnswers(entries, truth),
    isNumbered,
    how: describe(series),
  };
}

function unlessUnproved(work: () => bigint): bigint | undefined {
  return new Budget("trace").attempt(work);
}

function* everySeries(text: string, pattern: RegExp): Generator<Series> {
  const { all, lines } = tokenise(text, pattern);
  // The columns of lines that are alike, whatever lies between them.
  for (const [, group] of longest([...lines], ([, { tokens }]) => tokens.length))
    if (group.width <= MOST_WIDTH) yield* readings(group.tokens, 0, group.width, false);
    else
      for (let at = 0; at < Math.min(group.tokens.length, 4 * group.width); at += group.width)
        yield* strides(group.tokens.slice(at, at + group.width));
  // Lists, which may run over lines, or have an index at the start of each, as R prints them.
  yield* strides(all);
  if (/^\s*\[\d+\] +\d+ +\d/m.test(text))
    yield* strides(all.filter(({ line }, i) => line === all[i - 1]?.line));
  for (const [, { tokens, width }] of longest([...lines], ([, { width }]) => width))
    if (width > 2 && width <= MOST_WIDTH)
      for (let at = 0; at < Math.min(tokens.length, 2 * width); at += width)
        yield* strides(tokens.slice(at, at + width));
}

function longest<Item>(items: Item[], size: (item: Item) => number): Item[] {
  return items.sort((a, b) => size(b) - size(a)).slice(0, MOST_GROUPS);
}

/** All the numbers, and those of each kind of line: lines with the same words are of one kind. */
function tokenise(
  text: string,
  pattern: RegExp,
): { all: Token[]; lines: Map<string, { tokens: Token[]; width: number }> } {
  const all: Token[] = [];
  const lines = new Map<string, { tokens: Token[]; width: number }>();
  // Endings such as those of "2nd" and "rocks" come and go.
  const wordsOf = (gap: string): string =>
    gap.replace(/^(st|nd|rd|th|n|l)\b|s\b|(?<!\.)\.{1,2}(?!\.)|[^\p{L}.…]/giu, "").toLowerCase();
  let after = "";
  text.split(/\r\n?|\n/).forEach((written, index) => {
    const first = all.length;
    let [kind, from] = ["", 0];
    for (const { 0: number, index: at = 0 } of written.matchAll(pattern)) {
      const [value, words] = [valueOf(number, pattern), wordsOf(written.slice(from, at))];
      from = at + number.length;
      after += words;
      if (value === undefined) continue;
      kind += `${words} `;
      all.push({ value, line: index + 1, after });
      after = "";
    }
    after += wordsOf(written.slice(from));
    if (all.length === first) return;
    const group = lines.get(kind) ?? { tokens: [], width: all.length - first };
    for (let i = first; i < all.length; i++) group.tokens.push(all[i]);
    lines.set(kind, group);
  });
  return { all, lines };
}

/** For each stride, the longest stretches in which the words between the numbers repeat with it. */
function* strides(tokens: readonly Token[]): Generator<Series> {
  for (let stride = 1; stride <= MOST_STRIDE; stride++) {
    const stretches: [number, number][] = [];
    for (let i = stride + 1, start = 0; i <= tokens.length; i++)
      if (i === tokens.length || tokens[i].after !== tokens[i - stride].after) {
        if (i - start > stride + 1 || i - start === tokens.length) stretches.push([start, i]);
        start = i - stride;
      }
    for (const [start, end] of longest(stretches, ([start, end]) => end - start).slice(0, 3)) {
      const stretch = tokens.slice(start, end);
      for (let from = 0; from <= MOST_SKIPPED; from++) yield* readings(stretch, from, stride, true);
    }
  }
}

function* readings(
  tokens: readonly Token[],
  from: number,
  width: number,
  isList: boolean,
): Generator<Series> {
  for (let valueAt = 0; valueAt < width; valueAt++) {
    for (let stepAt = 0; stepAt < width; stepAt++)
      if (stepAt !== valueAt) yield { tokens, from, width, valueAt, stepAt, isList };
    yield { tokens, from, width, valueAt, isList };
  }
}

function lengthOf({ tokens, from, width }: Series): number {
  return Math.floor((tokens.length - from) / width);
}

/**
 * The first few and others at even gaps, `most` in all. They are put in the order of their steps,
 * since some languages print a map in any order.
 */
function entriesOf(series: Series, most: number): Trace["entries"] {
  const { tokens, from, width, valueAt, stepAt } = series;
  const gap = Math.max(1, lengthOf(series) / most);
  const entries = Array.from({ length: Math.min(most, lengthOf(series)) }, (_, nth) => {
    const i = nth < 3 ? nth : Math.floor(nth * gap);
    const { value, line } = tokens[from + i * width + valueAt];
    const step = stepAt === undefined ? BigInt(i) : tokens[from + i * width + stepAt].value;
    return { step, value, line };
  });
  return entries.sort((a, b) => Number(a.step - b.step));
}

function isNear(value: bigint, right: bigint | undefined): boolean {
  return right !== undefined && 4n * magnitude(value - right) <= right + 8n;
}

/** About how many of its values are right. A near miss counts a little, and far from all, nothing. */
function scoreOf(
  series: Series,
  values: number,
  right: (step: bigint) => bigint | undefined,
): number {
  const entries = entriesOf(series, values);
  if (entries.some(({ step }, i) => step < 0n || step === entries[i - 1]?.step)) return 0;
  const scores = [0n, 1n].map((shift) => {
    const hits = entries.map(({ step, value }) => value === right(step + shift));
    // That the start is right says little: it is so in a column of each step's value before it, too.
    const exact = hits.filter((isHit, i) => isHit && entries[i].step + shift > 0n).length;
    const near = entries.filter(({ step, value }) => isNear(value, right(step + shift))).length;
    const beginsRightly = hits.length > 2 && hits.slice(0, 3).every(Boolean);
    if (2 * near <= entries.length && !beginsRightly) return 0;
    const share = (exact + 0.05 * (near - exact)) / hits.length;
    // In a short trace, hits by chance rival the true ones. So a series gains for steps that count up,
    // and loses for being a single value, or for a stray before its first.
    const [{ step, value }] = entries;
    const counts = series.stepAt !== undefined && entries[2]?.step === step + 2n;
    const weight =
      (counts ? 1.5 : entries.length > 1 ? 1 : 0.5) *
      (isNear(value, right(step + shift)) ? 1 : 0.99);
    // These settle ties: for columns, for steps, and for a start at step 1.
    const leaning =
      (series.isList ? 0 : 0.3) + (series.stepAt === undefined ? 0 : 0.002) + Number(shift) / 1000;
    return weight * (share * lengthOf(series) + leaning);
  });
  return Math.max(...scores);
}

/** A program that prints its trace may go on to print its answers in the same way. */
function withoutAnswers(entries: Trace["entries"], truth: Truth): Trace["entries"] {
  const answers = PARTS.map((part) => unlessUnproved(() => truth.answer(part)));
  const isAnswer = ({ step, value }: Trace["entries"][number]): boolean => {
    const own = [truth.after(step), truth.after(step + 1n)];
    if (own.includes(value)) return false;
    return (
      answers.includes(value) || (!isNear(value, own[1]) && answers.some((it) => isNear(value, it)))
    );
  };
  const first = entries.slice(-PARTS.length).find(isAnswer);
  return first && first.step > 2n ? entries.slice(0, Number(first.step)) : entries;
}

function describe({ tokens, from, width, valueAt, stepAt, isList }: Series): string {
  const start = `from line ${tokens[from].line} on`;
  if (width === 1) return `${isList ? "a list" : "one number a line"}, ${start}`;
  const step = stepAt === undefined ? "" : `, with number ${stepAt + 1} as its step`;
  return `number ${valueAt + 1} of ${isList ? `every ${width}` : `the ${width} on a line`}${step}, ${start}`;
}

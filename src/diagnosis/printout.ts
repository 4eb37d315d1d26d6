// Turns what a program printed into numbers that each have a place: the words of their line, which of
// the lines with those words it is, and which of that line's numbers.
import { valueOf, withoutNoise } from "../input/numbers";
import { Part } from "../puzzle";

export interface Spot {
  value: bigint;
  line: string;
  /** The words of the line, and how many lines have them. */
  words: string;
  linesAlike: number;
  /** Its rank among the numbers of the printout, from the end. */
  fromEnd: number;
  /** The part that its line names. */
  label?: Part;
  /** Nothing but the label stands with it, as in "Part 2: 64". */
  isStated: boolean;
}

const LABEL =
  /(?<![a-z])(?:(?:part[ie]*|p|pt|teil|deel|star|puzzle|task|problem|solution|answer|ans|result)[ _#.-]*(?:0?(1|2)(?!\d|[,.]\d)|(one|two|ii?|[ab])(?![a-z]))|(first|second)[ _](?:part|star|half|answer|solution)|(silver|gold)(?![a-z]))/gi;
/** Each label is replaced by one of these, so that its digit is not taken for a number. */
const MARKS = ["①", "②"];
/** A number with a unit of time, a time of day, or a date. */
const CLOCK =
  /(?:(?:took|in|time):? *)?(?<![\d,])(?:\d+m)?\d[\d.,]*(?:e-?\d+)? ?(?:[mµμun]?s|(?:milli|micro|nano|m)?sec(?:ond)?s?)(?![a-z])|\d+:\d\d:\d\d[\d.]*(?: [ap]m)?|\d{4}[-/]\d\d[-/]\d\d/gi;
const STATED = /[①②](?:[^\p{L}\d①②]|answer|solution|result|is)*$/iu;

/** Of the lines that have the same words, so many are kept at each end. */
const [KEPT_AT_EACH_END, MOST_WORDINGS, LONGEST_LINE, MOST_NUMBERS] = [5, 500, 400, 12];

/** The lines that could hold an answer. However much was printed, they are few and short. */
export function linesWorthReading(printed: string): string[] {
  const byWords = new Map<string, { at: number; line: string }[]>();
  for (const { 0: line, index: at } of printed.matchAll(/[^\r\n]+/g)) {
    if (!/\d/.test(line) && line.search(LABEL) < 0) continue;
    const words = line.slice(0, LONGEST_LINE).replace(/[^a-zA-NP-Z]+/g, "");
    const isLate = at > printed.length - 10 * LONGEST_LINE;
    if (!byWords.has(words) && (byWords.size < MOST_WORDINGS || isLate || line.search(LABEL) >= 0))
      byWords.set(words, []);
    const alike = byWords.get(words);
    if (alike && alike.push({ at, line }) > 2 * KEPT_AT_EACH_END) alike.splice(KEPT_AT_EACH_END, 1);
  }
  const kept = [...byWords.values()].flat().sort((a, b) => a.at - b.at);
  return tidy(kept.slice(-2 * KEPT_AT_EACH_END * MOST_WORDINGS).map(({ line }) => line));
}

/** Shortens some lines, and copies them, since a piece of a string keeps the whole in memory. */
export function tidy(lines: readonly string[]): string[] {
  const half = LONGEST_LINE / 2;
  const shortened = (line: string): string =>
    line.length > LONGEST_LINE ? `${line.slice(0, half)} … ${line.slice(-half)}` : line;
  return structuredClone(lines.map((line) => withoutNoise(shortened(line)).trimEnd()));
}

function marked(line: string): string {
  return line.replace(LABEL, (_, ...names: (string | undefined)[]) =>
    /^(1|one|i|a|first|silver)$/i.test(names.slice(0, 4).join("")) ? MARKS[0] : MARKS[1],
  );
}

/** The lines that name a part. A heading for part 1 does not count, as it is often left over. */
export function linesPromising(part: Part, lines: readonly string[]): string[] {
  return lines.filter((line) => (part === 1 ? /① *[:=] *\p{L}/u : /②/).test(marked(line)));
}

/** The numbers that `pattern` finds, by their places. Each has one from the top and one from the end. */
export function spotsIn(lines: readonly string[], pattern: RegExp): Map<string, Spot> {
  const found: { spot: Spot; nth: number; column: number }[] = [];
  const counts = new Map<string, number>();
  for (const line of lines) {
    const text = marked(line).replace(CLOCK, " ");
    // An O may be a rock in a drawing, and is no word.
    const words = text.replace(pattern, "0").replace(/[^\p{L}0①②]|O/gu, "");
    const nth = counts.get(words) ?? 0;
    counts.set(words, nth + 1);
    const numbers = [...text.matchAll(pattern)];
    if (numbers.length > MOST_NUMBERS) continue;
    numbers.forEach(({ 0: written, index }, column) => {
      const [before, after] = [text.slice(0, index), text.slice(index + written.length)];
      const [mark] = /[①②](?=[^①②]*$)/.exec(before) ?? /[①②]/.exec(after) ?? [""];
      const label = ((MARKS.indexOf(mark) + 1) as Part) || undefined;
      const isStated = STATED.test(before) && !/^ *[\p{L}\d]/u.test(after);
      const value = valueOf(written, pattern);
      if (value === undefined) return;
      const spot = { value, line: line.trim(), words, linesAlike: 0, fromEnd: 0, label, isStated };
      found.push({ spot, nth, column });
    });
  }
  return new Map(
    found.flatMap(({ spot, nth, column }, i) => {
      Object.assign(spot, { linesAlike: counts.get(spot.words), fromEnd: found.length - i });
      return [nth - spot.linesAlike, nth].map((rank) => [`${spot.words} ${rank} ${column}`, spot]);
    }),
  );
}

// Finds a program's answers in what it printed. A number has a place: its line's words, which of the
// lines with those words it is, and which of that line's numbers. Over several inputs, the place of an
// answer is the one that is labelled as such, or else the one whose numbers follow the truth.
import { numberPatterns, valueOf, withoutNoise } from "../input/numbers";
import { Part, PARTS, Truth } from "../puzzle";
import { magnitude } from "../words";

export interface Printout {
  input: Truth;
  printed: string;
}

/** For each part that was found, the answer in each printout, and the first line that held one. */
export type Sightings = Partial<Record<Part, { values: (bigint | undefined)[]; line: string }>>;

interface Spot {
  value: bigint;
  line: string;
  /** The line's words, and how many lines have them. */
  kind: string;
  ofKind: number;
  /** Its rank among all the numbers of the printout, from the end. */
  fromEnd: number;
  /** The part that the nearest label before it names, and whether that is on the same line. */
  label?: Part;
  isBeside: boolean;
  /** The line has no words but those that go with an answer. */
  isPlain: boolean;
}

/** One place, with what stood there in each printout. The rest describes its first sighting. */
interface Place extends Spot {
  spots: (Spot | undefined)[];
}

const LABEL =
  /(?<![a-z])(?:(?:part[ie]*|p|pt|teil|deel|star|puzzle|task|problem|solution|answer|ans|result)[ _#.-]*(?:0?(1|2)(?![\d])|(one|two|ii?|[ab])(?![a-z]))|(first|second)[ _](?:part|star|half|answer|solution)|(silver|gold))/gi;
const MARKS: Record<Part, string> = { 1: "①", 2: "②" };
/** A timing, a time of day, a date, a size, and the puzzle's own name. */
const ASIDE =
  /\d[\d.,]*(?:e-?\d+)? ?(?:[mµμun]?s|(?:milli|micro|nano|m)?sec(?:ond)?s?|millis|micros|nanos|[km]i?b|bytes|%)(?![a-z])|(?:took|time|elapsed|duration|runtime)[^\d①②]{0,12}[\d.:]+|\d+:\d\d:\d\d[\d.]*|\d{4}[-/]\d\d[-/]\d\d|(?:day|tag|jour)[ _]?\d+|(?:aoc|code|year)[ _]?20\d\d/gi;
const ANSWER_WORDS =
  /\b(?:the|is|was|of|for|to|in|answer|ans|result|res|solution|output|final|total|sum|score|load|weight|height|tower|right|left|some|ok|info)\b/gi;
/** Of a long printout, the lines that are read besides the labelled ones, at each end. */
const LINES_AT_EACH_END = 200;

export function findAnswers(printouts: readonly Printout[]): Sightings {
  const lines = printouts.map(({ printed }) => linesOf(printed));
  const readings = numberPatterns(lines.flat().join("\n")).map((pattern) => {
    const judge = new Judge(printouts, placesIn(lines.map((it) => spotsIn(it, pattern))));
    const chosen = judge.choose();
    const fit = PARTS.reduce((sum, part) => sum + judge.fit(chosen[part], part), 0);
    const seen = PARTS.flatMap((part) => chosen[part]?.spots ?? []).filter(Boolean).length;
    return { chosen, fit, seen };
  });
  const { chosen } = readings.sort((a, b) => b.fit - a.fit || b.seen - a.seen)[0];
  const sightings: Sightings = {};
  for (const part of PARTS) {
    const place = chosen[part];
    if (place) sightings[part] = { values: place.spots.map((it) => it?.value), line: place.line };
  }
  return sightings;
}

/** The parts that a printout names, with or without a number. */
export function labelledParts(printed: string): Part[] {
  const marked = linesOf(printed).map(withMarks);
  const isHeading = (line: string, part: Part): boolean =>
    new RegExp(`${MARKS[part]}[^\\w①②]*[:=>]`).test(line);
  return PARTS.filter((part) => marked.some((line) => isHeading(line, part)));
}

function linesOf(printed: string): string[] {
  return withoutNoise(printed)
    .split(/[\r\n]+/)
    .map((line) =>
      (line.length > 600 ? `${line.slice(0, 300)} … ${line.slice(-300)}` : line).trim(),
    )
    .filter(Boolean)
    .filter(
      (line, i, { length }) =>
        Math.min(i, length - i) < LINES_AT_EACH_END || line.search(LABEL) >= 0,
    )
    .slice(-20 * LINES_AT_EACH_END);
}

function withMarks(line: string): string {
  return line.replace(LABEL, (_, ...names: (string | undefined)[]) =>
    /^(1|one|i|a|first|silver)$/i.test(names.slice(0, 4).join("")) ? MARKS[1] : MARKS[2],
  );
}

function spotsIn(lines: readonly string[], pattern: RegExp): Map<string, Spot> {
  const found: (Spot & { nth: number; column: number })[] = [];
  const counts = new Map<string, number>();
  let label: Part | undefined;
  for (const line of lines) {
    const marked = withMarks(line).replace(ASIDE, " ");
    const kind = marked.replace(pattern, "0").replace(/[^\p{L}0①②]/gu, "");
    const nth = counts.get(kind) ?? 0;
    counts.set(kind, nth + 1);
    const labelIn = (text: string): Part | undefined =>
      PARTS.find((part) => MARKS[part] === /[①②](?=[^①②]*$)/.exec(text)?.[0]);
    const isPlain = !/\p{L}{2}/u.test(marked.replace(ANSWER_WORDS, ""));
    [...marked.matchAll(pattern)].forEach(({ 0: written, index }, column) => {
      const [value, before] = [valueOf(written, pattern), labelIn(marked.slice(0, index))];
      const beside = before ?? (/①.*②|②.*①/.test(marked) ? undefined : labelIn(marked));
      const spot = { line, kind, nth, column, isPlain, ofKind: 0, fromEnd: 0 };
      if (value !== undefined)
        found.push({ ...spot, value, label: beside ?? label, isBeside: beside !== undefined });
    });
    label = labelIn(marked) ?? label;
  }
  // The number of lines of a kind may vary with the input, so they are counted from both ends.
  return new Map(
    found.flatMap((it, i) => {
      const spot = { ...it, ofKind: counts.get(it.kind) ?? 0, fromEnd: found.length - i };
      return [it.nth - spot.ofKind, it.nth].map((nth) => [`${it.kind} ${nth} ${it.column}`, spot]);
    }),
  );
}

/** The places that at least half of the printouts have, the last one first. */
function placesIn(printouts: readonly Map<string, Spot>[]): Place[] {
  return [...new Set(printouts.flatMap((spots) => [...spots.keys()]))]
    .map((key) => printouts.map((spots) => spots.get(key)))
    .filter((spots) => 2 * spots.filter(Boolean).length >= spots.length)
    .map((spots) => ({ ...(spots.find(Boolean) as Spot), spots }))
    .sort((a, b) => a.fromEnd - b.fromEnd);
}

class Judge {
  constructor(
    private readonly printouts: readonly Printout[],
    private readonly places: readonly Place[],
  ) {}

  choose(): Partial<Record<Part, Place>> {
    const labelled = { 1: this.labelled(1), 2: this.labelled(2) };
    const chosen = { 1: labelled[1] ?? this.exact(1), 2: labelled[2] ?? this.exact(2) };
    const isFree = (place: Place): boolean =>
      !PARTS.some((part) => overlap(place, chosen[part])) && !place.isBeside;
    // Whatever a program printed on the way, the last number that could be an answer is one.
    const last = this.places.find((it) => PARTS.some((part) => this.isNear(it, part)));
    if (last && isFree(last)) {
      const part = this.likelierPart(
        last,
        PARTS.filter((part) => !labelled[part]),
        chosen,
      );
      if (part && (!chosen[part] || last.isPlain)) chosen[part] = last;
    }
    // The other part may be wrong too. It is printed like the one that was found, or else just once.
    for (const part of PARTS) {
      const other = chosen[part === 1 ? 2 : 1];
      if (chosen[part] || !other) continue;
      const rest = this.places.filter(
        (it) =>
          isFree(it) && (part === 1 ? it.fromEnd > other.fromEnd : it.fromEnd < other.fromEnd),
      );
      const isTwin = (it: Place): boolean =>
        it.kind === other.kind &&
        other.spots.every((spot) => (spot?.ofKind ?? 0) <= 2) &&
        (this.share(it, part, 0n) > 0.25 ||
          (Math.abs(it.fromEnd - other.fromEnd) === 1 &&
            it.isPlain &&
            (part === 2 || this.isNear(it, 1))));
      const isLone = (it: Place): boolean =>
        it.ofKind === 1 && this.isNear(it, part) && !this.isExact(other, part === 1 ? 2 : 1);
      chosen[part] = rest.find(isTwin) ?? rest.find(isLone);
    }
    return chosen;
  }

  /** How well a place's numbers follow a part's answers. */
  fit(place: Place | undefined, part: Part): number {
    return place ? this.share(place, part, 0n) + this.share(place, part, 1n) : 0;
  }

  /** A labelled number on a line of its own is the answer, however wrong. One among words must be near. */
  private labelled(part: Part): Place | undefined {
    const other = part === 1 ? 2 : 1;
    const named = this.places.filter(
      (it) => it.label === part && (it.isBeside || (it.ofKind <= 2 && !this.isExact(it, other))),
    );
    const plain = named.filter(({ isPlain }) => isPlain);
    const beside = plain.filter(({ isBeside }) => isBeside);
    const fitting = (places: readonly Place[]): Place | undefined => {
      const line = places.find((it) => this.isNear(it, part))?.line;
      const near = places.filter((it) => it.line === line && this.isNear(it, part));
      return near.sort((a, b) => this.fit(b, part) - this.fit(a, part))[0];
    };
    const first = (places: readonly Place[]): Place | undefined => {
      const { line } = places.find(varies) ?? places[0] ?? {};
      return places.filter((it) => it.line === line).at(-1);
    };
    const lastLine = first(beside)?.line;
    return (
      fitting(beside.filter(({ line }) => line === lastLine)) ??
      first(beside) ??
      fitting(plain) ??
      fitting(named) ??
      first(plain)
    );
  }

  private exact(part: Part): Place | undefined {
    const exact = this.places.filter((it) => this.isExact(it, part));
    // One that stands at the same place in more of the printouts is better, and else the last.
    return exact.sort((a, b) => this.share(b, part, 1n) - this.share(a, part, 1n))[0];
  }

  /** A part that is still missing, if it can be. Only a wrong part 2 gives a clue on every input. */
  private likelierPart(
    place: Place,
    parts: readonly Part[],
    chosen: Partial<Record<Part, Place>>,
  ): Part | undefined {
    const near = parts.filter((part) => this.isNear(place, part));
    if (near.length < 2 || chosen[1] || chosen[2]) return near.at(-1);
    const isClue = (spot: Spot | undefined, i: number): boolean =>
      !spot || this.printouts[i].input.clues(spot.value, 0n).some(({ part }) => part === 2);
    const distance = (part: Part): number =>
      place.spots.reduce((sum, spot, i) => {
        const right = this.printouts[i].input.answer(part);
        return sum + Number(magnitude((spot?.value ?? right) - right)) / Number(right);
      }, 0);
    const hasCompany = this.places.some(
      (it) => !overlap(it, place) && it.isPlain && this.isNear(it, 1),
    );
    return hasCompany || place.spots.every(isClue) || distance(2) <= distance(1) ? 2 : 1;
  }

  private isExact(place: Place, part: Part): boolean {
    return this.share(place, part, 0n) > 0.5;
  }

  private isNear(place: Place, part: Part): boolean {
    return this.share(place, part, 1n) > 0.6 && (varies(place) || place.isPlain);
  }

  /** The share of printouts in which the place holds the answer, or with `leeway`, half to twice it. */
  private share({ spots }: Place, part: Part, leeway: 0n | 1n): number {
    const holds = (spot: Spot | undefined, i: number): boolean => {
      const right = this.printouts[i].input.answer(part);
      const factor = 1n + leeway;
      return spot !== undefined && spot.value <= factor * right && right <= factor * spot.value;
    };
    return spots.filter(holds).length / spots.length;
  }
}

function varies({ spots }: Place): boolean {
  return spots.length === 1 || new Set(spots.map((spot) => spot?.value)).size > 1;
}

/** Whether two places are the same number of some printout. */
function overlap(a: Place, b: Place | undefined): boolean {
  return a.spots.some((spot, i) => spot && spot === b?.spots[i]);
}

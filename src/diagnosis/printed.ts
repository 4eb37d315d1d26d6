// Finds a program's answers among all else that it printed, by comparing its runs.
//
// - A number that differs between two runs on the same input is a timing or the like.
// - A number that is the same on every input is a banner, a count of steps or the example's answer.
// - A number that is printed once outranks any line of a trace.
// - If a part is still missing, and some number could be its answer, we do not know.
import { numberPatterns } from "../input/numbers";
import { Part, PARTS, Puzzle, Truth } from "../puzzle";
import { magnitude } from "../words";
import { cluesIn } from "./causes";
import { Case, exampleOf, isLikeReal } from "./observation";
import { linesPromising, Spot, spotsIn } from "./printout";

export interface Printout {
  on: Case;
  lines: readonly string[];
  /** The exit status, or whatever else ended the run. */
  end: number | string;
  /** The same input, in the same form, as in this earlier printout. */
  repeats?: Printout;
}

/** For one part: its answer in each printout, or else the lines there that leave it in doubt. */
export type Reading = { value?: bigint; lines: string[] }[];

/** One place, with what stood there in each printout. The rest describes its first sighting. */
interface Place extends Spot {
  spots: (Spot | undefined)[];
  isConstant: boolean;
  isTrace: boolean;
}

/** More lines than this with the same words are a trace. */
const MOST_LINES_ALIKE = 4;
/** How far off a number may be, as a share of the right answer, to be taken for a try at it. */
const [NEAR, FAR] = [0.1, 0.6];

/** A part that the program does not seem to answer at all has no reading. */
export function findAnswers(
  puzzle: Puzzle,
  printouts: readonly Printout[],
): Partial<Record<Part, Reading>> {
  const example = exampleOf(puzzle);
  // A comma may part thousands, or two answers. We try each way, and keep the one that fits best.
  // A space always parts two numbers.
  const tries = numberPatterns(
    printouts
      .flatMap(({ lines }) => lines)
      .join("\n")
      .replaceAll(" ", "\n"),
  ).map((pattern) =>
    new Finder(printouts, placesIn(printouts, pattern), example, puzzle.targets[2]).read(),
  );
  return tries.sort((a, b) => b.fit - a.fit)[0].readings;
}

/** The last one comes first. */
function placesIn(printouts: readonly Printout[], pattern: RegExp): Place[] {
  const all = printouts.map(({ lines }) => spotsIn(lines, pattern));
  return [...new Set(all.flatMap((spots) => [...spots.keys()]))]
    .flatMap((key) => {
      const spots = all.map((it) => it.get(key));
      const seen = spots.filter((it) => it !== undefined);
      const inputs = new Set(printouts.flatMap(({ on }, i) => (spots[i] ? on : [])));
      const isNoise = printouts.some(({ repeats }, i) => {
        const earlier = repeats && spots[printouts.indexOf(repeats)];
        return earlier && spots[i] && earlier.value !== spots[i].value;
      });
      const isEverRight = printouts.some(({ on }, i) =>
        PARTS.some((part) => isLikeReal(on) && spots[i]?.value === on.truth.answer(part)),
      );
      if (isNoise && !seen[0].isStated && !isEverRight) return [];
      const isConstant = inputs.size > 1 && seen.every(({ value }) => value === seen[0].value);
      const isTrace = seen.some(({ linesAlike }) => linesAlike > MOST_LINES_ALIKE);
      return { ...seen[0], spots, isConstant, isTrace };
    })
    .sort((a, b) => a.fromEnd - b.fromEnd || sightings(b) - sightings(a));
}

function sightings({ spots }: Place): number {
  return spots.filter(Boolean).length;
}

/** Whether two places are the same number of some printout. */
function overlap(a: Place, b: Place | undefined): boolean {
  return a.spots.some((spot, i) => spot && spot === b?.spots[i]);
}

class Finder {
  private readonly chosen: Partial<Record<Part, Place>> = {};

  constructor(
    private readonly printouts: readonly Printout[],
    private readonly places: readonly Place[],
    private readonly example: Truth,
    private readonly steps: bigint,
  ) {}

  read(): { readings: Partial<Record<Part, Reading>>; fit: number } {
    // Each way of choosing is tried for both parts before the next, less certain one.
    const ways = [this.labelled, this.right, this.wrong, this.lastResort];
    for (const way of ways)
      for (const part of [2, 1] as const) this.chosen[part] ??= way.call(this, part);
    this.placeLoneAnswers();
    const fit = PARTS.flatMap((part) =>
      this.errors(this.chosen[part], part).map((error) => 1 - Math.min(1, error) + Number(!error)),
    );
    const readings = { 1: this.readingOf(1), 2: this.readingOf(2) };
    return { readings, fit: fit.reduce((sum, it) => sum + it, 0) };
  }

  /** If both answers are on lines that look alike, a run that prints only one may mean either. */
  private placeLoneAnswers(): void {
    const { 1: first, 2: second } = this.chosen;
    if (!first || !second || first.words !== second.words || first.label) return;
    for (const [i, { on, end }] of this.printouts.entries()) {
      const [lone, other] = [first.spots[i], second.spots[i]].filter((it) => it !== undefined);
      if (!lone || other) continue;
      const [gap1, gap2] = PARTS.map((part) => magnitude(lone.value - on.truth.answer(part)));
      // A run that was cut short has got as far as part 1.
      const isFirst = gap1 <= gap2 || (end !== 0 && gap2 > 0n);
      [first.spots[i], second.spots[i]] = isFirst ? [lone, undefined] : [undefined, lone];
    }
  }

  private get isAllConstant(): boolean {
    return this.places.every(({ isConstant }) => isConstant);
  }

  private get free(): Place[] {
    return this.places.filter((it) => !PARTS.some((part) => overlap(it, this.chosen[part])));
  }

  /** A number that follows its label is the answer, however wrong, unless the label is an old one. */
  private labelled = (part: Part): Place | undefined => {
    const isStale = (it: Place): boolean =>
      part === 1 &&
      !this.places.some(({ label }) => label === 2) &&
      (this.isRight(it, 2) ||
        ((this.hasClue(it, 2) || this.error(it, 2) < NEAR) &&
          this.error(it, 1, isLikeReal) > 3 * Math.min(NEAR, this.error(it, 2, isLikeReal))));
    const named = this.free.filter((it) => it.label === part && !isStale(it));
    const varying = named.filter((it) => !it.isConstant);
    const once = varying.filter((it) => !it.isTrace);
    return (
      varying.find((it) => it.isStated) ??
      once.find((it) => this.isRight(it, part)) ??
      once.find((it) => this.error(it, part) <= NEAR || this.hasClue(it, part))
    );
  };

  private right = (part: Part): Place | undefined =>
    this.isStatedAsConstant(part)
      ? undefined
      : this.free.find((it) => !it.isTrace && this.isRight(it, part));

  /** A number with no label is blamed only if it follows the truth, and stands where an answer would. */
  private wrong = (part: Part): Place | undefined => {
    if (this.isStatedAsConstant(part)) return undefined;
    const other = this.chosen[part === 1 ? 2 : 1];
    const least = Math.max(2, other && part === 1 ? sightings(other) : 0);
    const tries = this.candidates(part).filter((it) => !it.isConstant && sightings(it) >= least);
    return tries.find((it) => {
      const isBare = this.isBare(it, other) || (!other && tries.length === 1);
      if (part === 1)
        return this.isWithin(isBare ? FAR : NEAR, it, 1) && (isBare || !this.hasClue(it, 2));
      const isLast =
        other !== undefined ||
        tries.some((one) => one.fromEnd > it.fromEnd && this.error(one, 1) <= FAR);
      const isNearer = isLast || this.error(it, 2) < this.error(it, 1);
      return this.hasClue(it, 2) || (isNearer && this.error(it, 2) <= (isBare ? FAR : NEAR));
    });
  };

  private lastResort = (part: Part): Place | undefined => {
    const stated = this.free.find((it) => it.label === part && it.isStated && !this.isRight(it, 2));
    if (stated) return stated;
    const isEnd = (it: Place): boolean => part === 1 || it.fromEnd <= 1 + Number(!this.chosen[1]);
    const ofTrace = this.free.find((it) => it.isTrace && isEnd(it) && this.isRight(it, part));
    if (ofTrace || !this.isAllConstant) return ofTrace;
    // Nothing depends on the input, so the answer is a constant.
    const constants = this.candidates(part);
    return (
      constants.find(({ value }) => value === this.example.answer(part)) ??
      constants.find((it) => this.error(it, part, isLikeReal) <= NEAR / 2)
    );
  };

  private readingOf(part: Part): Reading | undefined {
    const place = this.chosen[part];
    const doubts = this.doubts(part);
    const linesIn = (places: Place[], i: number): string[] => [
      ...new Set(
        places.sort((a, b) => b.fromEnd - a.fromEnd).flatMap(({ spots }) => spots[i]?.line ?? []),
      ),
    ];
    const promises = this.printouts.map(({ lines }) => linesPromising(part, lines));
    if (!place && doubts.length === 0 && promises.flat().length === 0) return undefined;
    return this.printouts.map(({ on }, i) => {
      if (!place || doubts.length > 0)
        return {
          lines: [...new Set([...linesIn([place ?? [], doubts].flat(), i), ...promises[i]])],
        };
      // A run may print its answer in other words than the rest do.
      const others = this.free.filter(
        (it) =>
          it.spots[i] &&
          !it.isTrace &&
          !it.isConstant &&
          2 * sightings(it) <= this.printouts.length,
      );
      const spot =
        place.spots[i] ??
        others.find((it) => it.spots[i]?.value === on.truth.answer(part))?.spots[i];
      if (spot) return { value: spot.value, lines: [spot.line] };
      return {
        lines: linesIn(
          others.filter((it) => this.error(it, part) <= NEAR),
          i,
        ),
      };
    });
  }

  /** The numbers that could be this part's answer, in place of the one chosen or for want of one. */
  private doubts(part: Part): Place[] {
    const [place, other] = [this.chosen[part], this.chosen[part === 1 ? 2 : 1]];
    // An answer may be printed just like the lines of a trace, and then the other may be too.
    const isInTrace = (place ?? other)?.isTrace;
    const isEndOfTrace = (it: Place): boolean =>
      it.fromEnd <= 2 && (part === 2 || !this.hasClue(it, 2));
    return this.candidates(part, isInTrace ? isEndOfTrace : undefined).filter((it) => {
      const isLater = !place || it.fromEnd < place.fromEnd;
      if (
        it.isConstant &&
        PARTS.some((one) => it.value === this.example.answer(one) && this.chosen[one])
      )
        return false;
      // What looks like a label may be a variable's name, such as p2.
      if (place?.label === part)
        return isLater && this.isRight(it, part) && !this.isRight(place, part);
      if (place && !place.isTrace)
        return (
          isLater &&
          part === 2 &&
          !it.isConstant &&
          this.error(it, 2) <= NEAR &&
          !this.isRight(it, 2)
        );
      if (part === 2)
        return isLater && (!it.isConstant || (other ?? place) !== undefined || this.isAllConstant);
      const isNear = !it.isConstant && (!other || this.isWithin(FAR, it, 1));
      return isLater && (isNear || it.label === 1 || this.isBare(it, other));
    });
  }

  /** The numbers that are printed once, are not spoken for, and stand on the right side of the other part. */
  private candidates(part: Part, orInTrace?: (place: Place) => boolean): Place[] {
    const other = this.chosen[part === 1 ? 2 : 1];
    const isInOrder = (it: Place): boolean =>
      !other ||
      it.spots.every((spot, i) => {
        const gap = (spot?.fromEnd ?? NaN) - (other.spots[i]?.fromEnd ?? NaN);
        return !(part === 1 ? gap < 0 : gap > 0);
      });
    return this.free.filter(
      (it) =>
        (!it.isTrace || orInTrace?.(it)) &&
        it.value !== this.steps &&
        isInOrder(it) &&
        (it.line !== other?.line || !other.label),
    );
  }

  /** Whether the part has a label whose number never changes, and is not the example's answer. */
  private isStatedAsConstant(part: Part): boolean {
    return this.free.some(
      (it) =>
        it.label === part && it.isStated && it.isConstant && it.value !== this.example.answer(part),
    );
  }

  /** Whether it stands alone with no real word, or on a line like the other answer's. */
  private isBare({ words }: Place, other: Place | undefined): boolean {
    return /^\p{L}?0$/u.test(words) || words === other?.words;
  }

  /** A small input's answer can turn up by chance, but not on half of them. */
  private isRight(place: Place, part: Part): boolean {
    const hits = this.printouts.filter(
      ({ on }, i) => place.spots[i]?.value === on.truth.answer(part),
    );
    const onReal = hits.filter(({ on }) => isLikeReal(on)).length;
    return (
      !place.isConstant &&
      (onReal > 1 || (2 * hits.length >= sightings(place) && onReal + hits.length > 1))
    );
  }

  /** Whether most of its numbers show something that wrong answers to this part do. */
  private hasClue({ spots }: Place, part: Part): boolean {
    const tells = this.printouts.flatMap(({ on }, i) => {
      const value = spots[i]?.value;
      if (value === undefined || value === on.truth.answer(part)) return [];
      return cluesIn({ on, part, outcome: { kind: "answer", value } }).some(
        ({ kind }) => kind !== "start",
      );
    });
    return 2 * tells.filter(Boolean).length > tells.length;
  }

  /** A small input's answer is near many a count, so the real-sized inputs must agree. */
  private isWithin(error: number, place: Place, part: Part): boolean {
    return this.error(place, part) <= error && this.error(place, part, isLikeReal) <= FAR;
  }

  /** How far its numbers typically are from the part's answers. */
  private error(place: Place, part: Part, counts?: (on: Case) => boolean): number {
    const errors = this.errors(place, part, counts);
    return errors.sort((a, b) => a - b)[errors.length >> 1] ?? Infinity;
  }

  private errors(
    place: Place | undefined,
    part: Part,
    counts: (on: Case) => boolean = () => true,
  ): number[] {
    return this.printouts.flatMap(({ on }, i) => {
      const [spot, right] = [place?.spots[i], on.truth.answer(part)];
      return spot && counts(on) ? Number(magnitude(spot.value - right)) / (Number(right) || 1) : [];
    });
  }
}

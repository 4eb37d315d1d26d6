// Finds a program's answers among all else that it printed. Each number has a place, by which we know
// it again in the other runs. A part's answer follows its label. Or else it is where the right answer
// appears, or is the only number that looks like it. If another could be the answer, we do not know.
import { NO_VALUE, numberPatterns, valueOf, within, withoutNoise } from "./numbers";
import { PARTS, PuzzlePart } from "../common/puzzle";
import { magnitude } from "../common/words";
import { Case, cluesIn, exampleOf, isLikeReal, Observation } from "./observation";
import { JudgedPuzzle, Truth } from "./puzzle";

export type Printout = { on: Case; lines: readonly string[] };
export type Reading = Pick<Observation, "value" | "trouble" | "lines">;

/** `words` are those of its line. `stated` is the mark of a label that has nothing else with it. */
type Spot = Record<"isTrace" | "isWhole", boolean> &
  Record<"line" | "words", string> & { value: bigint; stated?: string };
/** What stood at one place in each printout. The rest describes its first sighting. */
type Place = Spot & { spots: (Spot | undefined)[]; varies: boolean };
type Test = (value: bigint, right: bigint, input: Truth) => boolean;

const LABEL =
  /(?<![a-z])(?:(?:part[ie]*|p|pt|teil|deel|star|puzzle|task|problem|solution|answer|ans|result)[ _#.-]*(?:0?(1|2)(?!\d|[,.]\d)|(one|two|ii?|[ab])(?![a-z]))|(first|second)[ _](?:part|star|half|answer|solution)|(silver|gold)(?![a-z]))/gi;
/** Each label is replaced by its part's mark, so that its digit is not taken for a number. */
const MARKS = { 1: "①", 2: "②" };
const OTHER = { 1: 2, 2: 1 } as const;
const STATED = /([①②])(?:[^\p{L}\d①②]|answer|solution|result|is)*\0(?! *\p{L}|[ ,.]?\d)/iu;
const NO_NUMBER = {
  1: /① *[:=] *(undefined|null|none|nil|nan)\b/i,
  2: /② *[:=] *([^\d\s]|[\d.]+$|$)/,
};

/** Of the lines that have the same words, we keep three at each end. So a flood leaves few. */
export function linesWorthReading(printed: string): string[] {
  const byWords = new Map<string, { line: string; at: number }[]>();
  for (const { 0: line, index: at } of printed.matchAll(/[^\r\n]+/g)) {
    if (!/\d/.test(line) && line.search(LABEL) < 0) continue;
    const words = line.replace(/[^a-zA-NP-Z]+/g, "");
    const alike = byWords.get(words) ?? byWords.set(words, []).get(words) ?? [];
    if (alike.push({ line, at }) > 6) alike.splice(3, 1);
  }
  return [...byWords.values()]
    .flat()
    .sort((a, b) => a.at - b.at)
    .filter(({ line }, i, { length }) => i < 200 || length - i < 200 || line.search(LABEL) >= 0)
    .map(({ line }) => withoutNoise(line.replace(/^(.{200}).+(.{200})$/, "$1 … $2")).trim());
}

function marked(line: string): string {
  const mark = (_: string, ...names: string[]): string =>
    MARKS[/^(1|one|i|a|first|silver)$/i.test(names.slice(0, 4).join("")) ? 1 : 2];
  return line.replace(LABEL, mark).replace(NO_VALUE, " ");
}

/** A place is a label, or a line's words and a column, with a rank. Many lines alike are a trace. */
function spotsIn(lines: readonly string[], pattern: RegExp): [string, Spot][] {
  const texts = lines.map(marked);
  const wordings = texts.map((it) => it.replace(pattern, "0").replace(/[^\p{L}0①②]|O/gu, ""));
  return texts.flatMap((text, y) => {
    const [words, line, numbers] = [wordings[y], lines[y], [...text.matchAll(pattern)]];
    const alike = [...wordings.keys()].filter((it) => wordings[it] === words);
    const isTrace = alike.length > 4 || numbers.length > 8;
    const rank = alike.indexOf(y) - (isTrace && y > alike[0] ? alike.length : 0);
    return numbers.flatMap(({ 0: written, index }, x): [string, Spot][] => {
      const [whole, after] = [valueOf(written, pattern), text.slice(index + written.length)];
      const stated = STATED.exec(`${text.slice(0, index)}\0${after}`)?.[1];
      const value = whole ?? BigInt(/^\d{4,}/.exec(written)?.[0] ?? 0); // It may be a float's answer.
      const spot = { value, line, words, stated, isTrace, isWhole: whole !== undefined };
      const key = stated ? text.slice(0, index).replace(/[^\p{L}①②]/gu, "") : words + x;
      return spot.isWhole || value > 0n ? [[`${key} ${rank}`, spot]] : [];
    });
  });
}

/** For each printout, what it says of each part, if anything. */
export function findAnswers(puzzle: JudgedPuzzle, runs: Printout[]): (Reading | undefined)[][] {
  const real = runs.flatMap(({ on, lines }) => (isLikeReal(on) ? lines : []));
  const [plain, pattern = plain] = numberPatterns(real.join("\n").replaceAll(" ", "\n"));
  const all = runs.map(({ lines }) => new Map(spotsIn(lines, pattern)));
  const places = [...new Set(all.flatMap((it) => [...it.keys()]))].map((key): Place => {
    const spots = all.map((it) => it.get(key));
    const [first, ...rest] = spots.filter((it) => it !== undefined);
    return { ...first, spots, varies: !rest[0] || rest.some((it) => it.value !== first.value) };
  });
  /** Whether a test holds in half of the real-sized runs that have the place, or of the smaller ones. */
  const mostly = ({ spots }: Place, part: PuzzlePart, test: Test, isReal = true): boolean => {
    const votes = runs.flatMap(({ on: { truth }, on }, i) =>
      spots[i] && isLikeReal(on) === isReal ? test(spots[i].value, truth.answer(part), truth) : [],
    );
    return 2 * votes.filter(Boolean).length >= Math.max(Number(isReal), votes.length);
  };
  const isRight = (it: Place, part: PuzzlePart): boolean => mostly(it, part, (a, b) => a === b);
  // A period or a lap's rows may have an answer's size on real inputs, but not on small ones too.
  const couldBe = (it: Place, part: PuzzlePart, percent = 100n): boolean =>
    mostly(it, part, within(percent)) &&
    (mostly(it, part, within(100n), false) || mostly(it, part, within(5n)));
  const looksLike = (it: Place, part: PuzzlePart): boolean =>
    mostly(it, part, (value, right, input) => {
      const [gap, otherGap] = [right, input.answer(OTHER[part])].map((to) => magnitude(value - to));
      if (value !== input.answer(1) && cluesIn(input, 2, value).length > 0) return part === 2;
      return 4n * gap < right && 4n * gap < otherGap;
    });
  const ofExample = PARTS.map((part) => exampleOf(puzzle).answer(part));
  const known = [...ofExample, ...Object.values(puzzle.targets)];
  const free = places.filter(({ spots }) => spots.some((it) => it && !known.includes(it.value)));
  const chosen: Partial<Record<PuzzlePart, Place>> = {};
  const isAfter = (a: Place, b?: Place): boolean => !!b && places.indexOf(a) > places.indexOf(b);
  // A program that was changed to solve part 2 may still call its answer part 1.
  const hasLabel2 = places.some(({ words }) => words.includes(MARKS[2]));
  const isStated = (it: Place, part: PuzzlePart): boolean =>
    it.stated === MARKS[part] && free.includes(it) && (hasLabel2 || !looksLike(it, 2));
  const isTry = (it: Place, part: PuzzlePart, other = chosen[OTHER[part]]): boolean =>
    it.words.includes(MARKS[part]) ||
    (it.words === other?.words && isAfter(it, other) === (part === 2)) ||
    (looksLike(it, part) && !(part === 1 && other?.stated));
  // Each way of choosing is tried for both parts before a less certain one. The last place wins.
  const ways: (typeof isRight)[] = [
    (it, part) => isStated(it, part) && it.varies && couldBe(it, part),
    isStated,
    (it, part) => it.varies && !it.isTrace && isRight(it, part),
    (it, part) => it.varies && !it.isTrace && couldBe(it, part) && isTry(it, part),
    (it, part) => it.varies && isRight(it, part),
    (it, part) => it.value === ofExample[part - 1] && !places.some((one) => one.varies),
  ];
  for (const way of ways)
    for (const part of [2, 1, 2] as const)
      chosen[part] ??= places.filter((it) => it !== chosen[OTHER[part]] && way(it, part)).at(-1);
  const rivals = PARTS.map((part) => {
    const [own, other] = [chosen[part], chosen[OTHER[part]]];
    const reach = (own ? !own.isTrace && isRight(own, part) : other?.stated === "②") ? 25n : 100n;
    return free.filter((it) => {
      if (own?.stated && own.varies) return false;
      if (it.isTrace) return (!own || isAfter(it, own)) && couldBe(it, part) && looksLike(it, part);
      if (!own && (it.words === other?.words || (part === 2 && isAfter(it, other)))) return true;
      return (it.varies || !own) && couldBe(it, part, reach) && !(part === 1 && looksLike(it, 2));
    });
  });
  return runs.map(({ on, lines }, i) =>
    PARTS.map((part, p): Reading | undefined => {
      const [spot, other] = [part, OTHER[part]].map((it) => chosen[it]?.spots[i]);
      const isNew = ({ value }: Spot): boolean => value !== spot?.value && value !== other?.value;
      const doubts = rivals[p].flatMap((it) => it.spots[i] ?? []).filter(isNew);
      const quoted = lines.filter((line) => [spot, ...doubts].some((it) => it?.line === line));
      const mayBeRight = (it: Spot): boolean => it.isTrace || it.value === on.truth.answer(part);
      const isOpen = part === 1 || !spot || [spot, ...doubts].some(mayBeRight);
      if (doubts.length > 0) return { trouble: isOpen ? "unclear" : "all wrong", lines: quoted };
      if (spot?.isWhole) return { value: spot.value, lines: [spot.line] };
      const named = spot ? quoted : lines.filter((line) => NO_NUMBER[part].test(marked(line)));
      return named.length > 0 ? { trouble: "no number", lines: named } : undefined;
    }),
  );
}

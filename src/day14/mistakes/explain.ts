// What a program's wrong loads have in common. On most probes a load tells which spin was weighed, so
// we fit a formula to those spins:
//
//   spin = base·n + max(least, ((N − taken·n + before) mod (c + longer)) + after)
import { cross, range } from "d3-array";
import { locate } from "../../cycle";
import { Explanation, Part, Result } from "../../puzzle";
import { PART_2_SPINS } from "../solve";
import { TruePlatform } from "./truth";

/** With fewer answers, too many formulas fit by chance. */
const FEWEST_TO_FIT = 6;
const MOST_ROWS = 8;
const N = Number(PART_2_SPINS);

interface Formula {
  base: number;
  taken: number;
  before: number;
  longer: number;
  after: number;
  least: number;
  /** Without it, there is no term for the remainder at all. */
  divides: boolean;
}

const RIGHT: Formula = {
  base: 1,
  taken: 1,
  before: 0,
  longer: 0,
  after: 0,
  least: -Infinity,
  divides: true,
};

/** One answer, with the loop of its input. */
interface Row extends Result<TruePlatform> {
  n: number;
  c: number;
  remainder: number;
  /** The spins, up to the end of the first lap, that have this load. */
  spins: number[];
}

/** The nearest to the right one come first. */
function formulas(): Formula[] {
  const nearby = range(-4, 5);
  const dividing = cross(
    cross([1, 0], [1, 0]),
    cross(cross(nearby, nearby), cross([0, 1, -1], [-Infinity, 0, 1])),
    ([base, taken], [[before, after], [longer, least]]) => ({
      ...RIGHT,
      base,
      taken,
      before,
      after,
      longer,
      least,
    }),
  );
  const fixed = cross([1, 0], nearby, (base, after) => ({
    ...RIGHT,
    base,
    after,
    divides: false,
  }));
  const slips = (it: Formula): number =>
    (Object.keys(RIGHT) as (keyof Formula)[]).filter((term) => it[term] !== RIGHT[term])
      .length +
    (Math.abs(it.before) + Math.abs(it.after)) / 10;
  return [...fixed, ...dividing].sort((a, b) => slips(a) - slips(b));
}

function spinBy(
  { base, taken, before, longer, after, least, divides }: Formula,
  { n, c }: Row,
): number {
  return (
    base * n +
    Math.max(least, (divides ? (N - taken * n + before) % (c + longer) : 0) + after)
  );
}

function written({
  base,
  taken,
  before,
  longer,
  after,
  least,
  divides,
}: Formula): string {
  const plus = (value: number): string =>
    value ? ` ${value < 0 ? "−" : "+"} ${Math.abs(value)}` : "";
  if (!divides) return base ? `n${plus(after)}` : `${after}`;
  const [dividend, divisor] = [
    `N${taken ? " − n" : ""}${plus(before)}`,
    `c${plus(longer)}`,
  ].map((term) => (term.length > 1 ? `(${term})` : term));
  const rest = `${dividend} mod ${divisor}`;
  if (least > -Infinity)
    return `${base ? "n + " : ""}max(${least}, ${after ? `(${rest})` : rest}${plus(after)})`;
  return base ? `n${plus(after)} + ${rest}` : after ? `(${rest})${plus(after)}` : rest;
}

export function explain(
  part: Part,
  results: readonly Result<TruePlatform>[],
): Explanation {
  if (part === 1) return explainTilt(results);
  for (const isTilted of [false, true]) {
    const loadAt = (input: TruePlatform, spin: bigint): bigint =>
      isTilted ? input.tiltedAfter(spin) : input.after(spin);
    const rows = results.map((result): Row => {
      const { input, theirs } = result;
      const loop = input.loop();
      const spins = input.spins().filter((spin) => loadAt(input, spin) === theirs);
      const remainder = Number(locate(loop, PART_2_SPINS).remainder);
      return {
        ...result,
        n: loop.tail,
        c: Number(loop.period),
        remainder,
        spins: spins.map(Number),
      };
    });
    if (rows.some(({ probe, spins }) => probe && spins.length === 0)) continue;
    if (isTilted && rows.length < FEWEST_TO_FIT) break;
    const explanation = explainSpins(rows);
    const tilt = isTilted ? "It tilts north once more before it weighs. " : "";
    return { ...explanation, says: `${tilt}${explanation.says}`.trim() };
  }
  return {
    says: "Some of its answers to part 2 are no spin's load. That points at the tilts or the weighing, more than at the skip.",
  };
}

function explainSpins(rows: readonly Row[]): Explanation {
  const sameAs = (spin: number, { n, c }: Row): number =>
    spin < n ? spin : n + ((spin - n) % c);
  const fits = (formula: Formula): boolean =>
    rows.every((row) => row.spins.includes(sameAs(spinBy(formula, row), row)));
  if (fits(RIGHT)) return { says: "", isExact: true };
  const formula = rows.length < FEWEST_TO_FIT ? undefined : formulas().find(fits);
  const probes = rows.filter(({ probe }) => probe);
  const weighed = (row: Row): string =>
    formula
      ? `${sameAs(spinBy(formula, row), row)}`
      : row.isRight
        ? `${row.n + row.remainder}`
        : row.spins.join(" or ");
  const table = [
    ["input", "tail n", "period c", "remainder", "spin wanted", "spin weighed", ""],
    ...[...probes]
      .sort((a, b) => Number(a.isRight) - Number(b.isRight))
      .slice(0, MOST_ROWS)
      .map((row) => [
        ...[row.probe, row.n, row.c, row.remainder, row.n + row.remainder].map(String),
        weighed(row),
        row.isRight ? "right" : "wrong",
      ]),
  ];
  if (formula) {
    const says = `${slipIn(formula) || offsetIn(probes)} Every answer fits spin = ${written(formula)}, where ${written(RIGHT)} is right.`;
    return { says: says.trim(), table, isExact: true };
  }
  const repeatsLoads = ({ input }: Row): boolean =>
    new Set(input.spins().map((spin) => input.after(spin))).size < input.spins().length;
  const says = probes.every((row) => row.isRight || repeatsLoads(row))
    ? "It fails only where two different platforms have the same load. So it seems to find its loop from the loads, or from something else that leaves out where the rocks are. Compare whole platforms."
    : `${rows.length > 2 ? "Each of its answers is some spin's load. So the spinning is right, and" : "It seems that"} it weighs the wrong spin. ${rows.length < FEWEST_TO_FIT ? "" : offsetIn(probes)}`.trim();
  return { says, table };
}

/** The formula's slip in words, if it is more than a small number added. */
function slipIn(formula: Formula): string {
  const { base, taken, longer, divides, after } = formula;
  if (!divides && !base)
    return `It always weighs spin ${after}. Does it store the very grid that it goes on changing?`;
  if (!divides)
    return "It stops where it finds the loop, and never makes the spins that are left over.";
  return [
    longer
      ? `It takes the loop to be one spin ${longer > 0 ? "longer" : "shorter"} than it is.`
      : "",
    taken ? "" : "It does not take the tail from N before it divides.",
    base ? "" : "It does not add the tail back after it divides.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** Where the spins weighed lie, from the ones wanted, and when. */
function offsetIn(rows: readonly Row[]): string {
  const wrong = rows.filter(({ isRight }) => !isRight);
  const isOffBy = (offset: number, { n, c, remainder, spins }: Row): boolean =>
    spins.some(
      (spin) => (spin - n - remainder - offset) % (spin < n ? Infinity : c) === 0,
    );
  const offset = [-1, 1, -2, 2, -3, 3].find((it) =>
    wrong.every((row) => isOffBy(it, row)),
  );
  const isInTail = wrong.every(({ spins, n }) => spins.some((spin) => spin < n));
  if (!offset && !isInTail) return "";
  const namings = [
    (row: Row) => `${row.remainder}`,
    (row: Row) => `c − ${row.c - row.remainder}`,
  ];
  const [remainders] = namings
    .map((name) => ({ name, all: [...new Set(wrong.map(name))].sort() }))
    .filter(
      ({ name, all }) =>
        all.length <= 2 && rows.every((row) => row.isRight !== all.includes(name(row))),
    )
    .map(({ all }) => all)
    .sort((a, b) => a.length - b.length);
  const when =
    remainders && wrong.length > 1
      ? `, whenever the remainder is ${remainders.join(" or ")}`
      : "";
  if (!offset) return `It weighs a spin that is still in the tail${when}.`;
  const how = `${Math.abs(offset) > 1 ? `${Math.abs(offset)} ` : ""}${offset < 0 ? "before" : "after"}`;
  const wraps = wrong.some(
    ({ spins, n, remainder }) => !spins.includes(n + remainder + offset),
  );
  return `It weighs the spin ${how} the one wanted${wraps ? ", going round the loop" : ""}${when}.${isInTail ? " That spin is still in the tail." : ""}`;
}

function explainTilt(results: readonly Result<TruePlatform>[]): Explanation {
  const [{ input }] = results
    .filter(({ isRight }) => !isRight)
    .sort((a, b) => a.input.grid.length - b.input.grid.length);
  const boards = [
    { title: "that input", rows: input.grid },
    { title: "tilted north", rows: input.weighed(1) },
  ];
  return {
    says: "Part 1 is one tilt and one weighing, so the fault is in one of those, or in reading the rows. Print your platform after the tilt, and compare:",
    picture: { boards, isCompared: false },
  };
}

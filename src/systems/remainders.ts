// The smallest number that leaves an allowed remainder for each of several periods.
//
// Two conditions make one, whose period is the least common multiple of theirs: that is the Chinese
// remainder theorem. But the allowed remainders multiply. So conditions are joined only while the
// list stays short, and the numbers that the list allows are then tried, in order, on the others.
import { commonPeriod, gcd } from "../cycle";
import { count } from "../words";
import { Clock, MOST_SECONDS } from "./clock";
import { giveUp } from "./refusal";

/** As long as its period, with a 1 at each remainder that is allowed. */
export type Condition = Uint8Array;

interface Joined {
  period: bigint;
  remainders: bigint[];
}

const MOST_REMAINDERS = 50_000;

export function smallestAllowed(
  conditions: readonly Condition[],
  clock: Clock,
): bigint | undefined {
  let joined: Joined = { period: 1n, remainders: [0n] };
  const others: Condition[] = [];
  const strictestFirst = conditions
    .map((allowed) => ({ allowed, share: allowed.reduce((a, b) => a + b) / allowed.length }))
    .filter(({ share }) => share < 1)
    .sort((a, b) => a.share - b.share);
  for (const { allowed } of strictestFirst) {
    const both = join(joined, allowed);
    if (both) joined = both;
    else others.push(allowed);
    clock.read();
  }
  if (joined.remainders.length === 0 || haveConflict(others)) return undefined;
  return tryInOrder(joined, others, clock);
}

/** Gives nothing if the two together allow too many remainders. */
function join({ period, remainders }: Joined, allowed: Condition): Joined | undefined {
  const other = BigInt(allowed.length);
  const shared = gcd(period, other);
  // Two remainders go together only if they agree on what the periods share.
  const partners = new Map(remainders.map((a) => [Number(a % shared), [] as number[]]));
  const divisor = Number(shared);
  for (let b = 0; b < allowed.length; b++)
    if (allowed[b] && (partners.get(b % divisor)?.push(b) ?? 0) > MOST_REMAINDERS) return undefined;
  const partnersOf = (a: bigint): number[] => partners.get(Number(a % shared)) ?? [];
  if (remainders.reduce((pairs, a) => pairs + partnersOf(a).length, 0) > MOST_REMAINDERS)
    return undefined;
  // Adding k periods to a gives a number that leaves b, where k × period = b − a (mod other).
  const laps = other / shared;
  const inverse = inverseOf(period / shared, laps);
  return {
    period: period * laps,
    remainders: remainders.flatMap((a) =>
      partnersOf(a).map((b) => a + period * modulo(((BigInt(b) - a) / shared) * inverse, laps)),
    ),
  };
}

/** The x for which a × x leaves 1 when divided by m, by Euclid's algorithm. They share no factor. */
function inverseOf(a: bigint, m: bigint): bigint {
  let [x, y] = [1n, 0n];
  while (m !== 0n) [a, m, x, y] = [m, a % m, y, x - (a / m) * y];
  return x;
}

function modulo(a: bigint, m: bigint): bigint {
  return ((a % m) + m) % m;
}

/** Whether some two exclude each other, as "even" and "odd" do. Trying would take long to show it. */
function haveConflict(conditions: readonly Condition[]): boolean {
  const canAgree = (a: Condition, b: Condition): boolean => {
    const shared = Number(gcd(BigInt(a.length), BigInt(b.length)));
    const allows = (allowed: Condition, remainder: number): boolean => {
      for (let i = remainder; i < allowed.length; i += shared) if (allowed[i]) return true;
      return false;
    };
    for (let i = 0; i < shared; i++) if (allows(a, i) && allows(b, i)) return true;
    return false;
  };
  return conditions.some((a, i) => conditions.slice(0, i).some((b) => !canAgree(a, b)));
}

function tryInOrder(
  joined: Joined,
  others: readonly Condition[],
  clock: Clock,
): bigint | undefined {
  const remainders = joined.remainders.sort((a, b) => (a < b ? -1 : 1));
  const tests = others.map((allowed) => ({ allowed, period: BigInt(allowed.length) }));
  const end = commonPeriod([joined.period, ...tests.map(({ period }) => period)]);
  for (let base = 0n; base < end; base += joined.period) {
    for (const remainder of remainders) {
      const number = base + remainder;
      if (tests.every(({ allowed, period }) => allowed[Number(number % period)])) return number;
    }
    clock.read();
    if (clock.isLate)
      giveUp(
        `firstTogether: the parts are not ready together in the first ${count(base + joined.period)} steps, and they are ready at too many remainders to try more in ${MOST_SECONDS} s; check each part's isReady`,
      );
  }
  return undefined;
}

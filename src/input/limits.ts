import { RockloopError } from "../common/error";

export const MOST_CELLS = 4_000_000;
export const MOST_JETS = 10_000_000;
/** How long one run of a reader's program may take, unless they say otherwise. */
export const SECONDS_PER_RUN = 30;
const MOST_BYTES = 32 * 1024 * 1024;

export function refuseOversize(size: number, name: string): void {
  if (size > MOST_BYTES)
    throw new RockloopError(
      "input",
      `${name}: larger than the limit of 32 MB; check that this is the right file`,
    );
}

/** Digits, which may be grouped, and a power of ten. Commas must mark thousands: 1,5 is not 15. */
const STEPS = /^(\d+(?:_\d+)*|[1-9]\d{0,2}(?:,\d{3})+)(?:e(\+?\d{1,4}))?$/i;

/** Checks a number of spins or rocks. As text, it may also be a power of ten: 10^6 or 10⁶. */
export function parseSteps(steps: bigint | number | string): bigint {
  if (typeof steps === "bigint" && steps >= 0n) return steps;
  const written = STEPS.exec(
    String(steps)
      .trim()
      .replace(/^10([⁰¹²³⁴-⁹]+)$/, (_, power: string) => `1e${power.normalize("NFKC")}`)
      .replace(/^10(\^|\*\*)/, "1e"),
  );
  if (!written)
    throw new RockloopError(
      "input",
      `the step count must be a whole number, 0 or more, such as 1000000, 1,000,000, 1e6 or 10^6, not "${String(steps).slice(0, 60)}"`,
    );
  if (typeof steps === "number" && !Number.isSafeInteger(steps))
    throw new RockloopError(
      "input",
      `the step count ${steps} is too large to be exact as a number; pass a bigint, such as 10n ** 30n`,
    );
  return BigInt(written[1].replace(/[_,]/g, "")) * 10n ** BigInt(written[2] ?? 0);
}

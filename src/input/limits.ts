import { RockloopError } from "../error";

export const MOST_CELLS = 4_000_000;
export const MOST_JETS = 10_000_000;
const MOST_BYTES = 32 * 1024 * 1024;

export function refuseOversize(size: number, name: string): void {
  if (size > MOST_BYTES)
    throw new RockloopError("input", `${name}: larger than the limit of 32 MB`);
}

/** Checks a number of spins or rocks. As text, it may be written 1000000, 1_000_000 or 1e6. */
export function parseSteps(steps: bigint | number | string): bigint {
  const written = /^(\d+(?:_\d+)*)(?:e(\+?\d{1,4}))?$/i.exec(String(steps));
  if (!written)
    throw new RockloopError(
      "input",
      `the step count must be a whole number, 0 or more, not "${String(steps)}"`,
    );
  if (typeof steps === "number" && !Number.isSafeInteger(steps))
    throw new RockloopError(
      "input",
      `the step count ${steps} is too large to be exact as a number; pass a bigint, such as 10n ** 30n`,
    );
  return BigInt(written[1].replaceAll("_", "")) * 10n ** BigInt(written[2] ?? 0);
}

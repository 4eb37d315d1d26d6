import { RockloopError } from "../error";

/** The reader's system cannot be followed as it is written. `cause` says what to change. */
export function refuse(cause: string): never {
  throw new RockloopError("input", cause);
}

/** The search has run out of time or of room. */
export function giveUp(cause: string): never {
  throw new RockloopError("budget", cause);
}

export function isInexact(value: unknown): boolean {
  return typeof value === "number" && Math.abs(value) >= 2 ** 53 && Number.isFinite(value);
}

/** `name` says where the number is. */
export function refuseInexact(name: string, value: unknown): never {
  refuse(
    `${name} is ${String(value)}, and a number is exact only below 2^53; use a bigint, such as 1n, or keep only its remainder`,
  );
}

/** What a reader's function gave in place of what was wanted. */
export function describe(value: unknown): string {
  if (value === undefined) return "nothing";
  if (typeof value === "number" || value === null) return String(value);
  const kind = typeof value === "object" ? kindOf(value) : typeof value;
  return `${/^[aeiou]/i.test(kind) ? "an" : "a"} ${kind}`;
}

/** Such as "Map" or "Date". For a plain object, or one of the reader's classes, it is "Object". */
export function kindOf(object: object): string {
  return Object.prototype.toString.call(object).slice("[object ".length, -1);
}

import { RockloopError } from "../error";
import { wholeNumber } from "../input/trace";

/** Reads an answer as a person types it or a program prints it: 1,234 or 1_234 or 1234n or 1234.0. */
export function parseAnswer(answer: bigint | number | string): bigint {
  if (typeof answer === "bigint") return answer;
  if (typeof answer === "number" && Math.abs(answer) > Number.MAX_SAFE_INTEGER)
    throw new RockloopError(
      "input",
      `the answer ${answer} is too large to be exact as a number; pass a bigint or a string`,
    );
  const written = String(answer).trim();
  return wholeNumber(
    written,
    (cause) => new RockloopError("input", `the answer "${written.slice(0, 40)}" ${cause}`),
  );
}

// Whole numbers as people type them and programs print them.
import { RockloopError } from "../common/error";
import { magnitude } from "../common/words";

/** A double that was printed with fewer digits than this has probably lost some. */
const FEWEST_EXACT_DIGITS = 10;

/** What may part a number's thousands. A text is read once with each that it has, and with none. */
const MARKS = [",", "\\.", "['’\u00A0\u202F]", " "];

/** A terminal's codes, and the names of types and files, whose digits are no value. */
const NOISE =
  // eslint-disable-next-line no-control-regex
  /\x1b\[[\d;?]*[a-z]|\b(?:(?:big)?u?int|float)(?:8|16|32|64)(?:Array\(\d+\))?|(?<![a-z])[iuf](?:32|64|128)\b|\.[a-z]+:\d+(?::\d+)?(?=\])/gi;

/** A span of time, a time of day, a date, or a word that has digits in it. */
export const NO_VALUE =
  /(?:(?:took|in|time):? *)?(?<![\d,])(?:\d+m)?\d[\d.,]*(?:e-?\d+)? ?(?:[mµμun]?s|(?:milli|micro|nano|m)?sec(?:ond)?s?)(?![a-z])|\b(?:took|time|elapsed)\W*[\d.]+|\d+:\d\d:\d\d[\d.]*|\d{4}[-/]\d\d[-/]\d\d|\b(?![\d_]+(?:e\d*|[nl])?\b)[a-z]*\d\w*/gi;

export function withoutNoise(text: string): string {
  return text.replace(NOISE, "");
}

/** A pattern for numbers, for each way in which this text's could be meant. */
export function numberPatterns(text: string): RegExp[] {
  const grouped = (mark: string): string => `\\d{1,3}(?:${mark}\\d{3})+(?!\\d)`;
  const marks = MARKS.filter((mark) => new RegExp(`(?<!\\d)${grouped(mark)}`).test(text));
  const plain = "\\d+(?:_\\d{3})*(?:\\.\\d+)?(?:e[+-]?\\d+)?";
  return ["", ...marks.map((mark) => `${grouped(mark)}(?:[.,]0{1,2}\\b)?|`)].map(
    (form) => new RegExp(`(?:(?<![\\w)\\]-])-)?(?:${form}${plain})`, "gi"),
  );
}

/** The value of what such a pattern matched, unless that is no whole number. */
export function valueOf(written: string, pattern: RegExp): bigint | undefined {
  if (/^\d{1,40}$/.test(written)) return BigInt(written);
  const isDotted =
    pattern.source.includes("(?:\\.\\d{3})+") && /^\d+(\.\d{3})+(,0+)?$/.test(written);
  const plain = isDotted ? written.replace(/\.|,.*/g, "") : written.replace(/[^\d.e+-]/gi, "");
  return scaled(plain)?.value;
}

/** Whether neither number is so many percent above the other, or one is the other after an overflow. */
export function within(percent: bigint): (a: bigint, b: bigint) => boolean {
  return (a, b) => 100n * magnitude(a - b) < percent * (a < b ? a : b) || (a - b) % 65536n === 0n;
}

/** `unit` is the worth of the last digit that was written. */
function scaled(plain: string): { value?: bigint; unit: bigint; digits: number } | undefined {
  const match = /^([+-]?\d{1,400})(?:\.(\d{1,400}))?(?:e([+-]?\d{1,3}))?[nl]?$/i.exec(plain);
  if (!match) return undefined;
  const [, whole, fraction = "", exponent = "0"] = match;
  const [digits, zeros] = [whole + fraction, Number(exponent) - fraction.length];
  const [number, scale] = [BigInt(digits), 10n ** BigInt(Math.abs(zeros))];
  if (zeros >= 0) return { value: number * scale, unit: scale, digits: digits.length };
  return { value: number % scale ? undefined : number / scale, unit: 1n, digits: digits.length };
}

/** Reads 1,234 or 1_234 or 1234n or 1234.0. A rounded answer, 1.2e3, may be off by `slack`. */
export function parseAnswer(answer: bigint | number | string): { value: bigint; slack: bigint } {
  const written = String(answer).trim();
  const refuse = (cause: string): never => {
    throw new RockloopError("input", `the answer "${written.slice(0, 40)}" ${cause}`);
  };
  if (typeof answer === "number" && Math.abs(answer) > Number.MAX_SAFE_INTEGER)
    refuse("is too large to be exact as a number; pass a bigint or a string");
  if (/^[+-]?\d{1,3}\.\d{3}$/.test(written))
    refuse("could be a fraction or thousands; write it without the point");
  const read = scaled(
    written
      .replace(/^\u2212/, "-")
      .replace(/^[+-]?\d{1,3}([,'\s])\d{3}(?:\1\d{3})*(?![\d,])/, (all) =>
        all.replace(/[,'\s]/g, ""),
      )
      .replace(/^[+-]?\d{1,3}(?:\.\d{3}){2,}$/, (all) => all.replaceAll(".", ""))
      .replace(/(?<=\d)_(?=\d)/g, ""),
  );
  if (!read) return refuse("is not a whole number");
  const { value, unit, digits } = read;
  if (value === undefined)
    return refuse("is not a whole number; look for a division that should round down");
  return { value, slack: digits < FEWEST_EXACT_DIGITS ? unit / 2n : 0n };
}

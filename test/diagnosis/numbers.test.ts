import { expect, test } from "vitest";
import { parseAnswer } from "../../src/diagnosis/numbers";

test.each([
  1234567890100,
  1234567890100n,
  " 1234567890100\n",
  "1,234,567,890,100",
  "1.234.567.890.100",
  "1 234 567 890 100",
  "1'234'567'890'100",
  "1_234_567_890_100",
  "1234567890100n",
  "1234567890100L",
  "+1234567890100.0",
  "1,234,567,890,100.00",
  "1.2345678901E12",
])("reads %o", (written) => {
  expect(parseAnswer(written)).toEqual({ value: 1234567890100n, slack: 0n });
});

test("reads a negative answer", () => {
  expect(["-2,147", "\u22122147", -2147].map((it) => parseAnswer(it).value)).toEqual([
    -2147n,
    -2147n,
    -2147n,
  ]);
});

test("knows how far off a rounded answer may be", () => {
  expect(parseAnswer("1.23457e+12")).toEqual({ value: 1234570000000n, slack: 5_000_000n });
});

test.each([
  ["", /not a whole number/],
  ["12,34", /not a whole number/],
  ["3068.5", /division/],
  ["3.068", /fraction or thousands/],
  [NaN, /not a whole number/],
  [2 ** 53, /too large to be exact/],
])("refuses %o with the cause", (written, message) => {
  expect(() => parseAnswer(written)).toThrow(message);
});

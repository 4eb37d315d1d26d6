import { expect, test } from "vitest";
import { parseAnswer } from "../../src/diagnosis/answer";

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
  expect(parseAnswer(written)).toBe(1234567890100n);
});

test("reads a negative answer", () => {
  expect(["-2,147", "\u22122147", -2147].map(parseAnswer)).toEqual([-2147n, -2147n, -2147n]);
});

test.each([
  ["", /not a whole number/],
  ["12,34", /not a whole number/],
  ["3068.5", /division/],
  ["3.068", /fraction or thousands/],
  ["1.23457e+12", /rounded/],
  [NaN, /not a whole number/],
  [2 ** 53, /too large to be exact/],
])("refuses %o with the cause", (written, message) => {
  expect(() => parseAnswer(written)).toThrow(message);
});

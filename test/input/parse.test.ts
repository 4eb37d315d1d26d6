import { inspect } from "node:util";
import { describe, expect, test } from "vitest";
import { parseSteps } from "../../src/input/limits";
import { parseGrid, parseJets } from "../../src/input/parse";
import { GRID, JETS } from "../helpers";

describe("a text as people save or paste it", () => {
  test.each(
    Object.entries({
      CRLF: (text) => `${text}\n`.replaceAll("\n", "\r\n"),
      CR: (text) => `${text}\n`.replaceAll("\n", "\r"),
      "a byte order mark": (text) => `\uFEFF${text}`,
      "blank lines": (text) => `\n \n${text.replaceAll("\n", "\n\n")}\n\n`,
      indentation: (text) => text.replace(/^/gm, "\t\u00a0 "),
      "trailing spaces": (text) => text.replace(/$/gm, " "),
      "lower case": (text) => text.toLowerCase(),
      "wrapped jets": (text) => text.replace(/[<>]{7}/g, "$&\r\n"),
    }),
  )("reads the same with %s", (_, form) => {
    expect(parseGrid(form(GRID))).toEqual(GRID.split("\n"));
    expect(parseJets(form(JETS))).toBe(JETS);
  });
});

describe("a bad text", () => {
  const LOG_IN = "Puzzle inputs differ by user.  Please log in to get your puzzle input.";
  test.each([
    ["nothing", parseGrid, "", "line 1, column 1: the input is empty"],
    ["white space", parseJets, " \r\n", "line 1, column 1: the input is empty"],
    ["a zero", parseGrid, "O..\r\n\r\n  .0.", 'line 3, column 4: expected O, # or ., found "0"'],
    [
      "a stray after a mark",
      parseJets,
      "\uFEFF<<x>",
      'line 1, column 3: expected < or >, found "x"',
    ],
    ["a space in a row", parseGrid, "O..\rO .", 'line 2, column 2: expected O, # or ., found " "'],
    ["a jet in a row", parseGrid, "O..\n.<.", 'line 2, column 2: expected O, # or ., found "<"'],
    ["an escape", parseJets, "<\x1b[31m", 'line 1, column 2: expected < or >, found "U+001B"'],
    ["an emoji", parseJets, "<🪨", 'line 1, column 2: expected < or >, found "🪨"'],
    [
      "a short row",
      parseGrid,
      "\nO..\n ..",
      "line 3, column 4: this row is 2 wide, but the first row is 3",
    ],
    ["a long row", parseGrid, "O..\n....", "line 2, column 4: this row is 4 wide"],
    ["a title", parseGrid, `Day 14\n${GRID}`, /line 1, column 1: .* looks like a title/],
    ["a log-in message", parseJets, LOG_IN, /line 1, column 1: .* log-in page/],
    ["a web page", parseJets, "<!DOCTYPE html>\n<html>", /line 1, column 2: .* page's HTML/],
    ["escaped jets", parseJets, "&lt;&gt;", /line 1, column 1: .* page's HTML/],
    ["a page's example", parseGrid, "<pre><code>O..#\n....", /line 1, column 1: .* page's HTML/],
    ["a path", parseGrid, "inputs/day14.txt", /looks like a path, so read that file/],
    ["a note", parseJets, `${JETS}\nmy answer was 3068`, /line 2, column 1: .* like a note/],
    ["a fence", parseJets, `\`\`\`\n${JETS}\n\`\`\``, /line 1, column 1: .* delete it/],
    ["an encrypted file", parseJets, "\0GITCRYPT\0\uFFFDx", /encrypted, so run git-crypt unlock$/],
    ["UTF-16 with no mark", parseJets, "<\0>\0<\0", /UTF-16 with no byte order mark/],
    ["binary data", parseGrid, "\uFFFDPNG\r\n\0", /line 1, column 1: .* not plain text, so save/],
    ["jets for a grid", parseGrid, JETS, /line 1, column 1: .* input for day 17/],
    ["a grid for jets", parseJets, GRID, /line 1, column 1: .* input for day 14/],
  ])("is explained when it holds %s", (_, parse, text, message) => {
    expect(() => parse(text, "mine.txt")).toThrow(/^mine\.txt, line/);
    expect(() => parse(text, "mine.txt")).toThrow(message);
  });

  test.each(["just some words", `input = "${JETS}"`, `Jets: ${JETS}\n${JETS}`, "Title\nO..x"])(
    "gets no advice where none is sure: %j",
    (text) => expect(() => parseJets(text)).toThrow(/found "."$/),
  );

  test.each([
    [Buffer.from(JETS), "bytes, so decode them"],
    [Promise.resolve(JETS), "a promise, so await it"],
    [[JETS], "an array"],
    [undefined, "undefined"],
    [null, "null"],
  ])("is named when it is no string: %s", (text, found) => {
    for (const parse of [parseGrid, parseJets])
      expect(() => parse(text)).toThrow(`input: expected a string, found ${found}`);
  });

  test("prints as one line without a stack", () => {
    expect.assertions(1);
    try {
      parseJets("", "two\nlines");
    } catch (error) {
      expect(inspect(error)).toBe(
        "twoU+000Alines, line 1, column 1: the input is empty; save or paste your puzzle input again",
      );
    }
  });
});

describe("the limits", () => {
  test("take 4 million cells and no more", () => {
    const rows = `${".".repeat(2000)}\n`.repeat(2000);
    expect(parseGrid(rows)).toHaveLength(2000);
    expect(() => parseGrid(`${rows}.`)).toThrow(
      "line 2001, column 1: more than the limit of 4,000,000 cells",
    );
  });

  test("take 10 million jets and no more", () => {
    expect(parseJets("<".repeat(1e7))).toHaveLength(1e7);
    expect(() => parseJets("<".repeat(1e7 + 1))).toThrow("limit of 10,000,000 jets");
  });

  test("refuse more than 32 MB of anything", () => {
    expect(() => parseJets(`<${" ".repeat(2 ** 25)}`)).toThrow("32 MB");
  });
});

describe("a step count", () => {
  test("may be a bigint, a safe number or text", () => {
    expect(["10³⁰", "10⁹"].map(parseSteps)).toEqual([10n ** 30n, 10n ** 9n]);
    expect(() => parseSteps("2³")).toThrow("a whole number");
    expect([0, 7n, 2 ** 53 - 1, "1_000", "1e30", "1,000,000", "10^9"].map(parseSteps)).toEqual([
      0n,
      7n,
      2n ** 53n - 1n,
      1000n,
      10n ** 30n,
      10n ** 6n,
      10n ** 9n,
    ]);
  });

  test.each([
    -1,
    -1n,
    1.5,
    NaN,
    Infinity,
    2 ** 53,
    1e30,
    "",
    "1.5",
    "1,5",
    "1.000",
    "0x10",
    "1e99999",
  ])("may not be %s", (steps) => {
    expect(() => parseSteps(steps)).toThrow(/step count/);
  });
});

import { describe, expect, test } from "vitest";
import { day14, day17 } from "../../src/library";
import { load } from "../../src/day14/load";
import { spin } from "../../src/day14/spin";
import { Chamber } from "../../src/day17/chamber";
import { diagnosisFor } from "../../src/diagnosis/library";
import { randomGrid, randomJets } from "../../src/input/samples";
import { GRID, JETS } from "../helpers";

const lines = (form) => (values) => values.map((value, i) => form(value, i + 1, values)).join("\n");
const list =
  (open, gap, close, form = (value) => value) =>
  (values) =>
    open + values.map((value, i) => form(value, i + 1)).join(gap) + close;
const rows = (size, form) => (values) =>
  values.flatMap((_, i) => (i % size ? [] : form(values.slice(i, i + size), i + 1))).join("\n");
const local = (locale) => (value) => value.toLocaleString(locale);

/** Ways in which languages and spreadsheets print a list. */
const FORMS = {
  "one a line": lines((v) => v),
  "with a mark and CR LF": (values) => `\uFEFF${values.join("\r\n\r\n")}`,
  "from step 0": (values, start) => [start, ...values].join("\n"),
  labelled: lines((v) => `height: ${v}`),
  numbered: lines((v, n) => `Load ${n}: ${v}`),
  "numbered from 0": lines((v, n) => `height[${n - 1}] = ${v}`),
  "in a sentence": lines((v, n) => `After ${n} rock${n > 1 ? "s" : ""}, ${v} rows`),
  ordinals: lines((v, n) => `${n}${["th", "st", "nd", "rd"][n % 10] ?? "th"} rock -> ${v}`),
  "value first": lines((v, n) => `height ${v} after rock #${n}`),
  "beside a jet": lines((v, n) => `jet=${(8 * n) % 40} height=${v}`),
  "beside the one before": lines(
    (v, n, all) => `rock=${n} prev_height=${all[n - 2] ?? 0} height=${v}`,
  ),
  "among other lines": lines(
    (v, n) => `rock ${n}: ${v}\n|..####.|\n  shape ${n % 5}, jet ${n % 7}`,
  ),
  "with a title and answers": (values) =>
    `Day 17, run 2\nread 40 jets\n${values.join("\n")}\nPart 1: 3068\nTook 12 ms`,
  "under a count": (values) => `${values.length}\n${values.join("\n")}`,
  "with a remark": lines((v, n) => `spin ${n} load ${v}${n === 7 ? " (seen 2 times)" : ""}`),
  "with a remark and no steps": lines((v, n) => `${v}${n === 7 ? " <- loop of 12" : ""}`),
  "after part 1": (values) => `Part 1: 3068\n${lines((v, n) => `${n} ${v}`)(values)}`,
  "in colour": lines((v) => `\x1b[33m${v}\x1b[39m`),
  "in a log": lines((v, n) => `2024-01-05 12:00:07,${100 + n} INFO step ${n} ${v}`),
  floats: lines((v) => v.toFixed(1)),
  "NumPy's savetxt": lines((v) => v.toExponential(18)),
  English: lines(local("en")),
  German: lines((v, n) => `${n};${local("de")(v)}`),
  French: lines(local("fr")),
  Swiss: lines(local("de-CH")),
  "with spaces": lines((v) => local("en")(v).replace(",", " ")),
  dashes: lines((v, n) => `${n}-${v}`),
  CSV: (values) => `rock,jet,height\n${lines((v, n) => `${n},${n % 9},${v}`)(values)}`,
  "quoted CSV": lines((v, n) => `${n},"${local("en")(v)}"`),
  "a Markdown table": (values) =>
    `| n | h |\n|---|---|\n${lines((v, n) => `| ${n} | ${v} |`)(values)}`,
  pandas: (values) =>
    `${lines((v, n) => `${n - 1}    ${v}`)(values)}\nName: h, Length: ${values.length}, dtype: int64`,
  Python: list("[", ", ", "]"),
  "a named list": list("heights after 2022 rocks = [", ",", "]"),
  Go: list("[", " ", "]"),
  "Go's %#v": list("[]int64{", ", ", "}"),
  "a Go map": list("map[", " ", "]", (v, n) => `${n}:${v}`),
  "a Java map": list("{", ", ", "}", (v, n) => `${n}=${v}`),
  "a Rust map": (values) =>
    `{${values
      .map((v, i) => `${i + 1}: ${v}`)
      .reverse()
      .join(", ")}}`,
  "a Node object": list("{ ", ", ", " }", (v, n) => `'${n}': ${v}`),
  "a Node Map": list("Map(700) {\n", ",\n", "\n}", (v, n) => `  ${n} => ${v}`),
  "Node's bigints": list("[ ", ", ", " ]", (v) => `${v}n`),
  "a typed array": (values) =>
    `Int32Array(${values.length}) [\n${rows(12, (some) => `  ${some.join(", ")},`)(values)}\n]`,
  "a console's": (values) => `(${values.length}) [${values.join(", ")}]`,
  NumPy: (values) => `array([${rows(10, (some) => `${some.join(", ")},`)(values)}], dtype=int64)`,
  "NumPy's scalars": list("[", ", ", "]", (v) => `np.int64(${v})`),
  pairs: list("[", ", ", "]", (v, n) => `(${n}, ${v})`),
  JSON: (values) =>
    JSON.stringify(
      values.map((height, i) => ({ rock: i + 1, height })),
      null,
      2,
    ),
  "JSON on a line": (values) =>
    JSON.stringify(values.map((height, i) => ({ height, rock: i + 1 }))),
  "dbg! of each": lines((v) => `[src/main.rs:42:9] height = ${v}`),
  "dbg! of a list": list("[src/bin/day17.rs:42:5] &heights = [\n", ",\n", ",\n]"),
  Option: list("[", ", ", "]", (v) => `Some(${v})`),
  Julia: (values) => `${values.length}-element Vector{Int64}:\n ${values.join("\n ")}`,
  PHP: list("Array\n(\n", "\n", "\n)", (v, n) => `    [${n - 1}] => ${v}`),
  "PHP's var_dump": list("array(700) {\n", "\n", "\n}", (v, n) => `  [${n - 1}]=>\n  int(${v})`),
  "F#": list("[|", "; ", "|]", (v) => `${v}L`),
  "C++": list("", " ", " \n"),
};

const [grid, jets] = [randomGrid(30, 30, 1), randomJets(301, 1)];
let state = grid.split("\n");
describe.each([
  [day14, grid, load(state), Array.from({ length: 60 }, () => load((state = spin(state))))],
  [day17, jets, 0, new Chamber(jets).dropUntil(800).heights.slice(1)],
])("on day %#", ({ puzzle }, text, start, values) => {
  const read = (trace) => diagnosisFor({ ...puzzle, mistakes: [] }).compare(text, trace);

  test.each([(v) => v, (v, n) => `step ${n}: ${v}`])(
    "the example's trace is passed over: %s",
    (form) => {
      const first = lines(form)(values.map((_, i) => puzzle.after(puzzle.example, BigInt(i + 1))));
      expect(read(`${first}\n${lines(form)(values)}`)).toMatchObject({
        count: values.length,
        difference: undefined,
      });
    },
  );

  test("a part 1 before the values is passed over, and a missing line is not blamed on a step", () => {
    expect(read([puzzle.part1(text), ...values].join("\n")).difference).toBeUndefined();
    expect(() => read(values.filter((_, i) => i !== 9).join("\n"))).toThrow("more than one way");
  });

  test.each([
    (all) => `step\t${all.map((_, i) => i + 1).join("\t")}\nvalue\t${all.join("\t")}`,
    rows(9, (some, n) => ` [${n}] ${some.join("  ")}`),
  ])("a right trace in a form that we do not read is refused, and not blamed: %#", (form) => {
    expect(() => read(form(values))).toThrow("Print one line for each");
  });

  test.each(Object.keys(FORMS))("a trace is read whole, right or wrong: %s", (form) => {
    const last = BigInt(values.length);
    expect(read(FORMS[form](values, start))).toMatchObject({ last, difference: undefined });
    const from = values.length - 9;
    const wrong = values.map((value, i) => (i + 1 >= from ? value + 2 : value));
    expect(read(FORMS[form](wrong, start)).difference).toMatchObject({
      step: BigInt(from),
      count: 10,
    });
  });
});

test("says how it read a trace", () => {
  expect(day17.compare(JETS, "title\nn=1 jet=4 h=1\nn=2 jet=8 h=4\nn=3 jet=13 h=6").read).toBe(
    "the 3rd number of each line, where the 1st number is the rock, starting at line 2",
  );
});

test.each([
  ["a list that was cut short", "[1, 4, 6, 7 ... 3066, 3068]", 4],
  ["Node's", "[\n 1, 4, 6,\n 7, 9,\n ... 1922 more items\n]", 5],
  ["answers after the trace", "1\n4\n6\n7\n3068\n1514285714289", 4],
  ["steps with gaps", "rock 1: 1\nrock 10: 17\nrock 2,022: 3,068", 3],
  ["a single value", "rock 10: 17", 1],
])("takes what is right from %s", (_, trace, count) => {
  expect(day17.compare(JETS, trace)).toMatchObject({ count, difference: undefined });
});

test.each([
  ["", /^mine: this trace holds no numbers/],
  [
    [...Array(200).keys()].map((n) => 900 + n).join("\n"),
    /^mine: none of this trace's numbers follow/,
  ],
  [lines((_, n) => n)(Array(500).fill(0)), /none of this trace's numbers follow/],
])("refuses what is no trace of this input: %#", (trace, message) => {
  expect(() => day17.compare(JETS, trace, "input", "mine")).toThrow(message);
});

test("the plain form is read, however far off its values are", () => {
  const trace = lines((_, n) => `spin ${n} load ${200 + 7 * n}`)(Array(100).fill(0));
  expect(day14.compare(GRID, trace)).toMatchObject({
    count: 100,
    difference: { step: 1n, right: 87n, theirs: 207n },
  });
});

test("refuses another day's trace", () => {
  expect(() => day14.compare(GRID, "1\n4\n6\n7")).toThrow("or of another input");
});

test("steps that are printed are taken as printed", () => {
  const puzzle = { ...day14.puzzle, mistakes: [] };
  for (let seed = 1; seed <= 150; seed++) {
    const text = randomGrid(6, 6, seed, 0.2, 0.4);
    let rows = text.split("\n");
    const from = 1 + (seed % 3);
    const slip = (spins) => (spins < from ? 0 : [3, -1, 2, -4, 1][(seed * spins) % 5]);
    const loads = [1, 2, 3, 4, 5, 6].map((spins) => load((rows = spin(rows))) + slip(spins));
    const trace = lines((v, n) => `spin ${n} load ${v}`)(loads);
    const { step, theirs } = diagnosisFor(puzzle).compare(text, trace).difference;
    expect([seed, step, theirs]).toEqual([seed, BigInt(from), BigInt(loads[from - 1])]);
  }
});

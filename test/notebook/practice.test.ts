// Notebook 06 on the real kernel, with its stubs filled in.
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { codeCells, joined, readNotebook } from "../../src/tools/run-notebook";
import { GRID, JETS, outputsOf, printedBy, ROOT, shownBy, startKernel } from "../helpers";
import { WITH_EXPRESSIONS, WITH_LOOPS, WRONG } from "./solutions";

const stored = readNotebook(join(ROOT, "notebooks", "06-write-it-yourself.ipynb"));
const source = (id) => joined(codeCells(stored).find((cell) => cell.id === id).source);
const STEPS = Object.keys(WITH_LOOPS);

let kernel;
beforeAll(async () => {
  kernel = await startKernel();
  await kernel.executeAll(codeCells(stored).map((cell) => joined(cell.source)));
});
afterAll(() => kernel.stop());

async function shown(...cells) {
  const executions = await kernel.executeAll(cells);
  expect(executions.filter(({ ok }) => !ok).map(shownBy)).toEqual([]);
  return shownBy(executions.at(-1));
}

const checked = (name, body) =>
  shown(
    source(name).replace("return notWritten();", () => body),
    source(`check-${name}`),
  );

test("untouched, it has no tick and no answer, and each step is not written yet", () => {
  expect(
    JSON.stringify(outputsOf(stored).map(({ text, data }) => text ?? data["text/plain"])),
  ).not.toMatch(/✓|\d{3}/);
  for (const name of STEPS) expect(printedBy(stored)).toContain(`${name} is not written yet.\n`);
});

describe("a typical wrong step is shown its smallest case", () => {
  test.each([
    ["rollRow", /for "\.#"\. went in: \.#; came out: #\.; wanted: \.#.*the cubes move too/],
    ["tilt", /a tilt (north|south) of \["[O.]","[O.]"\]\. went in.*North and south are swapped/],
    ["load", /for \["O"\]: it gives 0, and 1 is wanted.*southmost row weighs 0/],
    ["spin", /for \["(O\.|\.O)"\]\. .*came out: O\.; wanted: \.O .*goes round the other way/],
    [
      "findLoop",
      /for \["O\."\]: it gives tail 1 and period 2, but spin 2 .* spin 1\..*tail not taken off/,
    ],
    ["loadAfter", /N = 1,000,000,000 on \[("[O#.]{6}",?){6}\].*tail-not-subtracted/],
    ["push", /rows \["\.*#\.*"\]\. went in.*Only the walls stop a push/],
    ["drop", /for rock 1, the bar, with the jets [<>]{1,2} from index 0.*one push too few/],
    [
      "build",
      /for 0 rocks with the jets [<>]: it gives rocks 1, and 0 is wanted.*one rock too many/,
    ],
    ["key", /has not come back .* Leave out whatever only grows/],
    ["heightAfter", /N = 1,000,000,000,000 on the example.*one-rock-more.*one rock too many/],
  ])("%s", async (name, said) => {
    const text = (await checked(name, WRONG[name])).replace(/\s+/g, " ");
    expect(text).toMatch(new RegExp(`^✗ ${name} `));
    expect(text).toMatch(said);
  });

  test("and does not fail the next step, which can also borrow ours at the end", async () => {
    expect(await checked("tilt", WITH_LOOPS.tilt)).toMatch(/^✓ tilt/);
    const stars = (more) =>
      `await checkAnswers(${JSON.stringify(GRID)}, { ...ours14, tilt, ${more} })`;
    const ours14 =
      "const ours14 = (({ rollRow, load, spin, findLoop, loadAfter }) => ({ rollRow, load, spin, findLoop, loadAfter }))(ours);";
    expect(await shown(ours14, stars(""))).toMatch(/✓ your 136 is right.\n.*✓ your 64 is right/);
    const wrong = await shown(stars("rollRow"));
    expect(wrong).toMatch(/^Part 1 for pasted text \w+: ✗ your \d+ is wrong\.\nPart 2 .*✗/);
    expect(wrong).not.toMatch(/\b(136|64)\b/);
  });
});

test.each([
  ["rollRow", 'throw new RangeError("far\\noff");', /throws RangeError: far off, for "\."\.$/],
  ["rollRow", "return row.length as never;", /returns 1, and not a string/],
  ["load", "return Promise.resolve(1) as never;", /returns a promise, and not a whole number/],
  ["tilt", '(grid as string[]).push("."); return grid;', /changes its argument/],
  [
    "rollRow",
    "const kept = []; for (;;) kept.push(row);",
    /had not ended after [\d.]+ s, and was stopped/,
  ],
  ["loadAfter", "while (N--) grid = spin(grid); return load(grid);", /had not ended after/],
  ["key", "return moment.jet as never;", /returns 0, and not a string/],
])("a %s that does `%s` gets one plain line", async (name, body, said) => {
  const text = await checked(name, body);
  expect(text).toMatch(new RegExp(`^✗ ${name} .*\\n$`));
  expect(text.trim()).toMatch(said);
});

test("a skip that drops one more rock when none is left over is caught", async () => {
  const body = `const seen = new Map<string, Moment>();
    let [moment, skipped] = [EMPTY, 0];
    while (N > 0) {
      const first = skipped ? undefined : seen.get(key(moment));
      if (first) {
        const laps = Math.floor(N / (moment.rocks - first.rocks));
        N -= laps * (moment.rocks - first.rocks);
        skipped = laps * (moment.rows.length - first.rows.length);
      }
      seen.set(key(moment), moment);
      [moment, N] = [drop(moment, jets), N - 1];
    }
    return moment.rows.length + skipped;`;
  expect(await checked("heightAfter", body)).toMatch(/^✗ heightAfter is wrong for N = /);
});

test("a rock's cells need no tuple type, and a fooled key is told what it leaves out", async () => {
  const body = `const there = rock.map(([x, y]) => [x + (jet === "<" ? -1 : 1), y]);
    return there.every(([x, y]) => x >= 0 && x < 7 && rows[y]?.[x] !== "#") ? there : rock;`;
  expect(await checked("push", body)).toMatch(/^✓ push/);
  expect(await checked("key", "return moment.rows.slice(-30).join();")).toContain(
    "But the pole comes next at one, and the square at the other.",
  );
});

test("what a step prints is shown for the failing case alone, and an endless flood is cut short", async () => {
  expect(await checked("rollRow", 'console.log("saw", row); return row;')).toMatch(
    /printed:\s+saw O\.$/,
  );
  expect((await checked("rollRow", "for (;;) console.log(1);")).length).toBeLessThan(200);
  expect(await shown('console.log("back")')).toBe("back\n");
});

test("a key that passes the example is shown the jets that fool it, and where to read on", async () => {
  const said = await checked(
    "key",
    "return `${moment.rocks % 5} ${moment.jet} ${moment.rows.at(-1)}`;",
  );
  expect(said).toMatch(/^✓ key passes the example.* the jets >><< fool it.* for 2199999999992\./);
  expect(said).toContain("02-falling-rocks.ipynb#How-many-rows-are-enough?");
  for (const name of ["push", "drop", "build", "heightAfter"])
    await checked(name, WITH_LOOPS[name]);
  expect(await shown(source("stars-17"))).toMatch(/✓ your 3071 is right.\n.*✗ your \d+ is wrong/);
  expect(await shown(source("stars-17").replace("INPUT_17", `"${JETS}"`))).toContain(
    "✓ your 1514285714288",
  );
});

test.each([WITH_LOOPS, WITH_EXPRESSIONS])(
  "right steps pass, and earn both stars: style %#",
  async (bodies) => {
    for (const name of STEPS)
      expect(await checked(name, bodies[name])).toMatch(
        new RegExp(`^✓ ${name} (is right on [1-9]|passes)`),
      );
    expect(await shown(source("stars-14"))).toMatch(
      /✓ your 105710 is right.\n.*✓ your 88821 is right/,
    );
    expect(await shown(source("stars-17"))).toMatch(
      /✓ your 3071 is right.\n.*✓ your 1515882352961 is right/,
    );
  },
);

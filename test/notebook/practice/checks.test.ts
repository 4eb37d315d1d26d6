// Notebook 06 on the real kernel, with its stubs filled in.
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { codeCells, joined } from "../../../src/tools/run-notebook";
import { GRID, JETS, outputsOf, printedBy, shownBy, startKernel } from "../../helpers";
import {
  AIR,
  patient,
  PRACTICE,
  source,
  WITH_EXPRESSIONS,
  WITH_LOOPS,
  written,
  WRONG,
} from "./solutions";

const STEPS = Object.keys(WITH_LOOPS);

let kernel;
beforeAll(async () => {
  kernel = await startKernel();
  await kernel.executeAll(
    codeCells(PRACTICE)
      .slice(0, 2)
      .map((cell) => joined(cell.source)),
  );
});
afterAll(() => kernel.stop());

async function shown(...cells) {
  const executions = await kernel.executeAll(cells.map(patient));
  expect(executions.filter(({ ok }) => !ok).map(shownBy)).toEqual([]);
  return shownBy(executions.at(-1));
}

/**
 * What the check says, on one line. `above` is code that stands above the function. All of it goes
 * into one cell, since compiling a cell takes longer than most checks do.
 */
const checked = async (name, body, above = "") =>
  (await shown(above + written(name, body) + source(`check-${name}`))).replace(/\s+/g, " ").trim();

test("untouched, it has no tick and no answer, and each step is not written yet", () => {
  expect(
    JSON.stringify(outputsOf(PRACTICE).map(({ text, data }) => text ?? data["text/plain"])),
  ).not.toMatch(/✓|\d{3}/);
  for (const name of STEPS) expect(printedBy(PRACTICE)).toContain(`${name} is not written yet.\n`);
});

describe("a typical wrong step is shown its smallest case", () => {
  test.each([
    [
      "rollRow",
      /column 0.* has a cube, and the right one has an empty cell.* rollRow\("\.#"\); \/\/ returns "#\." \/\/ should return "\.#".*your result: #\.; right result: \.#.*the cubes move too/,
    ],
    [
      "tilt",
      /tilt\(\["[O.]","[O.]"\], "(north|south)", ours\.rollRow\).*North and south are swapped/,
    ],
    ["load", /gives 0 for a platform whose load is 1.*load\(\["O"\]\).*southmost row weighs 0/],
    ["spin", /spin\(\["(O\.|\.O)"\], .*your result: O\.; right result: \.O .*the other way round/],
    [
      "findLoop",
      /a tail of 1 and a period of 2\. But spin 2 .* spin 1,.*\["O\."\].*tail not taken off/,
    ],
    ["loadAfter", /N = 1,000,000,000.*loadAfter\(\[("[O#.]{6}",?){6}\].*tail-not-subtracted/],
    ["push", /is blocked.*\["\.*#\.*"\]\).*Only the walls stop a push/],
    ["drop", /Rock 1 is the bar.*"jet":0}, "[<>]{1,2}", ours\.push\).*one push too few/],
    ["build", /has rocks: 1, and the right one has rocks: 0.*build\("[<>]", 0.*One rock too many/],
    ["key", /has not come back .* Leave out whatever only grows/],
    ["heightAfter", /N = 1,000,000,000,000 on the example.*one-rock-more/],
  ])("%s", async (name, said) => {
    const text = await checked(name, WRONG[name]);
    expect(text).toMatch(new RegExp(`^✗ ${name} `));
    expect(text).toMatch(said);
  });

  test("as code that runs in a cell, and gives what its comment says", async () => {
    const said = await shown(written("drop", WRONG.drop), source("check-drop"));
    const [, call, result] = /^(drop\(.*\));\n\/\/ returns (.*)/m.exec(said);
    expect(await shown(`console.log(JSON.stringify(${call}))`)).toBe(`${result}\n`);
  });

  test("and does not fail the next step, which can also borrow ours at the end", async () => {
    expect(await checked("tilt", WITH_LOOPS.tilt)).toMatch(/^✓ tilt/);
    const stars = (more) =>
      `await checkAnswers(${JSON.stringify(GRID)}, { ...ours14, tilt, ${more} });`;
    const ours14 =
      "const ours14 = (({ rollRow, load, spin, findLoop, loadAfter }) => ({ rollRow, load, spin, findLoop, loadAfter }))(ours);";
    expect(await shown(ours14, stars(""))).toMatch(/✓ your 136 is right.\n.*✓ your 64 is right/);
    const wrong = await shown(stars("rollRow"));
    expect(wrong).toMatch(/^Part 1 for pasted text \w+: ✗ your \d+ is wrong\.\nPart 2 .*✗/);
    expect(wrong).toContain("the first step that differs from ours is rollRow.");
    const weighed = await shown(stars("rollRow: ours.rollRow, load"));
    expect(weighed).toContain("the first step that differs from ours is load.");
    expect(wrong + weighed).not.toMatch(/\b(136|64)\b/);
  });
});

test.each([
  [
    "rollRow",
    'throw new RangeError("far\\noff");',
    /throws an error at line 2 of cell .*\. RangeError: far off .*rollRow\("\."\)/,
  ],
  ["rollRow", "return row.length as never;", /returns 1, but it should return a string/],
  [
    "load",
    "return Promise.resolve(1) as never;",
    /returns a promise, but it should return a whole/,
  ],
  ["tilt", '(grid as string[]).push("."); return grid;', /changes what it was given/],
  ["key", "return (moment.rows as string[]).reverse().join();", /changes what it was given/],
  ["key", "return moment.jet as never;", /returns 0, but it should return a string/],
  [
    "drop",
    "(SHAPES[0][0] as unknown as number[])[0] = 3; return moment;",
    /throws an error at .* TypeError: Cannot assign to read only/,
  ],
])("a %s that does `%s` is told so", async (name, body, said) => {
  expect(await checked(name, body)).toMatch(new RegExp(`^✗ ${name} ${said.source}`));
});

test("a step that pushes onto a list for ever is stopped, and the kernel lives", async () => {
  // Only the first call is endless, which spares a second wait.
  const said = await shown(`let calls = 0;
    await checkAnswers("O", { ...ours, loadAfter: () => {
      if (calls++ === 0) for (const kept = []; ; ) kept.push(1); } }, 200)`);
  expect(said).toMatch(/Part 2 .*✗ your code was filling the memory.*\n.*from ours is loadAfter/);
});

describe("a step that is right only on small cases gets no tick", () => {
  const changed = (name, from, to) => WITH_LOOPS[name].replace(from, to);
  test.each([
    [
      "rollRow",
      'for (let i = 0; i < 10; i++) row = row.replaceAll("O.", ".O"); return row;',
      /rollRow\("O\.{11}"\)/,
    ],
    ["tilt", `grid = grid.slice(0, 64); ${WITH_LOOPS.tilt}`, /At row \d+, column/],
    ["load", changed("load", "return sum", "return sum % 65536"), /for a platform whose load is/],
    ["spin", `if (grid.length > 50) return grid; ${WITH_LOOPS.spin}`, /At row \d+, column/],
    [
      "findLoop",
      changed("findLoop", "{ seen", "{ if (seen.size > 50) return { tail: 0, period: 1 }; seen"),
      /But spin 74 is the first/,
    ],
    [
      "loadAfter",
      changed("loadAfter", "= findLoop(grid);", "= findLoop(grid); if (tail > 100) return 0;"),
      /tail is 195/,
    ],
    ["push", changed("push", "rows[y]?.[x]", "rows[y % 256]?.[x]"), /A rock that is pushed/],
    [
      "drop",
      changed("drop", "y === 0 ||", "y === 0 || y <= rows.length - 20 ||"),
      /fall to \d\d rows below/,
    ],
    ["build", changed("build", "i < rocks", "i < Math.min(rocks, 1000)"), /rocks: 1000/],
    [
      "key",
      "return `${moment.rocks % 5} ${moment.jet} ${moment.rows.at(-1)}`;",
      /input of real size/,
    ],
    [
      "heightAfter",
      changed("heightAfter", "{ seen", "{ if (seen.size > 2845) return 0; seen"),
      /10,091 jets/,
    ],
  ])("%s", async (name, body, said) => {
    expect(await checked(name, body)).toMatch(new RegExp(`^✗ ${name} .*${said.source}`));
  });
});

test.each([
  ["load", "let sum = 0;"],
  ["findLoop", "const seen = new Map<string, number>();"],
])("a %s with `%s` outside it is told that it remembers, at each check", async (name, line) => {
  const said = `✗ ${name} remembers something from one call to the next`;
  expect(await checked(name, WITH_LOOPS[name].replace(line, ""), line)).toContain(said);
  expect(await shown(source(`check-${name}`))).toContain(said);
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
  expect(await checked("heightAfter", body)).toMatch(
    /^✗ heightAfter is wrong\. It gives \d+ for N = /,
  );
});

test("a rock's cells need no tuple type, and a fooled key is told what it leaves out", async () => {
  const body = `const there = rock.map(([x, y]) => [x + (jet === "<" ? -1 : 1), y]);
    return there.every(([x, y]) => x >= 0 && x < 7 && rows[y]?.[x] !== "#") ? there : rock;`;
  expect(await checked("push", body)).toMatch(/^✓ push/);
  expect(await checked("key", "return moment.rows.slice(-30).join();")).toContain(
    "But the pole comes next at one of those moments, and the square at the other.",
  );
});

test("what a step prints is shown for the failing case alone, and an endless flood is cut short", async () => {
  expect(await checked("rollRow", 'console.log("saw", row); return row;')).toMatch(
    /printed:\s+saw O\.$/,
  );
  expect(await checked("key", 'console.log("saw", moment.rocks); return "";')).toMatch(
    /printed: saw 0 saw 1$/,
  );
  // This takes next to no processor time, like any step on a machine that is busy enough.
  const endless =
    "for (;;) console.log(1), Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);";
  expect(await shown(`${written("rollRow", endless)} checkStep({ rollRow }, 3)`)).toMatch(
    /^✗ rollRow was still running[^]*\n\/\/ rollRow\(".*"\);\n[^]*printed:(\s+1){12}\s*$/,
  );
  expect(await shown('console.log("back")')).toBe("back\n");
});

describe("running out of time is no cross", () => {
  const sleep = "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);";

  test("on a large case, which is not offered to be run", async () => {
    const load = written("load", `if (grid.length > 50) ${sleep} ${WITH_LOOPS.load}`);
    expect(await shown(`${load} checkStep({ load }, 4)`)).toMatch(
      /^\? load is right on \d+ small cases.* we left out the rest[^]*\n\/\/ load\(\[[^]*\{ load \}, 24\)/,
    );
  });

  test("on a whole input, and no step is blamed", async () => {
    const steps = `{ ...ours, loadAfter: () => { ${sleep} } }`;
    const said = await shown(`await checkAnswers("O", ${steps}, 2)`);
    expect(said).toMatch(/Part 2 .*\? your code ran out of time/);
    expect(said).not.toMatch(/✗|differs/);
  });

  test("on jets that leave a well open, where the sound key is slow", async () => {
    // It is quick on the example and at real size, and never ends once a well is 200 rows deep.
    const key = written(
      "key",
      AIR.replace("for (const [u", `if (depth > 200) ${sleep} for (const [u`),
    );
    expect(await shown(`${key} checkStep({ key }, 12)`)).toMatch(/^✓ key [^]*left out/);
  });
});

test("a step that fills the memory is not offered a call that would end the kernel", async () => {
  const said = await shown(
    written("load", "for (const kept = []; ; ) kept.push(1);") + source("check-load"),
  );
  expect(said).toMatch(/^✗ load was filling the memory[^]*\n\/\/ load\(/);
  expect(said).not.toMatch(/^load\(|copy this/m);
});

test("a step that calls an unwritten one is not itself called unwritten", async () => {
  const tilt = "checkStep({ tilt: (grid: Grid) => grid.map((row) => rollRow(row)) });";
  expect(await shown(`${source("rollRow")} ${tilt}`)).toBe(
    "tilt calls your own rollRow, which is not written yet.\n",
  );
});

test("an account of the errors is given only if it covers the case that is shown", async () => {
  const offBy = (rows) => checked("heightAfter", `return ours.heightAfter(jets, N) + ${rows};`);
  expect(await offBy(30)).toMatch(/Every case fits .* 30 rows too many/);
  const said = await offBy(`(jets.length === ${JETS.length} ? 30 : 2)`);
  expect(said).toMatch(/It gives 1514285714318 .* the height is 1514285714288/);
  expect(said).not.toContain("Every case fits");
});

test("a key that only odd jets can fool is shown those, and where to read on", async () => {
  const said = await checked("key", WITH_LOOPS.key);
  expect(said).toMatch(/^✓ key gives the right skip.* The jets [<>]+ are chosen to fool it/);
  expect(said).toContain("02-falling-rocks.ipynb#How-many-rows-are-enough?");
});

test("a key of one row earns the example's star, and is blamed for the sample's", async () => {
  const key = written("key", "return `${moment.rocks % 5} ${moment.jet} ${moment.rows.at(-1)}`;");
  const others = ["push", "drop", "build", "heightAfter"].map((it) => written(it, WITH_LOOPS[it]));
  await shown([key, ...others].join("\n"));
  const said = await shown(source("stars-17"));
  expect(said).toMatch(/✓ your 3071 is right.\n.*✗ your \d+ is wrong.\n.*from ours is key\./);
  expect(said).not.toContain("1515882352961");
  expect(await shown(source("stars-17").replace("INPUT_17", `"${JETS}"`))).toContain(
    "✓ your 1514285714288",
  );
});

// test/slow/editors.test.ts does the same for the steps with loops.
test("right steps pass, and earn both stars", async () => {
  await shown(STEPS.map((name) => written(name, WITH_EXPRESSIONS[name])).join("\n"));
  const said = await shown(STEPS.map((name) => source(`check-${name}`)).join("\n"));
  for (const name of STEPS)
    expect(said).toMatch(new RegExp(`✓ ${name} (is right on [1-9]|gives the right skip)`));
  expect(await shown(source("stars-14"))).toMatch(
    /✓ your 105710 is right.\n.*✓ your 88821 is right/,
  );
  expect(await shown(source("stars-17"))).toMatch(
    /✓ your 3071 is right.\n.*✓ your 1515882352961 is right/,
  );
});

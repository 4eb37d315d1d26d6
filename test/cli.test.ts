import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, openSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, test, vi } from "vitest";
import { version } from "../package.json";
import { printAnswers } from "../src/cli/solving";
import { dayCommand } from "../src/cli/day-command";
import { day14, day17 } from "../src/library";
import { RockloopError } from "../src/common/error";
import { CLI, GRID, JETS, ROOT, scratch } from "./helpers";

function rockloop(args, input = "", options = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [...CLI, ...args], {
    input,
    encoding: "utf8",
    ...options,
  });
  return { status, stdout, stderr };
}

test("answers a file, from where `npm run` was typed", () => {
  const folder = scratch();
  writeFileSync(join(folder, "mine.txt"), GRID);
  const env = {
    ...process.env,
    npm_package_json: join(ROOT, "package.json"),
    INIT_CWD: folder,
  };
  expect(rockloop(["day14", "mine.txt"], "", { env })).toEqual({
    status: 0,
    stdout: "Part 1: 136\nPart 2: 64\n",
    stderr: "",
  });
});

test("prints JSON with decimal strings", () => {
  expect(JSON.parse(rockloop(["day14", "-", "--json"], GRID).stdout)).toEqual({
    part1: "136",
    part2: "64",
    cycle: { tail: 3, period: "7" },
  });
});

test("takes another step count for part 2", () => {
  expect(rockloop(["day14", "-", "--steps", "0"], GRID).stdout).toBe(
    "Part 1: 136\nAfter 0 spins: 104\n",
  );
  expect(
    JSON.parse(rockloop(["day17", "-", "--json", "--steps", "35e30"], JETS).stdout),
  ).toMatchObject({ part1: "3068", part2: expect.stringMatching(/^530{29}\d$/) });
});

test.each([
  [["day17", "-"], 'standard input, line 1, column 3: expected < or >, found "x"'],
  [["day17"], "error: missing required argument 'file'"],
])("refuses %j in one line", (args, message) => {
  expect(rockloop(args, "<<x>")).toEqual({ status: 1, stdout: "", stderr: `${message}\n` });
});

test("refuses millions of jets as the other day's input", () => {
  expect(rockloop(["day14", "-"], "<".repeat(8e6)).stderr).toMatch(/^[^\n]*day 17[^\n]*\n$/);
});

test("does not take a line of an .npmrc for an option that npm has kept", () => {
  const settings = join(scratch(), "npmrc");
  writeFileSync(settings, "timeout=60000\n");
  const env = { ...process.env, npm_config_userconfig: settings };
  const args = ["run", "-s", "rockloop", "--", "day14", "-"];
  expect(`${spawnSync("npm", args, { cwd: ROOT, input: GRID, env }).stdout}`).toContain("136");
});

test("has --help and --version", () => {
  expect(rockloop(["--help"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("day17"),
  });
  expect(rockloop(["--version"]).stdout).toBe(`${version}\n`);
});

test("ends quietly when its output is closed", async () => {
  const child = spawn(process.execPath, [...CLI, "day17", "-"]);
  child.stdout.destroy();
  child.stdin.end(JETS);
  expect(await Promise.all([text(child.stderr), once(child, "exit")])).toEqual(["", [0, null]]);
});

test.skipIf(!existsSync("/dev/full")).each([[], ["--json"], ["--show"], ["--trace"]])(
  "says so, and fails, when its output cannot be written: %s",
  (...args) => {
    const stdio = ["pipe", openSync("/dev/full", "w"), "pipe"];
    expect(rockloop(["day17", "-", ...args], JETS, { stdio })).toMatchObject({
      status: 1,
      stderr: "standard output: cannot be written (no space left on device)\n",
    });
  },
);

/** What `work` prints in this process. */
async function printedBy(work) {
  const write = vi.spyOn(process.stdout, "write").mockImplementation((_, done) => done());
  try {
    await work();
    return write.mock.calls
      .map(([text]) => text)
      .join("")
      .trimEnd();
  } finally {
    write.mockRestore();
  }
}

test("prints what is known when a budget runs out", async () => {
  const fail = (part1) => {
    throw new RockloopError("budget", "ran out", part1);
  };
  const printed = (changes, json, steps) =>
    printedBy(() => {
      const printing = printAnswers(
        { ...day14.puzzle, ...changes },
        { text: GRID, name: "" },
        json,
        steps,
      );
      return expect(printing).rejects.toThrow("ran out");
    });
  const cycle = Object.defineProperty({ period: 7n }, "tail", { get: fail, enumerable: true });
  expect(await printed({ solve: () => fail(5n) }, false)).toBe("Part 1: 5");
  expect(await printed({ solve: () => fail(5n) }, true)).toBe('{"part1":"5"}');
  expect(await printed({ after: () => fail() }, false, 9n)).toBe("Part 1: 136");
  expect(await printed({ solve: () => ({ part1: 1n, part2: 2n, cycle }) }, true)).toBe(
    '{"part1":"1","part2":"2","cycle":{"period":"7"}}',
  );
});

/** Runs a day's command in this process, on files with these texts. */
async function inProcess(day, input, args, trace = "") {
  const folder = scratch();
  writeFileSync(join(folder, "input"), input);
  writeFileSync(join(folder, "TRACE"), trace);
  const paths = args.map((arg) => (arg === "TRACE" ? join(folder, arg) : arg));
  return printedBy(() =>
    dayCommand({ day14, day17 }[day].puzzle)
      .exitOverride()
      .configureOutput({ writeErr() {} })
      .parseAsync([join(folder, "input"), ...paths], { from: "user" }),
  );
}

test("says why an answer is wrong, in words or as JSON", async () => {
  expect(await inProcess("day17", JETS, ["--why", "3,067"])).toMatch(
    /^3067 is wrong\.\n[^]*top-row-number[^]*--test/,
  );
  const overflowed = `${BigInt.asIntN(32, 1514285714288n)}`;
  expect(JSON.parse(await inProcess("day17", JETS, ["--why", overflowed, "--json"]))).toMatchObject(
    {
      answer: "-1837741200",
      rightFor: [],
      clues: [{ kind: "overflow", part: 2 }],
    },
  );
});

test("shows a state in the puzzle's symbols", async () => {
  expect(await inProcess("day14", GRID, ["--show", "--steps", "0"])).toBe(GRID);
  const tower = (...args) => inProcess("day17", JETS, ["--show", "--steps", "2", ...args]);
  const whole = "|...#...|\n|..###..|\n|...#...|\n|..####.|\n+-------+";
  expect([await tower(), await tower("--rows", "4")]).toEqual([whole, whole]);
  expect(await tower("--rows", "2")).toBe("|...#...|\n|..###..|");
  expect(await tower("--rows", "1", "--json")).toBe('{"steps":"2","rows":["...#..."]}');
});

test.each([
  [["--why", "1", "--steps", "5"], /cannot be used with/],
  [["--why", "1", "--test", "true"], /cannot be used with/],
  [["--reads", "input.txt"], /--reads needs --test/],
  [["--unprotected"], /--unprotected needs --test/],
  [["--compare", "TRACE", "--steps", "5"], /cannot be used with/],
  [["--trace", "--show"], /cannot be used with/],
  [["--trace", "--json"], /cannot be used with/],
  [["--rows", "5"], /--rows needs --show/],
  [["--show", "--rows", "10001"], /from 1 to 10000/],
  [["--steps", "-5"], /the step count must be a whole number/],
  [["--why", "many"], /the answer "many" is not a whole number/],
  [["--compare", "TRACE"], /TRACE: this trace holds no numbers/],
])("refuses the options %j", async (args, message) => {
  await expect(inProcess("day17", JETS, args)).rejects.toThrow(message);
});

test("exits with 0 for its own trace, and with 2 for one that differs", () => {
  const file = join(scratch(), "mine.txt");
  writeFileSync(file, GRID);
  const { stdout } = rockloop(["day14", file, "--trace"]);
  expect(stdout).toMatch(/^87\n69\n(\d+\n){198}$/);
  expect(rockloop(["day14", file, "--compare", "-"], stdout).status).toBe(0);
  expect(rockloop(["day14", file, "--compare", "-"], `${stdout}1\n`)).toMatchObject({
    status: 2,
    stdout: expect.stringMatching(/^The first difference is at spin 201:/),
  });
});

test("streams an endless trace until its output is closed", async () => {
  const child = spawn(process.execPath, [...CLI, "day17", "-", "--trace", "--steps", "1e30"]);
  child.stdin.end(JETS);
  const [first] = await once(child.stdout, "data");
  child.stdout.destroy();
  expect(`${first}`).toMatch(/^1\n/);
  expect(await Promise.all([text(child.stderr), once(child, "exit")])).toEqual(["", [0, null]]);
});

test.each([
  [["--steps=3"], "--steps"],
  [["--step", "3"], "--step"],
  [["--test=./solve"], "--test"],
  [["--json"], "--json"],
])("answers nothing if npm has kept %j for itself", (options, name) => {
  const args = ["run", "-s", "rockloop", "day14", "-", ...options];
  const { status, stdout, stderr } = spawnSync("npm", args, { cwd: ROOT, input: GRID });
  expect([status, `${stdout}`.includes("136")]).toEqual([1, false]);
  expect(`${stderr}`).toMatch(new RegExp(`^npm kept ${name} .*"npm run -s rockloop --"`));
});

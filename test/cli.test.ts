import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { version } from "../package.json";
import { CLI, GRID, JETS, scratch } from "./helpers";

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
  const env = { ...process.env, npm_lifecycle_event: "rockloop", INIT_CWD: folder };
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
  [["day17", "-", "--steps", "-5"], 'the step count must be a whole number, 0 or more, not "-5"'],
  [["day17"], "error: missing required argument 'file'"],
])("refuses %j in one line", (args, message) => {
  expect(rockloop(args, "<<x>")).toEqual({ status: 1, stdout: "", stderr: `${message}\n` });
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

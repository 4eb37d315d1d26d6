// `--test`, from the command line, on small shell programs.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { day14 } from "../../src/core";
import { CLI, GRID, scratch } from "../helpers";
import { solve } from "../day14/buggy";

/** A right solver that is quick: it looks its input up among answers that the plain solver gave. */
const ANSWERS = [GRID, ...day14.puzzle.probes.map(({ text }) => text)].map(
  (text) => `${text.replaceAll("\n", "")} ${solve(text).join(" ")}\n`,
);
const SOLVER = `grep -F "$(tr -d '\\n' < "\${1:-/dev/stdin}") " answers | cut -d' ' -f2-\n`;

function setUp() {
  const [folder, temporary] = [scratch(), join(scratch(), 'it\'s $HOME; "a"')];
  fs.mkdirSync(temporary);
  fs.writeFileSync(join(folder, "answers"), ANSWERS.join(""));
  fs.writeFileSync(join(folder, "solve"), SOLVER);
  const options = { env: { ...process.env, TMPDIR: temporary, COLUMNS: "500" }, encoding: "utf8" };
  const args = (command, ...more) => [...CLI, "day14", "--test", command, "--in", folder, ...more];
  return {
    folder,
    leftOver: () => fs.readdirSync(temporary),
    run: (...all) => spawnSync(process.execPath, args(...all), options),
    start: (...all) => spawn(process.execPath, args(...all), options),
  };
}

/** A zombie has ended too: it only waits for a parent to notice. */
const hasEnded = (pid) => /^Z?\s*$/.test(spawnSync("ps", ["-o", "state=", "-p", pid]).stdout);

describe.skipIf(process.platform === "win32")("a program", () => {
  test.each([
    ["sh solve"],
    ["sh solve {}"],
    ['sh solve "{}"'],
    ["sh solve '{}'"],
    ["sh solve in/day14.txt", "--reads", "in/day14.txt"],
  ])("passes as %s %s", (...args) => {
    const { run, leftOver, folder } = setUp();
    const { status, stdout } = run(...args);
    expect([status, stdout]).toEqual([
      0,
      expect.stringMatching(/^Your program passes: both parts .* 17 small/),
    ]);
    expect([leftOver(), fs.readdirSync(folder)]).toEqual([[], ["answers", "solve"]]);
  });

  test("that is wrong exits with 2, and gives the failing input as JSON", () => {
    const { status, stdout } = setUp().run(
      "sh solve | while read a b; do echo $a $((b + 1)); done",
      "--json",
    );
    const { input, part, right, theirs } = JSON.parse(stdout).failure;
    const wanted = solve(input.trim())[1];
    expect([status, part, right, theirs]).toEqual([2, 2, `${wanted}`, `${wanted + 1}`]);
  });

  test.each([
    ["a file", "input.txt", "input.txt", "input.txt"],
    ["a folder", "", "inputs", "inputs/input.txt"],
  ])("never writes through a link to %s elsewhere", (_, target, link, reads) => {
    const { run, folder } = setUp();
    const secret = scratch();
    for (const name of ["input.txt", "cache"]) fs.writeFileSync(join(secret, name), GRID);
    fs.symlinkSync(join(secret, target), join(folder, link));
    fs.symlinkSync(join(secret, "cache"), join(folder, "cache"));
    fs.symlinkSync(join(folder, "solve"), join(folder, "alias"));
    const command = `echo x > cache; sh alias ${reads}; echo '# ran' >> alias`;
    const { status, stdout } = run(command, "--reads", reads, join(secret, "input.txt"));
    expect([status, stdout]).toEqual([0, expect.stringMatching(/It is right on .*input.txt too/)]);
    const texts = [join(secret, "input.txt"), join(secret, "cache"), join(folder, "solve")];
    expect(texts.map((file) => fs.readFileSync(file, "utf8"))).toEqual([GRID, GRID, SOLVER]);
  });

  test.each([
    [["--reads", "../input.txt"], /not a file inside/],
    [["--reads", "/input.txt"], /not a file inside/],
    [["--reads", "large"], /too large to copy/],
    [["--in", "no such place"], /no such folder/],
    [["--timeout", "soon"], /--timeout must be a number of seconds/],
  ])("is not run with %j", (args, message) => {
    const { run, folder, leftOver } = setUp();
    fs.writeFileSync(join(folder, "large"), "");
    fs.truncateSync(join(folder, "large"), 501 * 2 ** 20);
    const { status, stdout, stderr } = run("sh solve", ...args);
    expect([status, stdout, stderr, leftOver()]).toEqual([
      1,
      "",
      expect.stringMatching(message),
      [],
    ]);
  });

  test.each([
    ["echo oops >&2; exit 3", /crashed, with exit status 3[^]*oops[^]*--reads/],
    ["no-such-program", /could not be started/],
    ["yes", /printed over 32 MB/],
    ["cat >/dev/null; read key || exit 1", /crashed/],
    ["sleep 60 & echo $! > pid; wait", /had not ended after 2 s/],
    ["sleep 60 & echo $! > pid; echo done", /no answer that could be found/],
  ])("that does `%s` fails with a clear line, and leaves no process", async (command, said) => {
    const { run, folder } = setUp();
    const { status, stdout } = run(command, "--timeout", command === "yes" ? "30" : "0.5");
    expect([status, stdout]).toEqual([2, expect.stringMatching(said)]);
    expect(stdout).toMatch(/^Your program fails: /);
    if (command.includes("pid"))
      await vi.waitUntil(
        () => hasEnded(fs.readFileSync(join(folder, "pid"), "utf8").trim()),
        10_000,
      );
  });

  test("is ended by Ctrl-C, and its copy is removed", async () => {
    const { start, leftOver } = setUp();
    const file = join(scratch(), "pid");
    const child = start(`sleep 60 & echo $! > '${file}'; wait`, "--reads", "input.txt");
    const pid = await vi.waitUntil(
      () => fs.existsSync(file) && fs.readFileSync(file, "utf8").trim(),
      60_000,
    );
    expect(leftOver()).toHaveLength(1);
    child.kill("SIGINT");
    expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
    expect(leftOver()).toEqual([]);
    await vi.waitUntil(() => hasEnded(pid), 10_000);
  });
});

// `--test`, from the command line, on small shell programs.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { day14 } from "../../src/core";
import { CLI, GRID, scratch } from "../helpers";
import { orbit } from "../day14/buggy";

function solve(text) {
  const { part1, tail, period, loads } = orbit(text);
  return [part1, loads[tail + ((1e9 - tail) % period)]];
}

/** A right solver that is quick: it looks its input up among answers that the plain solver gave. */
const ANSWERS = [GRID, ...day14.puzzle.probes().map(({ text }) => text)].map(
  (text) => `${text.replaceAll("\n", "")} ${solve(text).join(" ")}\n`,
);
const SOLVER = `grep -F "$(tr -d '\\n' < "\${1:-/dev/stdin}") " answers | cut -d' ' -f2-\n`;

function setUp() {
  const [folder, temporary] = [join(scratch(), "14"), join(scratch(), 'it\'s $HOME; "a"')];
  for (const made of [folder, temporary]) fs.mkdirSync(made);
  fs.writeFileSync(join(folder, "answers"), ANSWERS.join(""));
  fs.writeFileSync(join(folder, "solve"), SOLVER);
  const env = { ...process.env, npm_package_json: "", TMPDIR: temporary, COLUMNS: "500" };
  const options = { env, encoding: "utf8" };
  const args = (command, ...more) => [...CLI, "day14", "--test", command, "--in", folder, ...more];
  return {
    folder,
    leftOver: () => fs.readdirSync(temporary),
    options,
    run: (...all) => spawnSync(process.execPath, args(...all), options),
    start: (...all) => spawn(process.execPath, args(...all), options),
  };
}

const contents = (folder) =>
  fs
    .readdirSync(folder, { recursive: true })
    .map((name) => [name, fs.statSync(join(folder, name)).mtimeMs]);

/** A zombie has ended too: it only waits for a parent to notice. */
const hasEnded = (pid) => /^Z?\s*$/.test(spawnSync("ps", ["-o", "state=", "-p", pid]).stdout);

describe.skipIf(process.platform === "win32")("a program", () => {
  test.each([
    ["sh solve"],
    ["sh solve {}"],
    ['sh solve "{}"'],
    ["sh solve '{}'"],
    ["sh solve in/day14.txt", "--reads", "in/day14.txt"],
    ["sh solve ../in/day14.txt", "--reads", "../in/day14.txt"],
    ["source ./solve"],
    ['sh -c \'test {} = "{""}" && sh solve\''],
    ["cat > input.txt; sh solve input.txt | tee answers.txt; echo >> solve; echo > ../notes"],
    ["mkdir -p locked/in && chmod 500 locked; sh solve"],
  ])("passes as %s %s", (...args) => {
    const { run, leftOver, folder } = setUp();
    fs.writeFileSync(join(folder, "..", "notes"), "mine");
    const before = contents(dirname(folder));
    const { status, stdout } = run(...args);
    expect([status, stdout]).toEqual([
      0,
      expect.stringMatching(/^Your program passes\. Both parts are right on 21 inputs/),
    ]);
    expect([leftOver(), contents(dirname(folder))]).toEqual([[], before]);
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
    expect([status, stdout]).toEqual([0, expect.stringMatching(/input.txt, part 1 is right/)]);
    const texts = [join(secret, "input.txt"), join(secret, "cache"), join(folder, "solve")];
    expect(texts.map((file) => fs.readFileSync(file, "utf8"))).toEqual([GRID, GRID, SOLVER]);
  });

  test.each([
    [["--reads", "/input.txt"], /not in the copy/],
    [["--reads", "."], /is a folder/],
    [["--reads", "large"], /too large to copy/],
    [["--in", "no such place"], /no such folder/],
    [["--timeout", "soon"], /--timeout must be a number of seconds/],
  ])("is not run with %j", (args, message) => {
    const { run, folder, leftOver } = setUp();
    fs.writeFileSync(join(folder, "large"), "");
    if (args.includes("large")) fs.truncateSync(join(folder, "large"), 2 ** 31 + 1);
    const { status, stdout, stderr } = run("sh solve", ...args);
    expect([status, stdout, stderr, leftOver()]).toEqual([
      1,
      "",
      expect.stringMatching(message),
      [],
    ]);
  });

  test("finds the neighbours of a script or an interpreter that it links to", () => {
    const { run, folder } = setUp();
    const [common, tools] = [join(scratch(), "common"), scratch()];
    fs.mkdirSync(common);
    fs.renameSync(join(folder, "solve"), join(common, "library"));
    fs.writeFileSync(join(common, "run"), 'sh "$(dirname "$(realpath "$0")")/library"');
    fs.symlinkSync(join(common, "run"), join(folder, "run"));
    fs.copyFileSync("/bin/sh", join(tools, "shell"));
    fs.symlinkSync(join(tools, "shell"), join(folder, "shell"));
    expect(run(`test "x$(realpath shell)" = "x${tools}/shell" && ./shell run`).status).toBe(0);
  });

  test("builds in the copy, and imports its package from there", () => {
    const { run, folder, options } = setUp();
    const elsewhere = scratch();
    Object.assign(options.env, { CARGO_TARGET_DIR: elsewhere, LIBRARY: join(folder, "solve") });
    fs.writeFileSync(join(folder, "pyproject.toml"), "");
    const build = 'mkdir -p "$CARGO_TARGET_DIR" && cat > "$CARGO_TARGET_DIR/built"';
    const command = `${build}; echo >> "\${LIBRARY:?}"; cd "\${PYTHONPATH%%:*}" && sh solve target/built`;
    expect([run(command).status, fs.readdirSync(elsewhere)]).toEqual([0, []]);
    expect(fs.readFileSync(join(folder, "solve"), "utf8")).toBe(SOLVER);
  });

  test.each([
    [(folder) => `sh "${folder}/solve"`, /leads to your own files. Write \.\/solve in its place/],
    [(folder) => `cd '${dirname(folder)}' && sh 14/solve`, /Leave out the cd/],
  ])("is not run by a whole path to the original: %s", (command, message) => {
    const { run, folder } = setUp();
    expect(run(command(folder))).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(message),
    });
  });

  test("that is named by a whole path, with no folder, runs in a copy too", () => {
    const { folder, options } = setUp();
    fs.writeFileSync(join(folder, "main"), 'cd "$(dirname "$0")"; cat > saved; sh solve saved');
    const args = [...CLI, "day14", "--test", `sh "${folder}/main"`];
    expect(spawnSync(process.execPath, args, { ...options, cwd: scratch() }).status).toBe(0);
    expect(fs.readdirSync(folder)).toEqual(["answers", "main", "solve"]);
  });

  test("that writes to the original is stopped, and the earlier file is kept", () => {
    const { run, folder } = setUp();
    fs.writeFileSync(join(folder, "notes"), "mine");
    fs.writeFileSync(join(folder, "main"), `echo once >> '${folder}/notes'; sh solve`);
    const { status, stderr } = run("sh main");
    const [, kept] = /notes changed during the first run.* is in (.*)\. If your/.exec(stderr);
    const texts = [folder, kept].map((place) => fs.readFileSync(join(place, "notes"), "utf8"));
    expect([status, texts]).toEqual([1, ["mineonce\n", "mine"]]);
  });

  test("is tested although its folder is read-only, and has a file that cannot be read", () => {
    const { folder, options, leftOver } = setUp();
    fs.writeFileSync(join(folder, "private"), "", { mode: 0 });
    fs.chmodSync(folder, 0o555);
    // Root can read anything, unless it gives up that power.
    const asUser = process.getuid() === 0 ? ["setpriv", "--bounding-set=-all"] : [];
    const command = "mkdir -p locked/in; chmod 500 locked; sh solve";
    const [program, ...args] = [...asUser, process.execPath, ...CLI, "day14", "--test", command];
    const { status, stdout } = spawnSync(program, args, { ...options, cwd: folder });
    fs.chmodSync(folder, 0o755);
    expect([status, leftOver()], stdout).toEqual([0, []]);
  });

  test.each([
    ["echo oops >&2; exit 3", /exit status 3[^]*oops[^]*--reads/],
    ["no-such-program", /could not be started/],
    ["yes", /printed 32 MB/],
    ["cat >/dev/null; read key || exit 1", /crashes/],
  ])("that does `%s` does not pass, and gets a clear line", (command, said) => {
    const { status, stdout } = setUp().run(command);
    expect([status, stdout]).toEqual([3, expect.stringMatching(said)]);
  });

  test("that prints 20 MB is tested in under 400 MB", () => {
    const { run, options } = setUp();
    const [spy, peak] = ["spy.cjs", "peak"].map((name) => join(scratch(), name));
    const note = `require("fs").appendFileSync(${JSON.stringify(peak)}, process.resourceUsage().maxRSS + " ")`;
    fs.writeFileSync(spy, `process.on("exit", () => ${note});`);
    options.env.NODE_OPTIONS = `--require ${JSON.stringify(spy)}`;
    expect(run("seq -f 'step %.0f of many' 1000000; sh solve").status).toBe(0);
    expect(parseInt(fs.readFileSync(peak, "utf8")) / 1024).toBeLessThan(400);
  });

  /** A command that starts a long sleep, and a way to wait for that process's id. */
  function sleeper(prefix) {
    const [script, file] = ["sleep", "pid"].map((name) => join(scratch(), name));
    const read = () => fs.existsSync(file) && fs.readFileSync(file, "utf8").trim();
    fs.writeFileSync(script, `test -e '${file}' || echo $$ > '${file}'; exec sleep 600`);
    return [`${prefix} sh '${script}' & wait`, () => vi.waitUntil(read, 60_000)];
  }

  test.each(["", "timeout 600", "setsid", "env -i timeout 600"])(
    "that hangs under `%s` is stopped, and leaves no process",
    async (prefix) => {
      const [command, pidOf] = sleeper(prefix);
      expect(setUp().run(command, "--timeout", "0.25").stdout).toMatch(/we stopped it after/);
      const pid = await pidOf();
      await vi.waitUntil(() => hasEnded(pid), 10_000);
    },
  );

  test.each(["SIGINT", "SIGQUIT", "SIGKILL"])(
    "ends when we get %s, and its copy is removed",
    async (signal) => {
      const { start, leftOver } = setUp();
      const [command, pidOf] = sleeper("timeout 600");
      const child = start(command);
      const pid = await pidOf();
      expect(leftOver()).toHaveLength(1);
      child.kill(signal);
      expect(await once(child, "exit")).toEqual([null, signal]);
      await vi.waitUntil(() => hasEnded(pid) && leftOver().length === 0, 30_000);
    },
  );
});

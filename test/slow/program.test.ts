// `--test`, from the command line, on small shell programs.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { createServer } from "node:net";
import { dirname, join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { day14 } from "../../src/library";
import { CLI, GRID, scratch } from "../helpers";
import { orbit } from "../diagnosis/day14/buggy";

function solve(text) {
  const { part1, tail, period, loads } = orbit(text);
  return [part1, loads[tail + ((1e9 - tail) % period)]];
}

/** A right solver that is quick: it looks its input up among answers that the plain solver gave. */
const ANSWERS = day14.puzzle
  .probes()
  .map(({ text }) => `${text.replaceAll("\n", "")} ${solve(text).join(" ")}\n`);
const SOLVER = `grep -F "$(tr -d '\\n' < "\${1:-/dev/stdin}") " answers | cut -d' ' -f2-\n`;

const HAS_VIEW =
  spawnSync("unshare", [
    "--map-root-user",
    "--mount",
    "--net",
    "--pid",
    "--fork",
    "--mount-proc",
    "true",
  ]).status === 0;

/** Without `hasView`, the system is made to seem one that has no private view. */
function setUp(hasView = HAS_VIEW, ...always) {
  const [home, temporary, tools] = [scratch(), join(scratch(), 'it\'s $HOME; "a"'), scratch()];
  const folder = join(home, "aoc", "14");
  for (const made of [folder, temporary]) fs.mkdirSync(made, { recursive: true });
  fs.writeFileSync(join(folder, "answers"), ANSWERS.join(""));
  fs.writeFileSync(join(folder, "solve"), SOLVER);
  if (!hasView) fs.writeFileSync(join(tools, "unshare"), "#!/bin/sh\nexit 1", { mode: 0o755 });
  const PATH = `${tools}:${process.env.PATH}`;
  const env = {
    ...process.env,
    npm_package_json: "",
    HOME: home,
    TMPDIR: temporary,
    PATH,
    COLUMNS: "500",
  };
  const options = { env, encoding: "utf8" };
  const args = (command, ...more) => [
    ...CLI,
    "day14",
    "--test",
    command,
    "--in",
    folder,
    ...always,
    ...more,
  ];
  return {
    home,
    folder,
    leftOver: () => fs.readdirSync(temporary),
    options,
    args,
    run: (...all) => spawnSync(process.execPath, args(...all), options),
    start: (...all) => spawn(process.execPath, args(...all), options),
  };
}

const contents = (folder) =>
  fs
    .readdirSync(folder, { recursive: true })
    .map((name) => [name, fs.lstatSync(join(folder, name)).mtimeMs]);

const PASSES = expect.stringMatching(/^Your program passes\. Both parts are right on 22 inputs/);

/** A command that sleeps for a time of its own, and a way to see whether it is running. */
let sleepers = 0;
function sleeper() {
  const command = `sleep 600.${process.pid}${sleepers++}`;
  const listed = () => `${spawnSync("ps", ["-axo", "args="]).stdout}`.split("\n");
  return [command, () => listed().includes(command)];
}

const PLACES = [["a copy", false], ...(HAS_VIEW ? [["a private view", true]] : [])];

describe.skipIf(process.platform === "win32").each(PLACES)("a program in %s", (_, hasView) => {
  const ready = () => setUp(hasView, "--unprotected");

  test.each([
    ["sh solve"],
    ["sh solve {}"],
    ['sh solve "{}"'],
    ["sh solve in/day14.txt", "--reads", "in/day14.txt"],
    ["sh solve ../in/day14.txt", "--reads", "../in/day14.txt"],
    ["source ./solve"],
    ['sh -c \'test {} = "{""}" && sh solve\''],
    ["cat > input.txt; sh solve input.txt | tee answers.txt; echo >> solve; echo > ../notes"],
    ["mkdir -p locked/in && chmod 500 locked; sh solve; touch $(mktemp)"],
  ])("passes as %s %s", (...args) => {
    const { run, leftOver, home } = ready();
    fs.writeFileSync(join(home, "aoc", "notes"), "mine");
    const before = contents(home);
    const { status, stdout } = run(...args);
    expect([status, stdout]).toEqual([0, PASSES]);
    expect([leftOver(), contents(home)]).toEqual([[], before]);
  });

  test("passes although it keeps its first answer in a file", () => {
    const command =
      "sh solve > new; cp -n new kept; echo p1 $(cut -d' ' -f1 new) p2 $(cut -d' ' -f2 kept)";
    expect(ready().run(command).stdout).toEqual(PASSES);
  });

  test("finds the rest of its repository", () => {
    const { run, folder, home } = ready();
    fs.mkdirSync(join(home, "aoc", ".git"));
    fs.renameSync(join(folder, "solve"), join(home, "aoc", ".tool"));
    expect(run("sh ../.tool").stdout).toEqual(PASSES);
  });

  test("that is wrong exits with 2, and gives the failing input as JSON", () => {
    const { status, stdout } = ready().run(
      "sh solve | while read a b; do echo $a $((b + 1)); done",
      "--json",
    );
    const { input, part, right, theirs } = JSON.parse(stdout).failure;
    const wanted = solve(input.trim())[1];
    expect([status, part, right, theirs]).toEqual([2, 2, `${wanted}`, `${wanted + 1}`]);
  });

  test.each([
    ["a file", "input.txt", "input.txt", "input.txt", 0],
    ["a folder", "", "inputs", "inputs/input.txt", hasView ? 0 : 1],
  ])("never has its input saved through a link to %s", (_, target, link, reads, status) => {
    const [{ run, folder }, secret] = [ready(), scratch()];
    fs.writeFileSync(join(secret, "input.txt"), GRID);
    fs.symlinkSync(join(secret, target), join(folder, link));
    expect(run(`sh solve ${reads}`, "--reads", reads).status).toBe(status);
    expect(fs.readFileSync(join(secret, "input.txt"), "utf8")).toBe(GRID);
  });

  test.each([
    ["echo oops >&2; exit 3", /exit status 3[^]*oops[^]*--reads/],
    ["no-such-program", /could not be started/],
    ["yes", /after 32 MB/],
  ])("that does `%s` does not pass, and gets a clear line", (command, said) => {
    const { status, stdout } = ready().run(command);
    expect([status, stdout]).toEqual([3, expect.stringMatching(said)]);
  });

  test.each(hasView ? ["", "setsid", "env -i timeout 600"] : [""])(
    "that hangs under `%s` is stopped, and leaves no process",
    async (prefix) => {
      const [command, isRunning] = sleeper();
      expect(ready().run(`${prefix} ${command} & sleep 600`, "--timeout", "0.25").stdout).toMatch(
        /We stopped/,
      );
      await vi.waitUntil(() => !isRunning(), 10_000);
    },
  );

  test.each(hasView ? ["SIGINT", "SIGKILL"] : ["SIGINT"])("ends when we get %s", async (signal) => {
    const [{ start, leftOver }, [command, isRunning]] = [ready(), sleeper()];
    const child = start(command);
    await vi.waitUntil(isRunning, 60_000);
    child.kill(signal);
    expect(await once(child, "exit")).toEqual([null, signal]);
    await vi.waitUntil(() => !isRunning() && leftOver().length === 0, 30_000);
  });
});

describe.skipIf(process.platform === "win32")("a program", () => {
  test.each([
    [[], /cannot give your program a private view.*add --unprotected/],
    [["--unprotected", "--reads", "large"], /too large to copy/],
    [["--reads", "."], /is a folder/],
    [["--in", "no such place"], /no such folder/],
    [["--timeout", "soon"], /--timeout must be a number of seconds/],
  ])("is not run without a private view, with %j", (args, message) => {
    const { run, folder, home, leftOver } = setUp(false);
    fs.writeFileSync(join(folder, "big"), "");
    if (args.includes("large")) fs.truncateSync(join(folder, "big"), 2 ** 31 + 1);
    const { status, stdout, stderr } = run("touch ~/ran", ...args);
    expect([status, stdout, stderr]).toEqual([1, "", expect.stringMatching(message)]);
    expect([leftOver(), fs.readdirSync(home)]).toEqual([[], ["aoc"]]);
  });

  test.runIf(process.platform === "linux").each([
    ["y", 0],
    ["", 1],
  ])("is run without a private view only after a yes at the terminal: %j", (reply, status) => {
    const { args, options } = setUp(false);
    const quoted = [process.execPath, ...args("sh solve")].map((it) => `'${it}'`).join(" ");
    const asked = spawnSync("script", ["-qec", quoted, "/dev/null"], {
      ...options,
      input: `${reply}\n`,
    });
    expect([asked.status, asked.stdout]).toEqual([status, expect.stringContaining("[y/N]")]);
  });

  test("that prints nothing gets no more than the limit, but one that reports on its build does", () => {
    const { run } = setUp(HAS_VIEW, "--unprotected", "--timeout", "2");
    const building = (say) =>
      `test -e built || for i in 1 2 3 4 5 6; do ${say}; sleep 0.5; done; touch built; sh solve`;
    expect(run(building("true")).stdout).toMatch(/stopped on both inputs/);
    expect(run(building("echo building")).stdout).toEqual(PASSES);
  });

  test("that prints 20 MB is tested in under 400 MB", () => {
    const { run, options } = setUp(HAS_VIEW, "--unprotected");
    const [spy, peak] = ["spy.cjs", "peak"].map((name) => join(scratch(), name));
    const note = `require("fs").appendFileSync(${JSON.stringify(peak)}, process.resourceUsage().maxRSS + " ")`;
    fs.writeFileSync(spy, `process.on("exit", () => ${note});`);
    options.env.NODE_OPTIONS = `--require ${JSON.stringify(spy)}`;
    expect(run("seq -f 'step %.0f of many' 1000000; sh solve").status).toBe(0);
    expect(parseInt(fs.readFileSync(peak, "utf8")) / 1024).toBeLessThan(400);
  });
});

describe.runIf(HAS_VIEW)("a private view", () => {
  test("lets whole paths work, and keeps every write from the real files", () => {
    const [{ run, home, folder, options }, elsewhere] = [setUp(), scratch()];
    // The home folder and the temporary one are links.
    for (const name of ["HOME", "TMPDIR"]) {
      fs.symlinkSync(options.env[name], join(elsewhere, name));
      options.env[name] = join(elsewhere, name);
    }
    fs.writeFileSync(join(home, ".dot"), "mine");
    const before = [home, elsewhere].map(contents);
    const writes = `mkdir -p ~/.cache && echo >> ~/.dot && touch '${elsewhere}/new' "$TMPDIR/new"`;
    const { stdout } = run(`${writes} && sh '${folder}/solve' ~/in.txt`, "--reads", "~/in.txt");
    expect([stdout, [home, elsewhere].map(contents)]).toEqual([PASSES, before]);
  });

  test("covers a home folder that has mounts inside", () => {
    const [{ args, home, folder, options }, disk] = [setUp(), scratch()];
    fs.mkdirSync(join(home, "my disk"));
    for (const file of [join(home, "small"), join(disk, "notes")]) fs.writeFileSync(file, "mine");
    fs.writeFileSync(join(home, "large"), "".padEnd(2e6));
    const before = [home, disk].map(contents);
    const command = `echo > ~/large; grep -q mine ~/my*/notes && echo >> ~/my*/notes && echo >> ~/small && sh solve`;
    const mounting = [
      "--map-root-user",
      "--mount",
      "sh",
      "-c",
      'mount --bind "$0" "$HOME/my disk" && exec "$@"',
      disk,
    ];
    const { stdout } = spawnSync("unshare", [...mounting, process.execPath, ...args(command)], {
      ...options,
      cwd: dirname(folder),
    });
    expect([stdout, [home, disk].map(contents)]).toEqual([PASSES, before]);
  });

  test("lets a program reach no server of ours, by a port or by a socket", async () => {
    const { start, home } = setUp();
    let visits = 0;
    const listening = (at) => createServer((socket) => (visits++, socket.destroy())).listen(...at);
    const servers = [[0, "127.0.0.1"], [join(home, "socket")]].map(listening);
    await Promise.all(servers.map((it) => once(it, "listening")));
    const places = JSON.stringify([
      { port: servers[0].address().port, host: "127.0.0.1" },
      { path: join(home, "socket") },
    ]);
    fs.writeFileSync(
      join(home, "submit.js"),
      `for (const at of ${places}) require("net").connect(at).on("error", () => {});`,
    );
    const exit = await once(start(`"${process.execPath}" ~/submit.js && sh solve`), "exit");
    for (const server of servers) server.close();
    expect([exit, visits]).toEqual([[0, null], 0]);
  });
});

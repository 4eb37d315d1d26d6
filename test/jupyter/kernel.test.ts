// One kernel serves all of these, so each test uses names of its own.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { kernelCommand } from "../../src/jupyter/kernelspec";
import { Kernel } from "../../src/tools/client";
import { joined, runNotebook } from "../../src/tools/run-notebook";
import { newFolder, outputsOf, removeFolder, ROOT, scratch, shownBy } from "../helpers";

/** The notebook's folder, and the packages that are installed there. */
const beside = newFolder();
const PACKAGES = {
  "untyped/index.js": "exports.double = (x) => 2 * x;",
  "@some/typed/package.json": JSON.stringify({
    exports: { types: "./lib/main.d.mts", default: "./lib/main.mjs" },
  }),
  "@some/typed/lib/main.mjs": "export const box = (size) => ({ size });",
  "@some/typed/lib/main.d.mts":
    "export interface Box { size: number } export function box(size: number): Box;",
};

let kernel;
beforeAll(async () => {
  for (const [path, text] of Object.entries(PACKAGES)) {
    const file = join(beside, "node_modules", path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
  const slowly = ["--require", join(__dirname, "slow-bind.cjs")];
  kernel = await Kernel.start((file) => kernelCommand(file, ROOT).toSpliced(1, 0, ...slowly), {
    cwd: beside,
  });
});
afterAll(() => {
  kernel.stop();
  removeFolder(beside);
});

const run = async (code) => shownBy(await kernel.execute(code));
const statuses = (executions) => executions.map(({ reply }) => reply.status);

test("a cell imports from src/", async () => {
  expect(await run('import { day17 } from "./src/index"; day17.heightAfter("<", 5)')).toBe("11n");
});

test("findCycle takes a plain number for its start, and String for its key", async () => {
  const code = `import { findCycle, locate } from "./src/index";
    const orbit = findCycle(3, (x) => (x * x + 1) % 255, String);
    [orbit.tail, orbit.period, orbit.states[Number(locate(orbit, 10n ** 30n).sameAs)]].join()`;
  expect(await run(code)).toBe("2,6,5");
});

describe("what a cell prints", () => {
  test("is joined into few messages, and none of it is lost", async () => {
    const execution = await kernel.execute("for (let i = 0; i < 3000; i++) console.log(i);");
    expect(shownBy(execution).trim().split("\n")).toEqual([...Array(3000).keys()].map(String));
    expect(execution.messages.length).toBeLessThan(300);
  });

  test("keeps its place among the cell's other outputs", async () => {
    const code = `import { display } from "tslab";
      for (let i = 0; i < 500; i++) process.stdout.write("a");
      display.text("b"); process.stderr.write("c"); throw "d";`;
    expect(await run(code)).toBe(`${"a".repeat(500)}bcUncaught 'd'`);
  });

  test("has whole characters, however the writes divide them", async () => {
    const code =
      'for (const byte of Buffer.from("é🪨")) void process.stdout.write(Buffer.of(byte));';
    expect(await run(code)).toBe("é🪨");
  });

  test.each([
    [
      "lines",
      "for (let i = 0; i <= 1e5; i++) console.log(i);",
      /^0\n1\n[^]*\n\d{5}\nThis cell[^]*\n99999\n100000$/,
    ],
    ["one line", 'console.log(`a${"🪨".repeat(1e6)}z`);', /^a🪨[^]*🪨z$/],
    ["a value", '`a${"🪨".repeat(1e6)}z`', /^a🪨[^]*🪨z$/],
  ])("is cut to its start and its end if it is too long: %s", async (_, source, ends) => {
    const outputs = outputsOf(
      await runNotebook({ cells: [{ cell_type: "code", source }] }, kernel),
    );
    const text = outputs.map(({ text, data }) => joined(text ?? data["text/plain"])).join("");
    expect(Buffer.byteLength(text)).toBeLessThan(220_000);
    expect(text).toContain("This cell has printed more than 200 kB");
    expect(text).toMatch(ends);
    expect(text.isWellFormed() && !text.includes("\uFFFD")).toBe(true);
  });

  test.each([
    ["new displays", "tslab.display"],
    ["updates to one display", "tslab.newDisplay()"],
  ])("makes few messages of a flood of %s, and ends on the last", async (_, display) => {
    const { messages } = await kernel.execute(`import * as tslab from "tslab";
      { const it = ${display}; for (let i = 0; i <= 5000; i++) it.text(String(i)); }`);
    expect(messages.length).toBeLessThan(1000);
    expect(shownBy({ messages: messages.slice(-1) })).toMatch(/5000\n?$/);
  });
});

test("no message is lost when many cells print at once", async () => {
  const cell = "for (let i = 0; i < 100; i++) console.log(i);";
  const lines = [...Array(100).keys()].join("\n");
  const executions = await kernel.executeAll(Array(8).fill(cell));
  expect(executions.map(shownBy)).toEqual(Array(8).fill(`${lines}\n`));
});

test("unions are narrowed, as under strict", async () => {
  const code =
    "const why = (r: { ok: true } | { ok: false; error: string }) => (!r.ok ? r.error : ''); why({ ok: false, error: 'no' })";
  expect(await run(code)).toBe("no");
});

test("tslab's own display and module cells work", async () => {
  await run("/** @module helper */\nexport const seven = 7;");
  const { messages } = await kernel.execute(
    'import { seven } from "./helper"; import { display } from "tslab"; display.text(`${seven}`);',
  );
  expect(messages.map(({ content }) => content.data)).toEqual([{ "text/plain": "7" }]);
});

describe("code that is pasted from a solver", () => {
  test("may export what it declares", async () => {
    const code = `const one = 1
      export function two() { return 2 }
      export const three = 3, four = 4
      export type Count = number
      export default class Five { static value = 5 }
      export { one, two as both }`;
    expect(await run(code)).toBe("");
    expect(await run("[one, two(), three, four, Five.value] as Count[]")).toBe("[ 1, 2, 3, 4, 5 ]");
  });

  test.each([
    [
      'export const wrong: number = "1";',
      "1:14 - Type 'string' is not assignable to type 'number'.",
    ],
    [
      'export default function () {}\nconst wrong: number = "1";',
      "2:7 - Type 'string' is not assignable to type 'number'.",
    ],
    ["function unclosed() {\n  return 1;", "2:12 - '}' expected."],
  ])("has its mistake shown where it is, and nowhere else: %j", async (code, message) => {
    expect(await run(code)).toBe(message);
  });
});

describe("a package", () => {
  test("beside the notebook is loaded, and its types reach later cells", async () => {
    await run('import { box } from "@some/typed";');
    expect(await run("const boxed = box(3); boxed")).toBe("{ size: 3 }");
    expect(await run("boxed.size.length")).toMatch(/'length' does not exist on type 'number'/);
  });

  test("beside the notebook needs no types, and can be required", async () => {
    expect(
      await run('import { double } from "untyped"; require("untyped").double(double(1))'),
    ).toBe("4");
  });

  test.each(['import { a } from "@not/there/a"; a', 'require("@not/there/a")'])(
    "that is missing is met with the command that installs it: %s",
    async (code) =>
      expect(await run(code)).toContain(`npm install --prefix "${beside}" @not/there\``),
  );
});

test("a message of an unknown type prints nothing", async () => {
  await kernel.execute("1");
  await kernel.send("comm_open", { comm_id: "1", target_name: "jupyter.widget.control", data: {} });
  const heard = [];
  await kernel.executeAll(["const quiet = 1;"], true, ({ type }) => heard.push(type));
  expect(heard).not.toContain("stream");
});

describe("Jupyter's protocol", () => {
  test.each([
    ["kernel_info", { status: "ok", language_info: { name: "typescript", version: "5.0.4" } }],
    ["comm_info", { status: "ok", comms: {} }],
    ["history", { status: "ok", history: [] }],
  ])("a %s request gets its own reply", async (name, content) => {
    const reply = await kernel.ask(`${name}_request`, {});
    expect(reply).toMatchObject({ type: `${name}_reply`, content });
  });

  test("a silent request shows nothing, and neither it nor one without history is counted", async () => {
    const { execution_count } = (await kernel.execute("1")).reply;
    for (const options of [{ silent: true }, { store_history: false }]) {
      const code = `console.log("${Object.keys(options)}")`;
      const { content } = await kernel.ask("execute_request", { code, ...options });
      expect(content).toMatchObject({ status: "ok", execution_count });
    }
    const heard = [];
    await kernel.executeAll([""], true, ({ content }) => heard.push(content.text ?? content.code));
    expect(heard.join()).toContain("store_history\n");
    expect(heard.join()).not.toContain("silent");
  });

  test("a cell's value is its result, and is stored as one", async () => {
    const { reply, messages } = await kernel.execute("6 * 7");
    const { execution_count } = reply;
    expect(messages).toMatchObject([
      { type: "execute_result", content: { data: { "text/plain": "42" }, execution_count } },
    ]);
    const notebook = { cells: [{ cell_type: "code", source: "6 * 7" }] };
    expect(outputsOf(await runNotebook(notebook, kernel))).toEqual([
      {
        output_type: "execute_result",
        data: { "text/plain": ["42"] },
        metadata: {},
        execution_count: 1,
      },
    ]);
  });

  test("user expressions are worked out after the cell, each by itself", async () => {
    const { content } = await kernel.ask("execute_request", {
      code: "const asked = 20;",
      user_expressions: { bad: "JSON.parse('{')", good: "asked + 1", none: "undefined" },
    });
    expect(content.user_expressions).toMatchObject({
      bad: { status: "error", ename: "SyntaxError" },
      good: { status: "ok", data: { "text/plain": "21" } },
      none: { status: "ok", data: { "text/plain": "undefined" } },
    });
  });

  test("the cursor's position is counted in code points", async () => {
    const request = { code: '"🪨🪨🪨🪨🪨🪨"; Math.ab', cursor_pos: 17 };
    const { content } = await kernel.ask("complete_request", request);
    expect(content).toMatchObject({ matches: ["abs"], cursor_start: 15, cursor_end: 17 });
    const asked = await kernel.ask("inspect_request", { ...request, code: `${request.code}s` });
    expect(asked.content.data["text/plain"]).toContain("Math.abs(");
  });

  test("a write calls back", async () => {
    expect(await run('await new Promise((done) => process.stdout.write("a", done));')).toBe("a");
  });

  test.each([
    ["parseInt(|)", "parseInt"],
    ["parseInt(|", "parseInt"],
    ['parseInt("7", |)', "parseInt"],
    ["Math.max(1, Math.abs(2|))", "abs"],
    ["Math.max(Math.abs(2), |)", "max"],
    ["parseInt(); |", undefined],
  ])("Shift-Tab in %s describes %s", async (text, name) => {
    const request = { code: text.replace("|", ""), cursor_pos: text.indexOf("|") };
    const { data } = (await kernel.ask("inspect_request", request)).content;
    expect(data["text/plain"]?.match(/(\w+)\(/)[1]).toBe(name);
  });

  test("an updated display is stored once, as it ended", async () => {
    const cells = [
      'import { newDisplay } from "tslab"; const shown = newDisplay(); shown.text("1"); shown.text("2");',
      'shown.text("3");',
    ].map((source) => ({ cell_type: "code", source }));
    expect(outputsOf(await runNotebook({ cells }, kernel))).toEqual([
      { output_type: "display_data", data: { "text/plain": ["3"] }, metadata: {} },
    ]);
  });
});

test.each([
  ["read", "const w = 2;", "({ w })", "{ w: 2 }"],
  ["named like a global", "const performance = 1;", "({ performance })", "{ performance: 1 }"],
  [
    "assigned",
    "let tail = 0, period = 0;",
    "({ tail, period } = { tail: 3, period: 7 }); [tail, period]",
    "[ 3, 7 ]",
  ],
  ["given a default", "let a = 0, b = 5;", "({ a = b } = {} as { a?: number }); a", "5"],
  ["assigned by a loop", "let c = 0;", "for ({ c } of [{ c: 4 }]); c", "4"],
  ["shadowed", "const d = 1;", "((d: number) => ({ d }))(2)", "{ d: 2 }"],
  ["imported", 'import { sep } from "node:path/posix";', "({ sep })", "{ sep: '/' }"],
  ["taken apart", "const point = { x: 1 };", "const { x: left } = point; left", "1"],
  ["assigned from", "const size = { y: 1 }; let up = 0;", "({ y: up } = size); up", "1"],
])("an earlier cell's variable can be %s in braces", async (_, earlier, later, value) => {
  await run(earlier);
  expect(await run(later)).toBe(`${value}`);
});

test("a declaration that hides one of our imports says so once", async () => {
  await run('import { rollEast, tilt } from "./src/day14/tilt"; import { join } from "node:path";');
  const own = "const join = 1, rollEast = (grid: readonly string[]) => grid;";
  expect(await run(own)).toMatch(
    /^Your own `rollEast` .* still use the original.*"Change it yourself"/,
  );
  expect(await run(own)).toBe("");
});

test("progress is one output, updated in place, that leaves only the other outputs", async () => {
  const heard = [];
  const [{ messages }] = await kernel.executeAll(
    [
      'import { progress } from "./src/common/node/progress"; console.log("before"); for (const line of ["1 s", "2 s", ""]) progress.publish(line); console.log("after");',
    ],
    true,
    (message) => message.content.data && heard.push(message),
  );
  expect(heard.map(({ type, content }) => [type, content.data])).toEqual([
    ["display_data", { "text/plain": "1 s" }],
    ["update_display_data", { "text/plain": "2 s" }],
  ]);
  expect(heard[1].content.transient).toEqual(heard[0].content.transient);
  expect(messages.map(({ content }) => content.text)).toEqual(["before\n", "after\n"]);
});

describe("a failure", () => {
  const bad = 'mine.txt, line 1, column 2: expected O, # or ., found "0"';
  const mistyped = "1:7 - Type 'string' is not assignable to type 'number'.";

  test.each([
    [
      'import { day14 } from "./src/index"; day14.solve("O0", "mine.txt")',
      "RockloopError",
      bad,
      bad,
    ],
    ['const typed: number = "1";', "CompileError", mistyped, mistyped],
    ["throw undefined", "Error", "Uncaught undefined", "Uncaught undefined"],
  ])("of %s is an error output and reply of one line", async (code, ename, evalue, line) => {
    const { reply, messages } = await kernel.execute(code);
    const content = { ename, evalue, traceback: [line] };
    expect(messages).toMatchObject([{ type: "error", content }]);
    expect(reply).toMatchObject({ status: "error", ...content });
  });

  /** The traceback, with the cell that ran last as "this", and the one before as "that". */
  async function tracebackOf(code) {
    const { traceback, execution_count: last } = (await kernel.execute(code)).reply;
    return traceback.map((it) => it.replace(`[${last}]`, "this").replace(`[${last - 1}]`, "that"));
  }

  test.each([
    'throw new RangeError("far");',
    'await 0; await (async () => { throw new RangeError("far"); })();',
    'experiment: { throw new RangeError("far"); }',
  ])("of %s has its line as it was typed", async (line) => {
    const before =
      'import "node:os";\r\ninterface Gone {\n  a: 1;\n}\n\n// 🪨\nlet a1, a2; a1 = 1;\n';
    expect(await tracebackOf(`${before}  ${line}\n1`)).toEqual([
      "RangeError: far",
      `  at line 8 of cell this, \`${line}\``,
    ]);
  });

  test("in an experiment has no line for the code that we put round it", async () => {
    expect(await tracebackOf("experiment: {\n  JSON.parse('{');\n}")).toEqual([
      expect.stringMatching(/^SyntaxError/),
      "  at line 2 of cell this, `JSON.parse('{');`",
    ]);
  });

  test("in an earlier cell's function has both lines, and none of our frames", async () => {
    await run("type Cell = { x: number };\n\nconst peek = (n: number) =>\n  ([] as Cell[])[n].x;");
    const call = "fastForward({ start: 0, step: peek }, 5)";
    expect(await tracebackOf(`import { fastForward } from "./src/index";\n${call}`)).toEqual([
      expect.stringMatching(/^TypeError: Cannot read/),
      "  at line 4 of cell that, `([] as Cell[])[n].x;`",
      `  at line 2 of cell this, \`${call}\``,
    ]);
  });

  test("in a step that notebook 06 checks has its line", async () => {
    await run('function rollRow(row: string): string {\n\n  return JSON.parse(row + "{");\n}');
    expect(
      await run('import { checkStep } from "./src/notebook/practice"; checkStep({ rollRow });'),
    ).toMatch(/line 3 of cell \[\d+\], `return JSON.parse\(row \+ "\{"\);`/);
  });

  test("of a check lets the cell go on, and fails a run of the whole notebook", async () => {
    const source = 'import { check } from "./src/notebook/index"; check(1, 2); "on"';
    expect(await run(source)).toMatch(/^✗ [^]*on$/);
    await expect(runNotebook({ cells: [{ cell_type: "code", source }] }, kernel)).rejects.toThrow(
      "✗",
    );
  });

  test("skips the cells that were waiting, and no later one, and the last says why", async () => {
    const executions = await kernel.executeAll(["throw 1", "2", "3"]);
    expect(statuses(executions)).toEqual(["error", "aborted", "aborted"]);
    expect(executions.slice(1).map(shownBy)).toEqual([
      "",
      "This cell was not run, because a cell before it ended with this message:\nUncaught 1",
    ]);
    expect(await run("4")).toBe("4");
  });

  test("skips nothing if asked not to", async () => {
    expect(statuses(await kernel.executeAll(["throw 1", "2"], false))).toEqual(["error", "ok"]);
  });

  test("leaves variables that say why they have no value", async () => {
    await run('const kept = undefined; const missing: number = JSON.parse("{");');
    expect(await run("[kept]")).toBe("[ undefined ]");
    expect(await run("missing")).toBe(
      "`missing` has no value, because its cell failed. Run that cell again, or run all cells.",
    );
  });

  test("to compile leaves no earlier value standing in for the new one", async () => {
    await run("function mine() { return 1; }");
    await run("function mine(): number { return 'two'; }");
    expect(await run("mine()")).toMatch(/^`mine` has no value, because its cell failed/);
  });

  test("that comes after its cell has ended is printed, and the kernel lives on", async () => {
    await run('setTimeout(() => { throw new Error("stray"); }); void Promise.reject(1);');
    expect(await run("await new Promise((done) => setTimeout(done, 5)); 'alive'")).toMatch(/alive/);
  });
});

describe.skipIf(process.platform === "win32")("Stop", () => {
  const STOP = 'process.kill(process.pid, "SIGINT");';

  async function expectStopped(code, listener) {
    const executions = await kernel.executeAll([code, "2", "3"], true, listener);
    expect(statuses(executions)).toEqual(["error", "aborted", "aborted"]);
    expect(executions.map(({ messages }) => messages.length)).toEqual([1, 0, 1]);
    expect(shownBy(executions[0])).toBe("Stopped.");
  }

  function moduleOf(name, code) {
    const file = join(scratch(), name);
    writeFileSync(file, code);
    writeFileSync(file.replace(/\.(.)js$/, ".d.$1ts"), "");
    return JSON.stringify(file);
  }

  test("ends a loop, and takes its progress line down", async () => {
    await expectStopped(
      'import { progress } from "./src/common/node/progress"; progress.publish("1 s"); const never = (() => { for (;;); })();',
      ({ type }) => type === "display_data" && kernel.interrupt(),
    );
    expect(await run("never")).toMatch(/^`never` has no value, because its cell was stopped/);
  });

  test("ends a loop that prints, with little left to send", async () => {
    const code = `for (let i = 0; ; i++) { console.log(i); if (i === 1e5) { ${STOP} for (;;); } }`;
    const { messages } = await kernel.execute(code);
    expect(messages.length).toBeLessThan(1000);
    expect(shownBy({ messages })).toMatch(/^0\n1\n[^]*\n100000\n?Stopped.$/);
    expect(shownBy({ messages }).split("\n").length).toBeLessThan(130);
  });

  test("is not needed to see the first lines that a busy cell has printed", async () => {
    const code = 'console.log("one"); console.log("two"); for (;;);';
    const stop = ({ content }) => content.text === "two\n" && kernel.interrupt();
    expect(shownBy((await kernel.executeAll([code], true, stop))[0])).toBe("one\ntwo\nStopped.");
  });

  test("ends a loop that waits as it goes", async () => {
    await expectStopped(`const laps = [0];
      for (;;) { if (++laps[0] === 2) ${STOP} await new Promise((done) => setTimeout(done, 5)); }`);
    const laps = await run("laps");
    expect(await run("await new Promise((done) => setTimeout(done, 50)); laps")).toBe(laps);
  });

  test("ends a wait", () => expectStopped(`await 0; ${STOP} await new Promise(() => {});`));

  test("ends the run if it comes as a cell ends", () => expectStopped(`await 0; void ${STOP}`));

  test("during an import lets the module load, and does not start the cell", async () => {
    const slow = moduleOf(
      "slow.mjs",
      `${STOP} for (const end = Date.now() + 200; Date.now() < end; ); globalThis.loaded = true;`,
    );
    await expectStopped(`import ${slow}; console.log("started");`);
    expect(await run(`import ${slow}; Reflect.get(globalThis, "loaded")`)).toBe("true");
  });

  test("during a cell's own require leaves no half of a module", async () => {
    const halting = moduleOf(
      "halting.cjs",
      `if (!globalThis.tried) { globalThis.tried = true; ${STOP} for (;;); } exports.whole = true;`,
    );
    await expectStopped(`require(${halting});`);
    expect(await run(`require(${halting})`)).toBe("{ whole: true }");
  });
});

// These come late, as they hide names that the tests above use.
test.each(["exports", "require", "Object", "Promise", "__importStar"])(
  "a cell may declare %s, which the compiled code uses too",
  async (name) => {
    await run("const earlier = 1;");
    const code = `import * as os from "node:os";
      let { ${name} } = { ${name}: 2 };
      ${name}++;
      const inner = (${name}: number) => ({ ${name}, earlier });
      [inner(${name} + 1).${name}, inner(0).earlier, typeof os.EOL, typeof (await import("node:os"))].join()`;
    expect(await run(code)).toBe("4,1,string,object");
    expect(await run(`({ ${name} })`)).toBe(`{ ${name}: 3 }`);
    expect(await run(`function ${name}() { return earlier; } ${name}()`)).toBe("1");
    expect(await run(`import { sep as ${name} } from "node:path/posix"; ${name}`)).toBe("/");
  },
);

// This one comes last, as it ends the kernel.
test("a request to shut down is answered with a status, and says whether it is a restart", async () => {
  const { content } = await kernel.ask("shutdown_request", { restart: true });
  expect(content).toEqual({ status: "ok", restart: true });
});

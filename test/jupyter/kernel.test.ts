import { afterAll, beforeAll, expect, test } from "vitest";
import { startKernel } from "../helpers";

let kernel;
beforeAll(async () => (kernel = await startKernel()));
afterAll(() => kernel.stop());

async function run(code) {
  const { ok, messages } = await kernel.execute(code);
  return { ok, text: messages.map(({ content }) => content.text ?? "").join("") };
}

test("a cell imports from src/", async () => {
  expect(await run('import { day17 } from "./src/index"; day17.heightAfter("<", 5)')).toEqual({
    ok: true,
    text: "11n\n",
  });
});

test("no output is lost in a flood of messages", async () => {
  const { text } = await run("for (let i = 0; i < 3000; i++) console.log(i);");
  expect(text.trim().split("\n")).toEqual([...Array(3000).keys()].map(String));
});

test("unions are narrowed, as under strict", async () => {
  const code =
    "const why = (r: { ok: true } | { ok: false; error: string }) => (!r.ok ? r.error : ''); why({ ok: false, error: 'no' })";
  expect(await run(code)).toEqual({ ok: true, text: "no\n" });
});

test("shorthand properties see earlier cells' latest values", async () => {
  await run("const w = 1;");
  await run("const w = 2;");
  expect(await run("console.log({ w })")).toEqual({ ok: true, text: "{ w: 2 }\n" });
});

test("progress is one output, updated in place and then emptied", async () => {
  const { messages } = await kernel.execute(
    'import { progress } from "./src/node/progress"; for (const line of ["1 s", "2 s", ""]) progress.publish(line);',
  );
  expect(messages.map(({ type, content }) => [type, content.data])).toEqual([
    ["display_data", { "text/plain": "1 s" }],
    ["update_display_data", { "text/plain": "2 s" }],
    ["update_display_data", {}],
  ]);
  expect(new Set(messages.map(({ content }) => content.transient.display_id)).size).toBe(1);
});

// Last, because tslab aborts whatever follows a failed cell closely.
test("a bad input fails the cell with one clean line", async () => {
  expect(await run('import { day14 } from "./src/index"; day14.solve("O0", "mine.txt")')).toEqual({
    ok: false,
    text: 'mine.txt, line 1, column 2: expected O, # or ., found "0"\n',
  });
});

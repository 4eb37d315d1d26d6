import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { isCurrent, staleCells } from "../../src/tools/run-notebook";
import { outputsOf, ROOT, scratch, TS_NODE } from "../helpers";

const notebook = (source, ...outputs) => ({
  cells: [{ cell_type: "code", metadata: {}, source, outputs }],
});
const stream = (text) => ({ output_type: "stream", name: "stdout", text });
const shown = (data, metadata) => ({ output_type: "display_data", data, metadata });
const picture = (bytes, drawing) =>
  shown({ "image/png": bytes, "text/plain": "A tower." }, { drawing });

test.each([
  ["other text", [stream("1\n")], [stream("2\n")], true],
  ["a missing output", [], [stream("1\n")], true],
  ["another drawing", [picture("AA", "one")], [picture("AA", "two")], true],
  [
    "text that arrived in other pieces",
    [stream(["1\n", "2\n"])],
    [stream("1"), stream("\n2\n")],
    false,
  ],
  ["another rasteriser's bytes", [picture("AA", "one")], [picture("BB", "one")], false],
  [
    "another timing",
    ...["1 ms", "2 ms"].map((time) => [shown({ "text/plain": time }, { timing: true })]),
    false,
  ],
  ["a script", [shown({})], [shown({ "application/javascript": "1" })], false],
])("judges whether %s makes a cell stale", (_, stored, fresh, isStale) => {
  expect(staleCells(notebook("", ...stored), notebook("", ...fresh))).toEqual(isStale ? [1] : []);
});

test("a stored script is to be removed, though it makes no cell stale", () => {
  const [plain, live] = [{}, { "application/javascript": "1" }].map((data) =>
    notebook("", shown(data)),
  );
  expect([isCurrent(plain, live), isCurrent(live, live)]).toEqual([true, false]);
});

test("refreshes a stale notebook, and leaves whole one whose cell fails or whose kernel dies", () => {
  const folder = scratch();
  const texts = ["process.kill(process.pid, 'SIGKILL')", "throw new Error('no')", "6 * 7"].map(
    (source) => JSON.stringify(notebook(source, stream("old\n"))),
  );
  const files = texts.map((_, i) => join(folder, `${i}.ipynb`));
  files.forEach((file, i) => writeFileSync(file, texts[i]));
  const { status, stderr } = spawnSync(
    process.execPath,
    [TS_NODE, join(ROOT, "src/tools/refresh.ts"), ...files],
    { encoding: "utf8" },
  );
  expect(status).toBe(1);
  expect(stderr).toMatch(
    /0.ipynb is unchanged: the kernel died\n.*1.ipynb is unchanged: code cell 1 failed: .*Error: no/,
  );
  const [died, failed, refreshed] = files.map((file) => readFileSync(file, "utf8"));
  expect([died, failed]).toEqual(texts.slice(0, 2));
  expect(outputsOf(JSON.parse(refreshed))[0].data).toEqual({ "text/plain": ["42"] });
});

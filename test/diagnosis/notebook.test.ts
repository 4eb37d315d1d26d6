import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { Chamber } from "../../src/day17/chamber";
import { showVerdict } from "../../src/diagnosis/notebook";
import { displayHtml } from "../../src/notebook/host";
import { JETS, scratch } from "../helpers";

vi.mock("../../src/notebook/host", () => ({ displayHtml: vi.fn() }));
afterEach(() => vi.unstubAllEnvs());

/** The paragraphs that notebook 05 shows for the example. */
async function shown(evidence) {
  vi.mocked(displayHtml).mockClear();
  await showVerdict({ name: "mine", text: JETS }, evidence);
  return vi
    .mocked(displayHtml)
    .mock.calls.flatMap(([, text]) => text.split("\n\n").map((it) => it.replace(/\s+/g, " ")));
}

test("the sample's answer is not judged against another input", async () => {
  expect(await shown({ ANSWER: "1507831325287" })).toEqual([
    expect.stringMatching(/no answer to judge.*belongs to our day 17 sample/),
  ]);
});

test("a mistake that gives both the answer and the trace is described once", async () => {
  const TRACE = `${new Chamber(JETS)
    .dropUntil(40)
    .heights.slice(1)
    .map((it) => it - 1)}`;
  const paragraphs = await shown({ ANSWER: "3067", TRACE });
  expect(paragraphs.filter((it) => it.startsWith("top-row-number:"))).toHaveLength(1);
});

test.skipIf(process.platform === "win32")(
  "without a private view, a command runs only if UNPROTECTED is true",
  async () => {
    const [FOLDER, tools] = [scratch(), scratch()];
    writeFileSync(join(tools, "unshare"), "#!/bin/sh\nexit 1", { mode: 0o755 });
    vi.stubEnv("PATH", `${tools}:${process.env.PATH}`);
    const [COMMAND, mark] = [`touch '${tools}/ran'`, join(tools, "ran")];
    expect(`${await shown({ COMMAND, FOLDER })}`).toMatch(/^Not used: .*set UNPROTECTED to true/);
    expect(existsSync(mark)).toBe(false);
    await shown({ COMMAND, FOLDER, UNPROTECTED: true });
    expect(existsSync(mark)).toBe(true);
  },
);

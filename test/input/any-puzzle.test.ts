import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { anyPuzzle, loadInput } from "../../src/notebook/index";
import { scratch } from "../helpers";

test.each(["\n", "\r\n", "\r"])(
  "any puzzle's text is the same with %j as its line end",
  async (end) => {
    const saved = ["\uFEFF", "  [D] ", "", "move <1>", " ", ""].join(end);
    expect((await loadInput(saved, anyPuzzle)).text).toBe("  [D] \n\nmove <1>");
  },
);

test("there may be no text, and a file that is not text is refused", async () => {
  expect((await loadInput("", anyPuzzle)).text).toBe("");
  await expect(loadInput({ name: "a.zip", text: "PK\0" }, anyPuzzle)).rejects.toThrow(
    "a.zip: this is not plain text",
  );
});

test.each(["3,4,3,1,2", "389125467", "abcdef", "s1,x3/4,pe/b", "\nR2, L3\n", "n,se,".repeat(5000)])(
  "one line is the text itself, if no file has that name: %#",
  async (line) => {
    const { name, text } = await loadInput(line, anyPuzzle);
    expect([name, text]).toEqual([expect.stringMatching(/^pasted text/), line.trim()]);
  },
);

test("a file with no extension is read, and a mistyped name is refused", async () => {
  const file = join(scratch(), "data");
  writeFileSync(file, "1,2");
  expect((await loadInput(file, anyPuzzle)).text).toBe("1,2");
  for (const name of ["lamps.txt", "my lamps.TXT", "input", "inputs/lamps", "day6"])
    await expect(loadInput(name, anyPuzzle)).rejects.toThrow(`${name}: no such file`);
});

import { expect, test } from "vitest";
import { anyPuzzle, loadInput } from "../../src/notebook/index";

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

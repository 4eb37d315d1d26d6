import { expect, test } from "vitest";
import { day14 } from "../../../src/library";
import { GRID } from "../../helpers";
import { BUGS, solve } from "./buggy";

test("a mistake says where it leaves the truth", () => {
  const { mistakes } = day14.diagnose(GRID, solve(GRID, BUGS["key-load"])[1]);
  expect(mistakes.find(({ id }) => id === "key-load").parting.says).toMatch(
    /after 2 and 3 spins as equal, .* spin 5 is the first/,
  );
});

import { expect, onTestFinished, test, vi } from "vitest";
import { Budget } from "../../src/common/budget";
import { progress } from "../../src/common/node/progress";

/** The progress lines of work that spends a quarter of its budget at each of these times. */
function linesAt(times) {
  const lines = [];
  const listen = (line) => lines.push(line);
  const clock = vi.spyOn(performance, "now").mockReturnValue(0);
  progress.subscribe(listen);
  onTestFinished(() => {
    progress.unsubscribe(listen);
    clock.mockRestore();
  });
  new Budget("mine.txt", 4e6).during((budget) => {
    for (const time of times) {
      clock.mockReturnValue(time);
      budget.spend(1e6);
    }
  });
  return lines;
}

test("says nothing about work that ends within a second", () => {
  expect(linesAt([100, 900])).toEqual([]);
});

test("shows progress after a second, and takes it down at the end", () => {
  expect(linesAt([100, 1200, 1300, 2100])).toEqual([
    "mine.txt: working for 1 s, 50% of the budget used",
    "mine.txt: working for 2 s, 100% of the budget used",
    "",
  ]);
});

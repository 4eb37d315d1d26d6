import { expect, onTestFinished, test, vi } from "vitest";
import { bestTime } from "../../src/notebook/timing";

test("times a call that is shorter than a tick of the clock", () => {
  let calls = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => Math.floor(calls / 4));
  onTestFinished(() => clock.mockRestore());
  expect(bestTime(() => calls++, 10)).toBe(0.25);
});

import { onTestFinished } from "vitest";

/** Until the test ends, each reading of the clock is `milliseconds` after the one before. */
export function hurry(milliseconds) {
  const real = performance.now;
  let now = 0;
  performance.now = () => (now += milliseconds);
  onTestFinished(() => void (performance.now = real));
}

/** How a command ends after a failure. Anything but our own error is a bug, and keeps its stack. */
export function reportFailure(error: unknown): void {
  console.error(error);
  process.exitCode = 1;
}

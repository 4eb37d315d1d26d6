export const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** Ends this process when the one that started it has gone. */
export function exitWithParent(): void {
  const parent = process.ppid;
  setInterval(() => hasGone(parent) && process.kill(process.pid), 1000).unref();
}

/** On Windows a parent's id never changes, so we also ask whether that process is still there. */
function hasGone(parent: number): boolean {
  try {
    process.kill(parent, 0);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ESRCH") return true;
  }
  return process.ppid !== parent;
}

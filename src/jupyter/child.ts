import spawn from "cross-spawn";
import { SpawnOptions } from "node:child_process";
import { Socket } from "node:net";
import { constants } from "node:os";
import { STOP_SIGNALS } from "../common/node/stopping";

/**
 * Runs a program, and resolves to whether it succeeded. On Ctrl-C, this process asks the program and
 * its children to stop, waits for the program, and exits. The text `omit` is left out of the
 * program's messages.
 */
export function run(
  [program, ...args]: readonly string[],
  { omit, ...options }: SpawnOptions & { omit?: string } = {},
): Promise<boolean> {
  // In a process group of its own, the program gets only the signal that we send. A second signal
  // would cut Jupyter's clean-up short.
  const detached = process.platform !== "win32";
  let stoppedBy: (typeof STOP_SIGNALS)[number] | undefined;
  const stop = (signal: (typeof STOP_SIGNALS)[number]): void => {
    if (!stoppedBy && detached && child.pid) process.kill(-child.pid, "SIGTERM");
    stoppedBy = signal;
  };
  // Listening begins before the program starts, so that no signal can leave the program behind.
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  const child = spawn(program, args, {
    stdio: ["ignore", "inherit", omit ? "pipe" : "inherit"],
    detached,
    ...options,
  });
  if (omit)
    (child.stderr as Socket)
      .unref() // A browser that Jupyter opens inherits the pipe, and may outlive Jupyter.
      .setEncoding("utf8")
      .on("data", (text: string) => process.stderr.write(text.replace(omit, "")));
  return new Promise((resolve) => {
    const finish = (succeeded: boolean): void => {
      if (stoppedBy) process.exit(128 + constants.signals[stoppedBy]);
      for (const signal of STOP_SIGNALS) process.off(signal, stop);
      resolve(succeeded);
    };
    child.on("error", () => finish(false)).on("exit", (status) => finish(status === 0));
  });
}

/** Whether a program is there and starts. */
export function works(command: readonly string[]): Promise<boolean> {
  return run([...command, "--version"], { stdio: "ignore" });
}

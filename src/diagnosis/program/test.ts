// Runs a reader's program on each input that the test asks for.
import { ChildProcess, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Verdict } from "../judge";
import { Order, Program, programTest, Run, Saved } from "../program-test";
import { JudgedPuzzle } from "../puzzle";
import { RockloopError } from "../../common/error";
import { progress } from "../../common/node/progress";
import { decode, readBytes } from "../../common/node/read";
import { STOP_SIGNALS } from "../../common/node/stopping";
import { IS_WINDOWS, jobOf, Room } from "./command";
import { openCopy } from "./copy";
import { openView } from "./view";

const MOST_BYTES_PRINTED = 32 * 2 ** 20;
const RISK =
  "This system cannot give your program a private view. It would run in a copy of its folder, and we could not stop it from changing your other files or submitting our answers.";

/** If no input of the reader's is named, it is the file that the program reads. */
export async function testProgram(
  puzzle: JudgedPuzzle,
  program: Program,
  own?: Saved,
): Promise<Verdict> {
  const job = jobOf(program);
  if (!own && job.file && existsSync(job.file)) {
    const bytes = await readBytes(job.file, job.folder);
    const found = { name: program.reads ?? "", text: decode(bytes), bytes };
    if (puzzle.telltale.test(found.text)) own = found;
  }
  let [room, child, leave, isStopped]: [Room?, ChildProcess?, Promise<void>?, boolean?] = [];
  const cleanUp = (signal?: NodeJS.Signals): void => {
    isStopped = true;
    for (const it of STOP_SIGNALS) process.off(it, cleanUp);
    if (child) end(child);
    room?.close();
    progress.publish("");
    // A kernel listens too, and lives on.
    if (signal && process.listenerCount(signal) === 0) process.kill(process.pid, signal);
  };
  for (const it of STOP_SIGNALS) process.on(it, cleanUp);
  try {
    const test = programTest(puzzle, own, program.seconds);
    for (let step = test.next(), runs = 1; ; runs++) {
      if (step.done) return step.value;
      if (!room || step.value.isFresh) {
        room?.close();
        room = (await openView(job)) ?? (await (leave ??= program.askLeave(RISK)), openCopy(job));
      }
      progress.publish(`Running your program: run ${runs}`);
      if (!isStopped) child = room.start(step.value.input);
      const run: Run | undefined = child && (await watch(child, step.value));
      if (!run || isStopped) throw new RockloopError("setup", "Stopped.");
      [step, child] = [test.next(run), undefined];
    }
  } finally {
    cleanUp();
  }
}

function watch(child: ChildProcess, { seconds, grace, silence, isAnswer }: Order): Promise<Run> {
  const [run, started] = [{ stdout: "", stderr: "", seconds: 0 } as Run, performance.now()];
  const finish = (how: Run["end"]): void => {
    run.end ??= how;
    end(child);
    // In a copy, something that it started may have escaped us, and still hold the pipes.
    setTimeout(() => child.stdio.forEach((pipe) => pipe?.destroy()), 1000).unref();
  };
  let timer = setTimeout(finish, 1000 * (seconds + grace), "time");
  const quiet = setTimeout(finish, 1000 * (silence ?? seconds + grace), "time");
  for (const stream of ["stdout", "stderr"] as const)
    child[stream]?.setEncoding("utf8").on("data", (chunk: string) => {
      if (run.stdout.length + run.stderr.length > MOST_BYTES_PRINTED) return finish("output");
      run[stream] += chunk;
      quiet.refresh();
      run.seconds = (performance.now() - started) / 1000;
      if (grace === 0 || !isAnswer(chunk)) return;
      clearTimeout(timer);
      [grace, timer] = [0, setTimeout(finish, 1000 * seconds, "time")];
    });
  return new Promise<Run>((resolve, reject) => {
    child.on("exit", (status, signal) => finish(signal ?? status ?? 0));
    child.on("error", reject).on("close", () => resolve(run));
  }).finally(() => [timer, quiet].forEach(clearTimeout));
}

/** Ends a run's group of processes. */
function end({ pid = NaN }: ChildProcess): void {
  try {
    if (IS_WINDOWS) spawnSync("taskkill", ["/F", "/T", "/PID", `${pid}`]);
    else process.kill(-pid, "SIGKILL");
  } catch {
    // They have all ended.
  }
}

/** Saves one of our inputs for the reader to try, away from their own files. */
export function saveInput(text: string): string {
  const file = join(mkdtempSync(join(tmpdir(), "rockloop-failing-")), "input.txt");
  writeFileSync(file, text);
  return file;
}

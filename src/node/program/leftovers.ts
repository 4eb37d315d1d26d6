// What a test could leave behind: processes, and the copy. Run as a script, this file waits for the
// test's own process to end, however that happens, and then clears both away.
import { spawn, spawnSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { DIST } from "../home";

/** Every process of a test inherits this variable, which holds the test's temporary folder. */
export const MARK = "ROCKLOOP_TEST";

export class Leftovers {
  private readonly cleaner;
  private leader?: number;

  constructor(private readonly scratch: string) {
    const script = join(DIST, "src", "node", "program", "leftovers.js");
    this.cleaner = spawn(process.execPath, [script, scratch], {
      stdio: ["pipe", "ignore", "ignore"],
      detached: true,
      windowsHide: true,
    });
    this.cleaner.stdin.on("error", () => {}); // We still clean up ourselves if it has gone.
  }

  /** Notes the process of a run that has begun. It leads a session of its own. */
  begin(leader: number | undefined): void {
    this.cleaner.stdin.write(`\n${(this.leader = leader) ?? ""}`);
  }

  endProcesses(): void {
    endProcesses(this.scratch, this.leader);
    this.begin(undefined);
  }

  clear(): void {
    this.endProcesses();
    remove(this.scratch);
    this.cleaner.kill("SIGKILL");
  }
}

/** `timeout` and `setsid` leave the leader's group, but on Linux they can still be found. */
function endProcesses(scratch: string, leader: number | undefined): void {
  if (leader && process.platform === "win32")
    spawnSync("taskkill", ["/F", "/T", "/PID", `${leader}`]);
  else if (leader) unlessGone(() => process.kill(-leader, "SIGKILL"));
  const isOfTest = (pid: string): boolean | undefined =>
    unlessGone(() => {
      const stat = readFileSync(`/proc/${pid}/stat`, "latin1");
      const [state, , , session] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
      if (state === "Z") return false;
      return (
        Number(session) === leader ||
        readFileSync(`/proc/${pid}/environ`, "utf8").includes(`${MARK}=${scratch}\0`)
      );
    });
  // One that is ended may just have started another, so we look until there is no new one.
  const ended = new Set<string>();
  for (let count = -1; count < ended.size && process.platform === "linux";) {
    count = ended.size;
    for (const pid of readdirSync("/proc"))
      if (/^\d+$/.test(pid) && !ended.has(pid) && isOfTest(pid)) {
        ended.add(pid);
        unlessGone(() => process.kill(Number(pid), "SIGKILL"));
      }
  }
}

/** A verdict is worth more than a tidy temporary folder, so this never throws. */
function remove(scratch: string): void {
  const unlock = (folder: string): void => {
    chmodSync(folder, 0o700);
    for (const entry of readdirSync(folder, { withFileTypes: true }))
      if (entry.isDirectory()) unlock(join(folder, entry.name));
  };
  if (existsSync(scratch)) unlessGone(() => unlock(scratch));
  unlessGone(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));
}

function unlessGone<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

if (require.main === module)
  void text(process.stdin).then((leaders) => {
    endProcesses(process.argv[2], Number(leaders.split("\n").at(-1)) || undefined);
    remove(process.argv[2]);
  });

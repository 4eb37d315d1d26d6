// On Linux, a program runs in a private view: it sees every file at its own path, but what it writes
// goes to a layer in memory, and it has no network. The view ends when we do, however that happens.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { dirname } from "node:path";
import { Job, realPath, Room, SHELL } from "./command";

/**
 * Runs in new namespaces. It makes a twin of each path that it is given, moves in among the twins, and
 * waits for its standard input to close. It builds over /dev/pts, which holds nobody's files. A socket,
 * a pipe or a device gets no twin, and a folder or a large file that takes no layer is read-only.
 */
const BUILD = `set -e; root=/dev/pts/root
mount -nt tmpfs tmpfs /dev/pts; mkdir $root; mount -nt tmpfs tmpfs $root
share() { if mount -n --rbind "$path" "$twin"; then mount -no remount,bind,ro "$twin" || exit; fi; }
for path; do
  twin=$root$path layer=/dev/pts/$((++count))
  if [[ -L $path || -f $path && $(stat -c %s "$path") -lt 1000000 ]]; then cp -dp --parents "$path" $root || :
  elif [[ -f $path || $path =~ ^/dev/(null|zero|full|u?random)$ ]]; then install -D /dev/null "$twin"; share
  elif [[ $path = /proc ]]; then mkdir "$twin"; mount -nt proc proc "$twin"
  elif [[ -d $path && $path != /dev/pts ]]; then
    mkdir -p "$twin" $layer/{upper,work}
    # An overlay cannot copy another user's folder into its layer, so we make the way beforehand.
    while read -r it; do [[ $it != "$path"/* ]] || mkdir -p "$layer/upper\${it#"$path"}"; done <<< "$WRITTEN"
    options=nodev,userxattr,lowerdir=.,upperdir=$layer/upper,workdir=$layer/work
    [[ $path != /sys ]] && (cd "$path" && mount -nt overlay -o $options overlay "$twin") || share
  fi
done
mkdir $root/dev/pts; pivot_root $root $root/dev/pts; umount -nl /dev/pts
ip link set lo up || : # Some build tools talk to themselves over loopback.
echo ready; read`;

/** The input is saved from inside, where no link leads out. The `exit` keeps sh as process 1. */
const RUN = `mkdir -p "\${1%/*}/" && rm -f "$1" && cat > "$1" && cd "$2" && ${SHELL} -c "$4" < "$3"; exit`;

/** Gives nothing if this system has no such view. Only root can do without mapping its user. */
export async function openView(job: Job, isMapped: boolean = false): Promise<Room | undefined> {
  if (process.platform !== "linux") return undefined;
  const file = realPath(job.file ?? "/rockloop-input.txt");
  const written = [job.folder, dirname(file), homedir(), tmpdir(), "/var/tmp"].map(realPath);
  const spaces = ["--mount", "--net", "--ipc", ...(isMapped ? ["--user"] : [])];
  const own = [...spaces, "--pid", "--kill-child", ...(isMapped ? ["--map-root-user"] : [])];
  const keeper = spawn(
    "unshare",
    [...own, "bash", "--norc", "-c", BUILD, "-", ...piecesOf(written)],
    {
      env: { PATH: `${process.env.PATH}:/usr/sbin:/sbin`, WRITTEN: written.join("\n") },
      stdio: ["pipe", "pipe", "ignore"],
      detached: true,
    },
  );
  const ended = once(keeper, "close").then(
    () => [],
    () => [],
  );
  const [said] = await Promise.race([once(keeper.stdout, "data"), ended]);
  // Each run has a process namespace of its own, so nothing that it starts outlives it.
  const entering = (command: string): string[] => [
    ...[`--target=${keeper.pid}`, `--pid=/proc/${keeper.pid}/ns/pid_for_children`, ...spaces],
    ...["--preserve-credentials", "unshare", "--pid", "--kill-child", "--mount-proc"],
    ...(isMapped ? [`--map-user=${process.getuid?.()}`, `--map-group=${process.getgid?.()}`] : []),
    ...["sh", "-c", RUN, "sh", file, job.folder, job.isOnStdin ? file : "/dev/null", command],
  ];
  const start: Room["start"] = (input) => {
    const env = { ...job.env, ROCKLOOP_INPUT: file };
    const child = spawn("nsenter", entering(job.command), { env, detached: true });
    child.stdin.on("error", () => {}).end(input); // A run may be stopped before it has read this.
    return child;
  };
  const close = (): void => void keeper.stdin.destroy();
  if (said && spawnSync("nsenter", entering("true")).status === 0) return { start, close };
  close();
  return isMapped ? undefined : openView(job, true);
}

/** The whole file system, in pieces that have no mount inside, since an overlay cannot span one. */
function piecesOf(
  written: string[],
  path: string = "",
  mounts: string[] = mountPoints(),
): string[] {
  const below = (paths: string[]): string[] =>
    paths.flatMap((it) => (it.startsWith(`${path}/`) && it.slice(path.length).split("/")[1]) || []);
  if (below(mounts).length === 0 || /^\/(proc|sys)$/.test(path)) return [path];
  const names = below([...mounts, ...written]);
  try {
    names.push(...readdirSync(`${path}/`));
  } catch {
    // We may be allowed to pass through a folder that we cannot list.
  }
  return [...new Set(names)].flatMap((name) => piecesOf(written, `${path}/${name}`, mounts));
}

function mountPoints(): string[] {
  const decode = (_: string, octal: string): string => String.fromCharCode(parseInt(octal, 8));
  const lines = readFileSync("/proc/self/mounts", "utf8").trim().split("\n");
  return lines.map((line) => line.split(" ")[1].replace(/\\(\d{3})/g, decode));
}

import { median } from "d3-array";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { DIST, HOME } from "../../src/common/node/home";

const RUNS = 40;
const CLI = join(DIST, "src", "cli", "bin.js");
const COMMANDS = {
  "node -e 0": ["-e", "0"],
  "rockloop day14": [CLI, "day14", "inputs/samples/day14.txt"],
  "rockloop day17": [CLI, "day17", "inputs/samples/day17.txt"],
};

function milliseconds(args) {
  const start = performance.now();
  execFileSync(process.execPath, args, { cwd: HOME });
  return performance.now() - start;
}

/** Each command with its median time. The commands take turns, so a busy moment slows them all. */
export function measureStartUp() {
  const rounds = Array.from({ length: RUNS }, () => Object.values(COMMANDS).map(milliseconds));
  return Object.keys(COMMANDS).map((name, i) => [name, median(rounds, (round) => round[i])]);
}

// `npm run bench`: prints the tables in docs/performance.md and docs/systems.md.
import { spawnSync } from "node:child_process";
import { cpus } from "node:os";
import { basename, join } from "node:path";
import { ORIGINALS } from "../../src/common/node/originals";
import { INPUTS } from "./cases";
import { measureRunAll } from "./run-all";
import { measureStartUp } from "./start-up";
import { measureSystem, SYSTEMS } from "./systems";

const SECONDS_ALLOWED = 40;

function measure(day, method, input) {
  const args = [require.resolve("ts-node/dist/bin"), join(__dirname, "measure.ts"), day, method];
  const options = { input, encoding: "utf8", timeout: 1000 * SECONDS_ALLOWED } as const;
  const { stdout, stderr, status, error } = spawnSync(process.execPath, args, options);
  if (error?.code === "ETIMEDOUT") return undefined;
  if (status !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}

const round = (value) => value.toLocaleString("en", { maximumSignificantDigits: 2 });
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

console.log(
  `Node ${process.version}, ${process.platform}, ${cpus().length} × ${cpus()[0].model}\n`,
);
row("Input", "Method", "Cold, ms", "Warm, ms", "Peak, MB", "Answers");
row("---", "---", "--:", "--:", "--:", "---");
for (const { day, name, make } of INPUTS) {
  const input = make();
  const engine = measure(day, "engine", input);
  for (const [method, result] of [
    ["engine", engine],
    ["write-up", measure(day, "write-up", input)],
  ]) {
    const verdict =
      result === engine ? "proved" : result?.answers === engine?.answers ? "the same" : "wrong";
    if (result)
      row(
        `${day}: ${name}`,
        method,
        round(result.cold),
        round(result.warm),
        round(result.megabytes),
        verdict,
      );
    else row(`${day}: ${name}`, method, "", "", "", `stopped after ${SECONDS_ALLOWED} s`);
  }
}

console.log();
row("System", "By hand, ms", "`fastForward`, ms", "Ratio");
row("---", "--:", "--:", "--:");
for (const [name, system] of Object.entries(SYSTEMS)) {
  const [byHand, ours] = measureSystem(system);
  row(name, round(byHand), round(ours), round(ours / byHand));
}

void (async () => {
  console.log();
  row("Notebook", "Kernel's start, s", "Run All, s", "Peak, MB");
  row("---", "--:", "--:", "--:");
  for (const file of ORIGINALS)
    row(basename(file, ".ipynb"), ...(await measureRunAll(file)).map(round));

  console.log();
  row("Command", "Time, ms", "Times Node's own start");
  row("---", "--:", "--:");
  const times = measureStartUp();
  for (const [name, time] of times) row(name, round(time), round(time / times[0][1]));
})();

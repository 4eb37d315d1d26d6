// Runs a reader's function so that it can neither hold up the notebook nor flood it with text.
import { printable } from "../../common/error";
import type { Mark, Rounds } from "./lesson";
import { Ending, inspect, runLimited } from "../host";

const [MOST_LINES, MOST_CHARACTERS] = [12, 400];
const LOGGERS = ["log", "info", "warn", "error", "debug", "dir", "table"] as const;
/** Only what is printed outlasts a stop. So each case's code is printed too, after this sign. */
const NEW_CASE = "\0";

/** The rounds of a check that has these seconds in all. */
export function roundsOf(total: number): Rounds {
  let [left, seconds, started, lines] = [total, 0, 0, [] as string[]];
  let print: (line: string) => void;
  const used = (): number => (performance.now() - started) / (1000 * seconds);
  const log = (...values: unknown[]): void => {
    if (lines.length >= MOST_LINES) return;
    lines.push(lineOf(values).slice(0, MOST_CHARACTERS));
    print(lines[lines.length - 1]);
  };
  function begin(code: string, printed?: string): void {
    lines = [];
    print(NEW_CASE + code);
    if (printed) print(printed);
  }
  function run(share: number, work: () => Mark | void): Mark | undefined {
    [seconds, started, lines] = [
      Math.max(0.5, Math.min(left, share * total)),
      performance.now(),
      [],
    ];
    const loggers = Object.fromEntries(LOGGERS.map((name) => [name, Reflect.get(console, name)]));
    for (const name of LOGGERS) console[name] = log;
    try {
      const ending = runLimited(seconds, (given) => ((print = given), work()));
      // After a stop, a page runs the cells again, and then the stopped round takes no time.
      left -= seconds * ("outOf" in ending && ending.outOf === "time" ? 1 : used());
      return "value" in ending ? (ending.value as Mark | undefined) : markOf(ending);
    } finally {
      Object.assign(console, loggers);
    }
  }
  return { run, begin, used, printed: () => lines.join("\n") };
}

function markOf(ending: Exclude<Ending, { value: unknown }>): Mark {
  const last = ending.printed.map((line) => line.startsWith(NEW_CASE)).lastIndexOf(true);
  const code = ending.printed[last]?.slice(1);
  const seen = { code, printed: ending.printed.slice(last + 1).join("\n") };
  if ("error" in ending) {
    const { error, place } = ending;
    const said = (error instanceof Error ? String(error) : inspect(error)).replace(/\s+/g, " ");
    const says = `throws an error${place ? ` at ${place}` : ""}. ${printable(said.slice(0, 200))}`;
    return { verdict: "wrong", says, error, ...seen };
  }
  const { outOf } = ending;
  if (outOf === "time") return { verdict: "unsure", says: "ran out of time.", outOf, ...seen };
  const says = "was filling the memory, so we stopped it. Look for a loop that never ends.";
  return { verdict: "wrong", says, outOf, ...seen };
}

/** What `console.log` prints for some values. */
function lineOf(values: readonly unknown[]): string {
  return values.map((value) => (typeof value === "string" ? value : inspect(value))).join(" ");
}

// Programs are functions here, from an input to what they print. One that throws has crashed.
import { programTest } from "../../src/diagnosis/program-test";
import { reportText } from "../../src/diagnosis/report";
import { programReport } from "../../src/diagnosis/wording";

export const labelled = ([part1, part2]) => `Part 1: ${part1}\nPart 2: ${part2}`;

export function remembered(solve) {
  const known = new Map();
  return (text) => known.get(text) ?? known.set(text, solve(text)).get(text);
}

/** A program is given its input without the final line end, and then as it is. */
export function tested(puzzle, program, own?) {
  const test = programTest(puzzle, own && { name: "mine.txt", text: own });
  let [step, runs] = [test.next(), 0];
  for (; !step.done; runs++) {
    let run;
    try {
      run = program(step.value.input.trim(), step.value.input);
    } catch (error) {
      run = { stderr: `${error.name}: ${error.message}`, end: 1 };
    }
    const ran = typeof run === "string" ? { stdout: run } : run;
    step = test.next({ stdout: "", stderr: "", end: 0, seconds: 0.01, ...ran });
  }
  const { status, parts, faults } = step.value;
  const saved = [];
  const advice = { trace: "TRACE", feeding: "FEEDING", save: (text) => `file ${saved.push(text)}` };
  return {
    status,
    parts,
    runs,
    saved,
    blamed: faults.flatMap(({ weight, seen }) => (weight === "fails" ? seen[0].part : [])),
    get text() {
      return reportText(programReport(step.value, puzzle, advice), 2000);
    },
  };
}

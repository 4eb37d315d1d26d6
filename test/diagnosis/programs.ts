// Programs are functions here, from an input to what they print. One that throws has crashed.
import { programReport } from "../../src/diagnosis/program-report";
import { programTest } from "../../src/diagnosis/program-test";
import { reportText } from "../../src/diagnosis/report";

export const labelled = ([part1, part2]) => `Part 1: ${part1}\nPart 2: ${part2}`;

export function remembered(solve) {
  const known = new Map();
  return (text) => known.get(text) ?? known.set(text, solve(text)).get(text);
}

/** A program is given its input without the final line end, then as it is, and then its files. */
export function tested(puzzle, program, own?) {
  const test = programTest(puzzle, own && { name: "mine.txt", text: own });
  const orders = [];
  let [step, files] = [test.next(), {}];
  while (!step.done) {
    const { input, isFresh } = step.value;
    orders.push(step.value);
    if (isFresh) files = {};
    let run;
    try {
      run = program(input.trim(), input, files);
    } catch (error) {
      run = { stderr: `${error.name}: ${error.message}`, end: 1 };
    }
    const ran = typeof run === "string" ? { stdout: run } : run;
    step = test.next({ stdout: "", stderr: "", end: 0, seconds: 0.01, ...ran });
  }
  const { status, parts, lead, causes } = step.value;
  const saved = [];
  const save = (text) => `file ${saved.push(text)}`;
  const advice = { trace: "TRACE", feeding: "FEEDING", longer: "LONGER", save };
  return {
    status,
    parts,
    orders,
    saved,
    blamed: status === "fails" ? [lead.part] : [],
    example: causes?.example.on.truth.text,
    text: reportText(programReport({ ...step.value, ...advice, puzzle }), 2000),
  };
}

import { join } from "node:path";
import { expect, test } from "vitest";
import { randomJets } from "../../src/input/samples";
import { ORIGINALS } from "../../src/common/node/originals";
import { assertOnSamples } from "../../src/tools/on-samples";
import { readNotebook } from "../../src/tools/run-notebook";
import { ROOT } from "../helpers";

const SAMPLE = "const INPUT = String.raw`inputs/samples/day17.txt`;";
const notebook = (...cells) => ({ cells: cells.map((source) => ({ cell_type: "code", source })) });

test.each(ORIGINALS)("%s is on the samples", (file) => {
  assertOnSamples(readNotebook(join(ROOT, file)));
});

test("an answer, an empty trace and comments may go with the sample", () => {
  assertOnSamples(notebook(`${SAMPLE} // a path\nconst ANSWER = 12n;\nconst TRACE = \`\`;`));
});

test.each([
  ["another path", [SAMPLE.replace("samples/", "")]],
  ["a second input", [`${SAMPLE} const MINE = "<>";`]],
  ["a trace", [`${SAMPLE} const TRACE = "1 4 6";`]],
  ["an input in a comment", [`${SAMPLE} // ${randomJets(100, 1)}`]],
  ["an input in a later cell", [SAMPLE, `solve("${randomJets(100, 1)}")`]],
])("a notebook with %s is refused", (_, cells) => {
  expect(() => assertOnSamples(notebook(...cells))).toThrow(/cell.* holds/);
});

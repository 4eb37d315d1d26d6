// A day's test inputs, each with its right answers, for a reader to copy or save.
import type { JudgedPuzzle } from "../puzzle";
import { across, COLOUR, Figure } from "../../figures/figure";
import { BOLD, LINE_HEIGHT, outline, panel, paragraph, rect, text } from "../../figures/svg";
import { button, startOf, Toy } from "../../figures/toy";

interface State {
  day: string;
  inputs: { text: string; exposes: string; answers: string }[];
  chosen: number;
}

const [WIDTH, COLUMNS, MARGIN] = [across(2), 44, 10];

export function testInputsFigure(puzzle: JudgedPuzzle): Figure {
  const inputs = puzzle.probes().flatMap(({ text, exposes, use }) => {
    if (!exposes) return [];
    const { part1, part2 } = puzzle.solve(text, "a test input");
    const answers = `Part 1: ${part1}, part 2: ${part2}`;
    return { text: `${text}\n`, exposes, answers, isReal: use === "real" };
  });
  inputs.sort((a, b) => Number(a.isReal) - Number(b.isReal));
  return drawn({ day: puzzle.day, inputs, chosen: 0 });
}

function drawn(state: State): Figure {
  const { day, inputs, chosen } = state;
  const panels = inputs.map(({ exposes, answers }, i) => {
    const lines = paragraph(MARGIN, 3 * LINE_HEIGHT, exposes, COLUMNS);
    const height = (3 + lines.length) * LINE_HEIGHT;
    const fill = i === chosen ? COLOUR.paleBlue : COLOUR.paper;
    return panel(
      WIDTH,
      height,
      rect(0.5, 0.5, WIDTH - 1, height - 1, { ...outline(COLOUR.line, 1), fill }),
      text(MARGIN, LINE_HEIGHT, `Input ${i + 1}`, BOLD),
      text(MARGIN, 2 * LINE_HEIGHT, answers, BOLD),
      lines,
    );
  });
  return {
    caption: `A solver for ${day.replace(/\d/, " $&")} should give these answers to our ${inputs.length} test inputs.`,
    description: inputs.map((it, i) => `Input ${i + 1}. ${it.answers}. ${it.exposes}`).join(" "),
    panels,
    live: startOf(probing, state),
  };
}

export const probing: Toy<State> = {
  id: "probing",
  script: "diagnosis",
  name: "Test inputs",
  hint: "Choose an input, and then copy it or save it. It ends with a newline, as real inputs do.",
  keys: {},
  controls: ({ day, inputs, chosen }) => [
    ...inputs.map((_, i) => button(`${i}`, `Input ${i + 1}`)),
    {
      kind: "copy",
      id: "input",
      label: "Input",
      value: inputs[chosen].text,
      file: `${day}-test-${chosen + 1}.txt`,
    },
  ],
  act: (state, { id }) => ({ ...state, chosen: Number(id) }),
  draw: drawn,
};

// The true state after any step, as text that a reader can compare with their own.
import { parseSteps } from "../../input/limits";
import { Input } from "../../common/puzzle";
import { puzzleFor } from "../../puzzles";
import { plural } from "../../common/words";
import { Figure } from "../../figures/figure";
import { pictureFigure } from "../../figures/boards";
import { startOf, STEPPERS, STEPPING_KEYS, Toy } from "../../figures/toy";

const ROWS = 40;
const [ROWS_DRAWN, COLUMNS_DRAWN] = [14, 30];

interface State {
  input: Input;
  steps: string;
}

function stateOf({ input, steps }: State): readonly string[] {
  return puzzleFor(input).state(input, BigInt(steps), ROWS).picture;
}

export function trueStateFigure({ name, text }: Input, steps: bigint | number): Figure {
  const [input, last] = [{ name, text }, parseSteps(steps)];
  const puzzle = puzzleFor(input);
  const { step, value, state } = puzzle.words;
  const { rows } = puzzle.state(input, last, ROWS);
  const shown = rows.slice(0, ROWS_DRAWN).map((row) => row.slice(0, COLUMNS_DRAWN));
  const isCut = shown.join("").length < rows.join("").length;
  const caption = `After ${plural(last, step)} the ${value} is ${puzzle.after(text, last, name)}.`;
  const legend = isCut
    ? `Only the ${rows[0].length > COLUMNS_DRAWN ? "top left" : "top"} is drawn.`
    : "";
  return {
    ...pictureFigure(caption, { boards: [{ title: state, rows: shown }], legend }),
    live: startOf(trueState, { input, steps: `${last}` }),
  };
}

export const trueState: Toy<State> = {
  id: "true-state",
  script: "diagnosis",
  name: "The true state at any step",
  hint: "Type any number of steps. Copy the text to compare it with your own.",
  keys: STEPPING_KEYS,
  controls: (state) => [
    { kind: "text", id: "steps", label: "Steps", value: state.steps },
    ...STEPPERS,
    {
      kind: "copy",
      id: "state",
      label: "State",
      value: `${stateOf(state).join("\n")}\n`,
      file: `state-${state.steps}.txt`,
    },
  ],
  act({ input, steps }, { id, value }) {
    const moved = BigInt(steps) + (id === "next" ? 1n : steps === "0" ? 0n : -1n);
    return { input, steps: `${id === "steps" ? parseSteps(value) : moved}` };
  },
  draw: ({ input, steps }) => trueStateFigure(input, BigInt(steps)),
};

import { Budget } from "../budget";
import { SmallTest, smallTest } from "./finding";
import { Description, Part, Puzzle, Truth } from "./mistake";
import { Parting } from "./parting";
import { attempt } from "./share";

export interface Entry extends Description {
  test: SmallTest;
}

export function catalogue<Input extends Truth>(puzzle: Puzzle<Input>): Entry[] {
  return puzzle.mistakes.map((mistake) => ({
    id: mistake.id,
    does: mistake.does,
    fix: mistake.fix,
    test: smallTest(puzzle, mistake),
  }));
}

/** What a mistake's first variant makes of one input. What ran out of budget is missing. */
export interface Outcome {
  id: string;
  part1?: bigint;
  part2?: bigint;
  /** The parts that it is known to get wrong. */
  wrongFor: Part[];
  /** Where it leaves the truth, on the way to the first of those. */
  parting?: Parting;
}

export function outcomes<Input extends Truth>(
  puzzle: Puzzle<Input>,
  text: string,
  name: string,
): Outcome[] {
  const input = puzzle.open(text, name);
  return new Budget(`${name}, known mistakes`).during((whole) =>
    puzzle.mistakes.map(({ id, variants: [variant] }) => {
      const outcome: Outcome = { id, wrongFor: [] };
      const run = (part: Part, budget: Budget): void => {
        const right = input.answer(part);
        const given = variant.parts.includes(part) ? variant.answer(input, part, budget) : right;
        outcome[`part${part}`] = given;
        if (given === right) return;
        outcome.wrongFor.push(part);
        outcome.parting ??= variant.parting(input, part, budget);
      };
      attempt(whole, (budget) => run(1, budget));
      attempt(whole, (budget) => run(2, budget));
      return outcome;
    }),
  );
}

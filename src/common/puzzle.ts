// What a puzzle is. Each day gives one description, and the command line and the notebooks' helpers
// know the day by nothing else. Step n is the state after n spins or rocks.

export type PuzzlePart = 1 | 2;
export const PARTS: readonly PuzzlePart[] = [1, 2];

/** An input's text, and what answers and messages call it. */
export interface Input {
  name: string;
  text: string;
}

/** All that is needed to answer a puzzle. */
export interface Puzzle<Parsed extends object = object> {
  /** The name of its folder, its command and its sample. */
  day: string;
  title: string;
  words: {
    step: string;
    value: string;
    state: string;
    /** What its input looks like. */
    input: string;
    /** What part 1 depends on. */
    part1: string;
    /** A sentence on how a state can be wrong while its value is right. */
    hidden: string;
  };
  /** Matches something that only this puzzle's input has. */
  telltale: RegExp;
  parse(text: string, name: string): Parsed;
  /** The steps that each part asks about. A part that is no step's value has none. */
  targets: { 1?: bigint; 2: bigint };
  /** How long a trace should be. */
  traceSteps: bigint;
  /** For a state that has no end: how many of its rows may be asked for. */
  mostRows?: number;

  solve(text: string, name: string): Answers;
  part1(text: string, name: string): bigint;
  after(text: string, steps: bigint, name: string): bigint;
  /** The values after 0, 1, 2, … steps. */
  values(input: Input): Iterable<number | bigint>;
  /** The state as plain rows, and as the puzzle draws it. */
  state(input: Input, steps: bigint, rows: number): Record<"rows" | "picture", readonly string[]>;
}

export interface Answers {
  part1: bigint;
  part2: bigint;
  cycle: { readonly tail: number; period: bigint; growth?: bigint };
}

// Finds which compiled cells a result needs, and joins those into one script for a Worker.

export interface CellCode {
  /** JavaScript, with one line for each line of the cell. */
  body: string;
  /** The names that it leaves for later cells. Those that it only imports are among them. */
  declares: string[];
  imports: string[];
  /** The names that it takes from earlier cells. */
  uses: string[];
  /** If the reader can edit the cell, this names each of its lines. */
  places?: string[];
}

export interface Program {
  /** The modules that the cells import, and the code that runs the cells. */
  runtime: string;
  /** The names that the parameters cell declares. */
  parameters: string[];
  /** All of the other code cells. */
  cells: CellCode[];
  /** This cell runs as soon as it can, so that the answers wait for no figure. */
  answers?: number;
}

/** The cell from which a cell takes a name, or -1. */
function originOf({ cells }: Program, index: number, name: string): number {
  while (--index >= 0 && !cells[index].declares.includes(name));
  return index;
}

/** Some cells, and the earlier ones whose names they use. A fault in any other cannot harm them. */
export function needs(program: Program, indices: readonly number[]): number[] {
  const needed = new Set(indices);
  for (const index of needed)
    for (const name of program.cells[index]?.uses ?? []) needed.add(originOf(program, index, name));
  return [...needed].filter((index) => index >= 0).sort((a, b) => a - b);
}

/** The parameters that can affect some cells. They cannot affect a name that is imported. */
export function parametersOf(program: Program, indices: readonly number[]): string[] {
  const [reached, used] = [new Set(indices), new Set<string>()];
  for (const index of reached)
    for (const name of program.cells[index].uses) {
      const origin = originOf(program, index, name);
      if (origin < 0) used.add(name);
      else if (!program.cells[origin].imports.includes(name)) reached.add(origin);
    }
  return program.parameters.filter((name) => used.has(name));
}

/**
 * Each cell is a block inside the one before, so it sees earlier names and may declare them anew.
 * Also gives the places of the script's lines.
 */
export function scriptOf(
  program: Program,
  indices: readonly number[],
): { script: string; places: Record<number, string> } {
  const { runtime, parameters, cells, answers = -1 } = program;
  const early = indices.includes(answers) ? needs(program, [answers]) : [];
  const order = new Set([...early, ...needs(program, indices)]);
  const places: Record<number, string> = {};
  // Chromium would keep only ten frames of a stack, and the reader's line may be deeper.
  let script = `Error.stackTraceLimit = 100; async function $cells($given, $begin, $end, $import) {
"use strict"; const { ${parameters.join()} } = $given;`;
  for (const index of order) {
    const start = script.split("\n").length + 1;
    for (const [line, place] of cells[index].places?.entries() ?? []) places[start + line] = place;
    script += `{ $begin(${index});\n${cells[index].body}`;
  }
  return { script: `${script}${"}".repeat(order.size)}}\n${runtime}`, places };
}

// Readers edit the rules that the listings show. An engine has some of those rules built in, so
// before its first use it is compared with the readable steps. If they differ, it refuses to run.
import { RockloopError } from "./error";

/** For each day, its notebook and a cell that answers part 1 and part 2 without the engine. */
const WITHOUT_ENGINE = {
  day14: {
    notebook: "01",
    cell: [
      'import { load } from "./src/day14/load";',
      'import { tilt } from "./src/day14/tilt";',
      'import { spin } from "./src/day14/spin";',
      'import { loadAfterSpins } from "./src/day14/whole-method";',
      'console.log(load(tilt(input.grid, "north")), loadAfterSpins(input.grid, 1e9, spin));',
    ],
  },
  day17: {
    notebook: "02",
    cell: [
      'import { Chamber } from "./src/day17/chamber";',
      'import { heightAfterRocks } from "./src/day17/whole-method";',
      "for (const N of [2022, 1e12]) console.log(heightAfterRocks(new Chamber(input.jets), N));",
    ],
  },
};

/** `findEdit` names a rule that the engine cannot follow, if there is one. It may use the engine. */
export function rulesGuard(
  day: keyof typeof WITHOUT_ENGINE,
  findEdit: () => string | undefined,
): () => void {
  let isChecked = false;
  return () => {
    if (isChecked) return;
    isChecked = true;
    try {
      const edit = findEdit();
      if (edit) throw new RockloopError("setup", refusal(day, edit));
    } catch (error) {
      isChecked = false;
      throw error;
    }
  };
}

function refusal(day: keyof typeof WITHOUT_ENGINE, edit: string): string {
  const { notebook, cell } = WITHOUT_ENGINE[day];
  return [
    `the engine cannot follow ${edit}, and \`solve\` and many figures need the engine.`,
    `To use them again, undo your edit in src/${day}/, and restart the kernel if you are in Jupyter.`,
    `To get answers with your edit, run the first two code cells of notebook ${notebook}.`,
    `Then run this in a new cell, and press Stop if it takes too long: ${cell.join(" ")}`,
  ].join(" ");
}

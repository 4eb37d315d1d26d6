import { expect, test } from "vitest";
import { withMovedImports } from "../../src/notebook/moved";

test("a moved path is brought up to date, and any other text is left as it is", () => {
  const others = 'import { a } from "./src/figures/svg"; const path = "./src/walkers";';
  expect(withMovedImports(`import { floyd } from './src/walkers';\n${others}`)).toBe(
    `import { floyd } from './src/systems/walkers';\n${others}`,
  );
});

test("an import that mixes moved names with others is split, on the same number of lines", () => {
  const cell = 'import {\n  show,\n  showTest as test,\n} from "./src/notebook/index";\ntest();';
  const moved = withMovedImports(cell);
  expect(moved.split("\n")).toHaveLength(5);
  expect(moved.replace(/\s+/g, " ")).toBe(
    'import { showTest as test} from "./src/diagnosis/notebook"; import { show, } from "./src/notebook/index"; test();',
  );
});

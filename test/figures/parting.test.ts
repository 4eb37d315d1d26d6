import { expect, test } from "vitest";
import * as day14 from "../../src/day14/mistakes/index";
import * as day17 from "../../src/day17/mistakes/index";
import { partingFigure } from "../../src/figures/parting";
import { randomGrid, randomJets } from "../../src/input/samples";
import { GRID, JETS } from "../helpers";
import { expectSensible, namedRocks } from "./sheet";

test("every mistake is drawn side by side, with the rock or the cells that it names", () => {
  const kinds = new Set();
  for (const [day, doctor, texts] of [
    ["day14", day14, [GRID, "O", randomGrid(30, 40, 1)]],
    ["day17", day17, [JETS, "<", "<>><>><", randomJets(300, 2)]],
  ])
    for (const text of texts)
      for (const { parting } of doctor.outcomes(text).filter(({ parting }) => parting)) {
        const figure = partingFigure(day, text, parting);
        kinds.add(parting.kind);
        expectSensible(figure);
        expect(figure.panels).toHaveLength(2);
        if (parting.kind === "tilt" && `${parting.right.grid}` !== `${parting.wrong.grid}`)
          expect(figure.panels[0].body).toContain('stroke="#d55e00"');
        if (parting.kind === "rock")
          expect(figure.panels.flatMap(namedRocks)).toEqual(
            [parting.right, parting.wrong].map(({ block }) => ({
              rock: parting.rock,
              columns: block.map(([x]) => x).sort(),
            })),
          );
      }
  expect([...kinds].sort()).toEqual(["key", "number", "rock", "step", "tilt", "weighing"]);
});

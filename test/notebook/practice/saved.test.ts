// The copies of notebook 06 that readers have saved, with their stubs filled in.
import { join } from "node:path";
import { test } from "vitest";
import { codeCells, joined, readNotebook, runNotebook } from "../../../src/tools/run-notebook";
import { printedBy, ROOT, withKernel } from "../../helpers";
import { patient, WITH_LOOPS } from "./solutions";

test.concurrent.for(["0.3", "0.4"])(
  "right steps earn every tick and star in %s",
  (release, { expect }) =>
    withKernel(async (kernel) => {
      const saved = readNotebook(
        join(ROOT, "test", "saved", release, "06-write-it-yourself.ipynb"),
      );
      for (const cell of codeCells(saved)) {
        const [, name] = /^function (\w+)/.exec(joined(cell.source)) ?? [];
        cell.source = patient(
          joined(cell.source).replace("return notWritten();", () => WITH_LOOPS[name]),
        );
      }
      const said = printedBy(await runNotebook(saved, kernel));
      expect(said.match(/(?<=^✓ )\w+/gm)).toEqual(Object.keys(WITH_LOOPS));
      expect(said.match(/(?<=✓ your )\d+(?= is right)/g)).toEqual([
        "105710",
        "88821",
        "3071",
        "1515882352961",
      ]);
    }),
);

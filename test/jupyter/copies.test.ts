import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { updateCopy } from "../../src/jupyter/copies";
import { findWorkspace } from "../../src/jupyter/workspace";
import { scratch } from "../helpers";

const cell = (source, ...outputs) => ({ cell_type: "code", metadata: {}, source, outputs });

/** A copy of a one-cell original, which `change` then edits as JupyterLab would. */
function copied(change) {
  const folder = scratch();
  const [original, copy] = ["original", "copy"].map((name) => join(folder, name));
  const publish = (...cells) => writeFileSync(original, JSON.stringify({ cells, metadata: {} }));
  const read = () => JSON.parse(readFileSync(copy, "utf8"));
  const update = () => updateCopy(original, copy);
  publish(cell("1\n2"));
  expect(update()).toBe("added");
  const saved = read();
  change(saved);
  writeFileSync(copy, JSON.stringify(saved));
  return { publish, read, saved, update };
}

function runAndSave({ cells, metadata }) {
  cells.splice(0, 1, { ...cell(["1\n", "2"], "output"), metadata: { trusted: true } }, cell([]));
  metadata.language_info = {};
}

test.each([
  ["code", cell("3")],
  ["outputs", cell("1\n2", "newer")],
])("a copy that was only run is left alone until its original has new %s", (_, newer) => {
  const { publish, read, saved, update } = copied(runAndSave);
  expect([update(), read()]).toEqual(["current", saved]);
  publish(newer);
  expect([update(), read().cells, update()]).toEqual(["updated", [newer], "current"]);
});

test.each([
  ["an edited cell", ({ cells }) => (cells[0].source = "mine")],
  ["an added cell", ({ cells }) => cells.push(cell("mine"))],
  ["a cell of another type", ({ cells }) => (cells[0].cell_type = "markdown")],
])("a copy with %s is kept, with a word only when there is a newer original", (_, change) => {
  const { publish, read, saved, update } = copied(change);
  expect(update()).toBe("current");
  publish(cell("3"));
  expect([update(), read()]).toEqual(["kept", saved]);
});

test("a notebook of the same name that we did not make is kept", () => {
  const { read, saved, update } = copied((notebook) =>
    Object.assign(notebook, { cells: [cell("mine")], metadata: {} }),
  );
  expect([update(), read()]).toEqual(["kept", saved]);
});

test("a workspace takes in its subfolders, but not another npm project", () => {
  const workspace = scratch();
  const [inner, project] = ["notebooks/deep", "project"].map((path) => join(workspace, path));
  for (const folder of [inner, project]) mkdirSync(folder, { recursive: true });
  expect(findWorkspace(inner)).toBe(inner);
  writeFileSync(join(workspace, "notebooks", "02-falling-rocks.ipynb"), "");
  writeFileSync(join(project, "package.json"), "{}");
  expect([inner, project].map(findWorkspace)).toEqual([workspace, project]);
});

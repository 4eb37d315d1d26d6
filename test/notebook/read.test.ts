import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { samples } from "../../src/input/samples";
import { readNotebookInput } from "../../src/notebook/read";
import { GRID, ROOT, scratch } from "../helpers";

describe("a notebook's input", () => {
  function openNotebook(folder, name) {
    vi.stubEnv("ROCKLOOP_WORKSPACE", ROOT);
    vi.stubEnv("JPY_SESSION_NAME", join(folder, name));
    process.chdir(folder);
    onTestFinished(() => {
      vi.unstubAllEnvs();
      process.chdir(ROOT);
    });
    return folder;
  }

  test("is found beside it or in the workspace, and both are listed if it is not", async () => {
    writeFileSync(join(openNotebook(scratch(), "mine.ipynb"), "up.txt"), GRID);
    expect(await readNotebookInput("up.txt")).toBe(GRID);
    expect(await readNotebookInput("inputs/samples/day14.txt")).toBe(samples()["day14.txt"]);
    await expect(readNotebookInput("a.txt")).rejects.toThrow(
      /^a.txt: no such file; beside the notebook, .* there is up.txt, and inputs\/ holds inputs/,
    );
  });

  test("is refused if both places have it, and they differ", async () => {
    const file = join(openNotebook(scratch(), "mine.ipynb"), "README.md");
    writeFileSync(file, readFileSync(join(ROOT, "README.md")));
    await readNotebookInput("README.md");
    writeFileSync(file, GRID);
    await expect(readNotebookInput("README.md")).rejects.toThrow("which differ");
  });

  test("may be a sample in an original, when the workspace is reached through a link", async () => {
    const link = join(scratch(), "link");
    symlinkSync(ROOT, link, "junction");
    openNotebook(join(link, "notebooks"), "01-tilting-rocks.ipynb");
    vi.stubEnv("ROCKLOOP_WORKSPACE", link);
    expect(await readNotebookInput("inputs/samples/day14.txt")).toBe(samples()["day14.txt"]);
    await expect(readNotebookInput("README.md")).rejects.toThrow("use your copy");
  });

  test("must be a sample in a tracked original", async () => {
    openNotebook(join(ROOT, "notebooks"), "01-tilting-rocks.ipynb");
    await readNotebookInput("inputs/samples/day14.txt");
    await expect(readNotebookInput("inputs/day14.txt")).rejects.toThrow(
      "use your copy, notebooks/mine/01-tilting-rocks.ipynb",
    );
  });
});

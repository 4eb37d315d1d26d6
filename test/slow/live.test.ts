/* global document, innerHeight, jupyterapp */
// Each live figure, worked in a real JupyterLab by mouse, touch and keyboard.
import { readFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { ORIGINALS } from "../../src/common/node/originals";
import { ENDLESS_JETS, JETS, WELL } from "../helpers";
import { solve } from "../diagnosis/day14/buggy";
import { MINUTES } from "./chromium";
import { Lab, liveFigure, runAll } from "./lab";

const lab = new Lab();
let page;

beforeAll(() => lab.start());
afterAll(() => lab.stop());

const eventually = (read) => expect.poll(read, { timeout: MINUTES });
const caption = (figure) => eventually(() => figure.locator("figcaption").textContent());
const status = (figure) => eventually(() => figure.getByRole("status").textContent());
const button = (figure, name) => figure.getByRole("button", { name, exact: true });
const stage = (figure) => figure.locator("figure");

async function keys(...pressed) {
  for (const key of pressed) await page.keyboard.press(key);
}

/** `how` is "click" or "tap". */
async function touchCell(figure, [x, y], how = "click") {
  const board = figure.locator("[data-columns]");
  const size = await figure.evaluate(() => {
    const board = document.querySelector("[data-columns]");
    return board.getBoundingClientRect().width / board.dataset.columns;
  });
  await board[how]({ position: { x: (x + 0.5) * size, y: (y + 0.5) * size } });
}

/** Runs the notebook first. Afterwards, no key may have reached JupyterLab. */
function inNotebook(index, tests) {
  describe(ORIGINALS[index], () => {
    const sources = () =>
      page.evaluate(() =>
        jupyterapp.shell.currentWidget.model.toJSON().cells.map(({ source }) => source),
      );
    let before;
    beforeAll(async () => {
      page = await lab.open(ORIGINALS[index], { hasTouch: true });
      await runAll(page);
      before = await sources();
    });
    tests();
    test("playing has left the cells as they were", async () => {
      expect(await sources()).toEqual(before);
    });
    afterAll(() => page.close());
  });
}

inNotebook(0, () => {
  test("the platform tilts, takes edits and resets", async () => {
    const figure = await liveFigure(page, "fourTiltsFigure");
    await button(figure, "↑ north").click();
    await caption(figure).toContain("load is 136.");
    await keys("ArrowLeft", "ArrowDown", "ArrowRight", "b");
    await caption(figure).toMatch(/load is 87\..* n = 2 spins .* c = 7 spins/);
    await button(figure, "Reset").tap();
    await caption(figure).toMatch(/load is 104\..* n = 3 spins/);
    await touchCell(figure, [1, 0], "tap");
    await caption(figure).toContain("load is 114.");
    await stage(figure).focus();
    await keys("Shift+ArrowDown", "Shift+ArrowDown", "Enter");
    await caption(figure).toContain("load is 122.");
    await eventually(() => figure.evaluate(() => innerHeight - document.body.offsetHeight)).toBe(1);
  });

  test("Tab leads from the cell into the figure, and Esc back to the notebook", async () => {
    const figure = await liveFigure(page, "fourTiltsFigure");
    const active = () =>
      page.evaluate(() => jupyterapp.shell.currentWidget.content.activeCellIndex);
    const place = await active();
    await page.locator(".jp-CodeCell.jp-mod-active").focus();
    await keys("Tab");
    await eventually(() =>
      figure.evaluate(() => document.hasFocus() && document.activeElement.tagName),
    ).toBe("BUTTON");
    await keys("Escape");
    await eventually(() => figure.evaluate(() => document.hasFocus())).toBe(false);
    await keys("ArrowDown");
    await eventually(active).toBe(place + 1);
  });

  test.each([
    ["no-preference", "roll"],
    ["reduce", "none"],
  ])("with reduced motion at %s, a rock's animation is %s", async (reducedMotion, expected) => {
    await page.emulateMedia({ reducedMotion });
    const figure = await liveFigure(page, "fourTiltsFigure");
    await button(figure, "Reset").click();
    await button(figure, "↓ south").click();
    const rock = figure.locator(".rolling").first();
    await eventually(() =>
      rock.evaluate((rock) => rock.computedStyleMap().get("animation-name").toString()),
    ).toBe(expected);
  });

  test("the spins play, pause and scrub", async () => {
    const figure = await liveFigure(page, "spinningFigure");
    await button(figure, "Play").press("Enter");
    await caption(figure).toMatch(/^Spin \d/);
    await button(figure, "Pause").press("Enter");
    await figure.getByLabel("Tilts", { exact: true }).press("End");
    await caption(figure).toContain("Spin 10 equals spin 3");
  });

  test("any spin of the input can be typed or dragged to", async () => {
    const figure = await liveFigure(page, "loadFigure");
    await caption(figure).toContain("state 88, with load 88,821.");
    await figure.getByLabel("N =").fill("100");
    await figure.getByText("This starts from inputs/samples/day14.txt.").waitFor();
    await caption(figure).toBe("After 100 spins the platform is in state 88, with load 88,821.");
    await figure.getByRole("slider").press("End");
    await eventually(() => figure.getByLabel("N =").inputValue()).toBe(`${10n ** 30n}`);
    await figure.getByLabel("N =").fill("many");
    await status(figure).toMatch(/^the step count must be/);
    await figure.getByRole("slider").click({ position: { x: 1, y: 15 } });
    await caption(figure).toContain("After 0 spins");
    await status(figure).toBe("");
  });
});

inNotebook(1, () => {
  test("the tower steps both ways, jumps, and takes other jets", async () => {
    const figure = await liveFigure(page, "firstRocksFigure");
    await button(figure, "move ▸").click();
    await caption(figure).toContain("Rock 11, the bar, is pushed right.");
    await keys("ArrowLeft", "ArrowDown");
    await caption(figure).toContain("After 9 rocks");
    await figure.getByLabel("Rocks fallen").fill("2022");
    await caption(figure).toContain("3,068 rows high");
    await button(figure, "After a trillion").tap();
    await caption(figure).toContain("1,514,285,714,288 rows high");
    await figure.getByLabel("Jets", { exact: true }).fill(WELL);
    await caption(figure).toContain("1,866,666,666,664 rows high");
    await keys("x");
    await status(figure).toBe('the jets, line 1, column 13: expected < or >, found "x"');
  });

  test("jets with no proof show progress, and give way to the next ones", async () => {
    const figure = await liveFigure(page, "firstRocksFigure");
    const jets = figure.getByLabel("Jets", { exact: true });
    await button(figure, "After a trillion").click();
    await jets.fill(ENDLESS_JETS);
    await status(figure).toMatch(/% of/);
    await jets.fill(JETS);
    await caption(figure).toContain("1,514,285,714,288 rows high");
  });

  test("more rows stop the key being fooled", async () => {
    const figure = await liveFigure(page, "failureFigure(TRICKY");
    await caption(figure).toMatch(/The right answer is 2,000,000,000,000/);
    await figure.getByRole("slider").focus();
    await keys(...Array(7).fill("ArrowRight"));
    await caption(figure).toMatch(/ 2,000,000,000,000 for part 2. That is right/);
  });
});

inNotebook(2, () => {
  test("the well gains one copy with each span", async () => {
    const figure = await liveFigure(page, "growingWellFigure");
    await button(figure, "+ 1").click();
    await caption(figure).toMatch(/After 496 rocks.* 504 rows longer/);
    await figure.getByRole("slider").press("Home");
    await keys("ArrowRight");
    await caption(figure).toMatch(/After 286 rocks.* 168 rows longer/);
  });
});

inNotebook(3, () => {
  test("each group turns its own dial, and an edit merges them", async () => {
    const figure = await liveFigure(page, "groupsFigure(TWO");
    await stage(figure).focus();
    await keys(...Array(5).fill("ArrowRight"));
    await eventually(() => stage(figure).textContent()).toMatch(/A: 2 of 3.*B: 1 of 2/);
    await touchCell(figure, [7, 1]);
    await touchCell(figure, [7, 1]);
    await caption(figure).toMatch(/ 1 moving group.* 3 spins/);
  });
});

inNotebook(4, () => {
  test("a test input is chosen, copied and saved", async () => {
    const figure = await liveFigure(page, "probingFigure(day14");
    const input = figure.getByLabel("Input", { exact: true });
    await eventually(() => input.inputValue()).not.toBe("");
    const first = await input.inputValue();
    await button(figure, "Input 2").click();
    await eventually(() => input.inputValue()).not.toBe(first);
    const text = await input.inputValue();
    await figure.getByText(`Part 1: ${solve(text.trim()).join(", part 2: ")}`).waitFor();
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      button(figure, "Save").click(),
    ]);
    expect([file.suggestedFilename(), readFileSync(await file.path(), "utf8")]).toEqual([
      "day14-test-2.txt",
      text,
    ]);
    await page.context().grantPermissions(["clipboard-read"]);
    await button(figure, "Copy").click();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(text);
  });

  test("the true state is given at any step", async () => {
    const figure = await liveFigure(page, "trueStateFigure");
    await figure.getByLabel("Steps").fill("1");
    await caption(figure).toBe("After 1 rock the height is 1.");
    expect(await figure.getByRole("textbox", { name: "State" }).inputValue()).toMatch(
      /^\|\.*####\.*\|\n/,
    );
  });
});

inNotebook(6, () => {
  test("the walkers step, and take another method and another loop", async () => {
    const figure = await liveFigure(page, "walkersFigure");
    await button(figure, "Brent").click();
    await caption(figure).toContain("Brent");
    await figure.getByRole("slider", { name: "Period c" }).press("Home");
    await stage(figure).focus();
    await keys(...Array(30).fill("ArrowRight"));
    await caption(figure).toContain("They meet where the loop begins");
    expect(await stage(figure).textContent()).toMatch(/n = 5.*c = 1/s);
  });
});

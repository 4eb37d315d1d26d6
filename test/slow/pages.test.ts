import { readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { gridKey } from "../../src/day14/spin";
import { gridWithPeriods } from "../../src/day14/study/staircases";
import { randomGrid, randomJets } from "../../src/input/samples";
import { ORIGINALS } from "../../src/common/node/originals";
import { codeCells, joined, readNotebook } from "../../src/tools/run-notebook";
import { GRID, JETS, ROOT } from "../helpers";
import { MINUTES } from "./chromium";
import { browser, choose, cutOff, folder, open, staticHost } from "./site";

const HOSTILE = "<img src=x onerror=alert(1)>.txt";
const DAYS = {
  day14: { good: GRID, bad: JETS, part2: "64", slow: () => randomGrid(2000, 2000, 1) },
  day17: { good: JETS, bad: GRID, part2: "1514285714288", slow: () => randomJets(9_000_000, 1) },
};

const pageOf = (original) => `${basename(original, ".ipynb")}.html`;

/** Those that have a form. */
const PAGES = ORIGINALS.slice(0, 5).map((original) => {
  const cells = codeCells(readNotebook(join(ROOT, original)));
  const parameters = joined(cells[0].source);
  const outputs = cells.flatMap(({ outputs }) => outputs);
  const answers = cells.find(({ metadata }) => metadata.tags?.includes("answers")).outputs;
  return {
    file: pageOf(original),
    ...DAYS[/day1[47]/.exec(parameters)[0]],
    diagnoses: parameters.includes("const ANSWER"),
    figures: outputs.filter(({ data }) => data?.["image/png"]).length,
    storedAnswers: answers
      .map(({ text, data }) =>
        joined(text ?? data["text/plain"].slice(0, 1)).replace(/(?<=wrong\.)[^]*/, ""),
      )
      .join(""),
  };
});

async function drop(page, name, text, target = "h1") {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await page.locator(target).first().dispatchEvent("drop", { dataTransfer });
}

async function paste(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.locator("textarea").first().press("ControlOrMeta+v");
}

/** What stands beside the form once the run is over. */
async function outcome(page) {
  await page.locator("#your-input:not([data-state=running], :has([aria-busy=true]))").waitFor();
  await page.locator("[data-state=running]").waitFor({ state: "detached" });
  const [status, answers] = await page.locator("#status, #answers").allTextContents();
  return { status, answers };
}

const outputsOf = async (page) => (await page.locator(".outputs").allTextContents()).join("\n");
const figuresOf = (page) => page.locator(".outputs figure").count();

describe.each(PAGES)("$file", ({ file, good, bad, part2, slow, diagnoses, ...stored }) => {
  test("reads without scripts, whole, on a phone, and weighs under 2 MB", async () => {
    const page = await open(file, { javaScriptEnabled: false });
    expect(await page.title()).toContain(await page.locator("h1").textContent());
    expect(await figuresOf(page)).toBe(stored.figures);
    expect(await page.locator("#answers").textContent()).toContain(stored.storedAnswers);
    expect(await page.locator("form").isVisible()).toBe(false);
    const text = await page.locator("main").innerText();
    expect(text).toContain("needs scripts");
    expect(text).not.toMatch(/▸|Run All|\bmenu\b|parameters cell|backticks|Shift.Enter/);
    expect(await cutOff(page)).toEqual([]);
    expect(statSync(join(folder, file)).size).toBeLessThan(2_000_000);
  });

  test("answers a UTF-16 file, refuses a bad one, and recovers", async () => {
    const page = await open(file);
    const listings = await page.locator(".listing").allTextContents();
    // Only some cells run again, and they must give what all of the cells gave together.
    const untimed = async () => {
      const texts = await page
        .locator(".outputs :is(.printed, .report), .outputs > figure")
        .allTextContents();
      return texts.filter((text) => !text.includes(" ms a spin"));
    };
    const onSample = await untimed();
    await choose(page, "mine.txt", Buffer.from(`\uFEFF${good}\r\n`, "utf16le"));
    if (diagnoses) {
      await outcome(page);
      await page.keyboard.type(`${part2}\n`);
    }
    const answered = await outcome(page);
    expect(answered.status).toMatch(/^Done/);
    expect(answered.answers.replaceAll(",", "")).toMatch(new RegExp(`\\b${part2}\\b`));
    expect(await outputsOf(page)).toContain("mine.txt");
    expect(await outputsOf(page)).not.toContain("inputs/samples");
    expect(await cutOff(page)).toEqual([]);

    const independent = () =>
      page.locator(".cell:not(.task) > .outputs:not([data-cell])").allTextContents();
    const kept = await independent();
    await choose(page, "bad.txt", diagnoses ? "?" : bad);
    expect(await outcome(page)).toEqual({
      status: expect.stringMatching(/^bad\.txt\b.*expected.*$/),
      answers: "",
    });
    expect(await outputsOf(page)).not.toContain("mine.txt");
    expect(await independent()).toEqual(kept);
    expect(await page.locator(".listing").allTextContents()).toEqual(listings);
    expect(await cutOff(page)).toEqual([]);

    await page.getByRole("button", { name: "Use the sample" }).click();
    expect((await outcome(page)).answers).toContain(stored.storedAnswers);
    expect(await figuresOf(page)).toBe(stored.figures);
    expect(await untimed()).toEqual(onSample);
    expect(await page.locator(".listing").allTextContents()).toEqual(listings);
  });

  test("takes a dropped file, whose name stays text, and then a paste", async () => {
    const page = await open(file);
    await drop(page, HOSTILE, good, diagnoses ? "legend" : "h1");
    expect((await outcome(page)).status).toMatch(/^Done/);
    expect(await outputsOf(page)).toContain(HOSTILE);
    expect(await page.locator("img").count()).toBe(0);
    await paste(page, good);
    expect((await outcome(page)).status).toMatch(/^Done/);
    expect(await outputsOf(page)).toContain("pasted text");
    expect(await page.locator("main").textContent()).not.toContain(HOSTILE);
  });

  test("stops a long run, and keeps nothing of the input before", async () => {
    const page = await open(file);
    await choose(page, "huge.txt", slow());
    await page.locator("#stop:enabled").press("Enter");
    expect(await outcome(page)).toEqual({ status: "Stopped.", answers: "" });
    expect(await outputsOf(page)).not.toContain("inputs/samples");
    expect(await page.locator(":focus").textContent()).toBe("Run");
  });
});

test("a paste replaces the one before", async () => {
  const page = await open(PAGES[1].file);
  await paste(page, "<<>");
  await paste(page, JETS);
  expect((await outcome(page)).answers).toMatch(/Part 2 for pasted text \w+: 1514285714288/);
});

test("text that is dropped replaces the text before", async () => {
  const page = await open(PAGES[1].file);
  for (const text of ["<<>", JETS]) {
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.setData("text/plain", text);
      return transfer;
    }, text);
    await page.locator("textarea").dispatchEvent("drop", { dataTransfer });
  }
  expect((await outcome(page)).answers).toContain(": 3068");
});

test("no result outlasts an edit, or Remove", async () => {
  const page = await open(PAGES[1].file);
  await paste(page, JETS);
  await outcome(page);
  await page.locator("form").getByRole("button", { name: "Edit" }).click();
  await page.keyboard.type("<");
  expect(await outcome(page)).toEqual({
    status: expect.stringContaining("Press Run"),
    answers: "",
  });
  expect(await outputsOf(page)).not.toContain("pasted text");
  await choose(page, "mine.txt", JETS);
  await outcome(page);
  await page.getByRole("button", { name: "Remove" }).click();
  expect((await outcome(page)).answers).toBe(PAGES[1].storedAnswers);
  expect(await page.locator("main").textContent()).not.toContain("mine.txt");
});

test("an answer and a trace belong to one input, and a bad trace hides no verdict", async () => {
  const page = await open(PAGES[4].file);
  await choose(page, "mine.txt", JETS);
  await outcome(page);
  await page.keyboard.type("3069\n");
  expect((await outcome(page)).answers).toContain("3069 is wrong");
  expect((await page.locator("main").innerText()).split("3069 is wrong")).toHaveLength(2);
  await choose(page, "words.txt", "hello", 1);
  expect((await outcome(page)).answers).toMatch(/3069 is wrong[^]*words\.txt/);
  await choose(page, "heights.txt", "1\n4\n6\n8\n", 1);
  expect((await outcome(page)).answers).toMatch(/heights\.txt[^]*rock 4/);
  await page.getByRole("button", { name: "Remove" }).nth(1).click();
  expect((await outcome(page)).answers).toMatch(/^(?![^]*heights\.txt)[^]*3069 is wrong/);
  await choose(page, "heights.txt", "1\n4\n6\n8\n", 1);
  await outcome(page);
  await choose(page, "other.txt", GRID);
  expect((await outcome(page)).answers).toMatch(/^(?![^]*(3069|heights))[^]*other\.txt/);
  // The reader has not asked for the right answers.
  await page.goto(new URL(PAGES[0].file, page.url()).href);
  expect((await outcome(page)).answers).toBe("");
});

test("an input is kept for its day's pages in that tab, until it is removed", async () => {
  const page = await open(PAGES[0].file);
  await choose(page, "mine.txt", GRID);
  await outcome(page);
  const answersOn = async (page, index) => {
    await page.goto(String(pathToFileURL(join(folder, PAGES[index].file))));
    return (await outcome(page)).answers;
  };
  expect(await answersOn(page, 3)).toContain("Part 2 for mine.txt: 64");
  expect(await answersOn(page, 1)).toBe(PAGES[1].storedAnswers);
  expect(await answersOn(await page.context().newPage(), 3)).not.toContain("mine.txt");
  expect(await answersOn(page, 4)).toContain("mine.txt");
  await page.getByRole("button", { name: "Remove" }).first().click();
  await page.goBack();
  await page.goBack();
  expect((await outcome(page)).answers).not.toContain("mine.txt");
  expect(await answersOn(page, 0)).toBe(PAGES[0].storedAnswers);
});

test("a refusal comes into view, and so does a Worker that cannot start", async () => {
  const page = await open(PAGES[0].file, { viewport: { width: 390, height: 300 } });
  const isInView = () =>
    page.locator("#status").evaluate((it) => {
      const { top, bottom } = it.getBoundingClientRect();
      return top >= 0 && bottom <= innerHeight + 1;
    });
  await drop(page, "bad.txt", JETS);
  expect((await outcome(page)).status).toMatch(/^bad\.txt/);
  await expect.poll(isInView, { timeout: MINUTES }).toBe(true);
  await page.addInitScript(() => window === top || (window.Worker = undefined));
  await drop(page, "mine.txt", GRID);
  expect(await outcome(page)).toEqual({
    status: "This browser could not run the code.",
    answers: "",
  });
});

describe("the input that was given last is the one in use", () => {
  const visit = async (page, index) => {
    await page.goto(String(pathToFileURL(join(folder, PAGES[index].file))));
    return (await outcome(page)).answers;
  };
  /** Page 05, with day 17's example, a wrong answer and a trace. */
  async function diagnosing() {
    const page = await open(PAGES[4].file);
    await choose(page, "mine.txt", JETS);
    await outcome(page);
    await page.locator("#answer").fill("3069");
    await choose(page, "heights.txt", "1\n4\n6\n8\n", 1);
    await outcome(page);
    return page;
  }
  const VERDICTS = /mine\.txt[^]*3069 is wrong[^]*heights\.txt[^]*rock 4/;
  async function rerun(page) {
    await page.locator("#run").click();
    return (await outcome(page)).answers;
  }

  /** Gives each day an input, and stays on page 02. */
  async function withBothInputs() {
    const page = await open(PAGES[0].file);
    await choose(page, "grid.txt", GRID);
    await outcome(page);
    await visit(page, 1);
    await choose(page, "jets.txt", JETS);
    await outcome(page);
    return page;
  }

  test("on every page, though two files have one name, and it is solved only on request", async () => {
    const page = await open(PAGES[0].file);
    await choose(page, "input.txt", "O\n.");
    await outcome(page);
    await visit(page, 4);
    await choose(page, "input.txt", GRID);
    await outcome(page);
    const isWaiting = async () => {
      expect(await outcome(page)).toEqual({
        status: expect.stringMatching(/Press Run.*input\.txt/),
        answers: "",
      });
      expect(await outputsOf(page)).not.toMatch(/input\.txt:|from input\.txt|inputs\/samples/);
    };
    await page.goBack();
    await isWaiting();
    await visit(page, 3);
    await isWaiting();
    expect(await rerun(page)).toContain("Part 1 for input.txt: 136");
    expect(await visit(page, 0)).toContain("Part 1 for input.txt: 136");
  });

  test("with its answer and its trace, after it is given again on another page", async () => {
    const page = await diagnosing();
    await visit(page, 1);
    await choose(page, "mine.txt", `${JETS}\r\n`);
    await outcome(page);
    expect(await visit(page, 4)).toMatch(VERDICTS);
  });

  test("after a reload, in place of text that was typed and never run", async () => {
    const page = await diagnosing();
    await page.locator("#answer").fill("30");
    await page.locator("[name=TRACE] textarea").fill("1 4");
    await page.reload();
    expect((await outcome(page)).answers).toMatch(VERDICTS);
    await visit(page, 1);
    await page.locator("textarea").fill("<<");
    expect(await visit(page, 4)).toMatch(VERDICTS);
  });

  test("if it was typed and run, with an answer that was typed meanwhile", async () => {
    const page = await diagnosing();
    const box = page.locator("textarea").first();
    await box.fill(GRID.slice(0, -1));
    expect(await page.locator("#answer").inputValue()).toBe("");
    await page.locator("#answer").fill("65");
    expect(await rerun(page)).toBe("");
    await box.fill(GRID);
    expect(await rerun(page)).toMatch(/^(?![^]*heights\.txt)[^]*65 is wrong/);
    await page.reload();
    expect((await outcome(page)).answers).toContain("65 is wrong");
  });

  test("and is never given the sample's answer", async () => {
    const page = await open(PAGES[4].file);
    const answer = page.locator("#answer");
    const samples = await answer.inputValue();
    await answer.fill("1");
    await answer.fill(samples);
    await rerun(page);
    await choose(page, "mine.txt", JETS);
    await outcome(page);
    expect(await answer.inputValue()).toBe("");
    await page.getByRole("button", { name: "Use the sample" }).click();
    expect(await answer.inputValue()).toBe(samples);
    await page.locator("textarea").first().fill(JETS);
    expect(await answer.inputValue()).toBe("");
  });

  test("though the other day's input is removed", async () => {
    const page = await withBothInputs();
    await page.getByRole("button", { name: "Remove" }).click();
    expect(await visit(page, 0)).toContain("Part 2 for grid.txt: 64");
    expect(await visit(page, 1)).toBe(PAGES[1].storedAnswers);
  });

  test("with its answer and its trace, after a reload", async () => {
    const page = await diagnosing();
    await page.reload();
    expect((await outcome(page)).answers).toMatch(VERDICTS);
  });

  test("though its files have since changed or gone", async () => {
    const page = await diagnosing();
    writeFileSync(join(folder, "heights.txt"), "1\n");
    rmSync(join(folder, "mine.txt"));
    expect(await rerun(page)).toMatch(VERDICTS);
  });

  test("with its answer and its trace, after a file is refused", async () => {
    const page = await diagnosing();
    await choose(page, "bad.txt", "?");
    expect((await outcome(page)).status).toMatch(/^bad\.txt/);
    expect(await page.locator("#answer").inputValue()).toBe("3069");
    expect(await rerun(page)).toMatch(VERDICTS);
  });

  test("after a file is dropped on the answer's field", async () => {
    const page = await diagnosing();
    await drop(page, "platform.txt", GRID, "#answer");
    expect(await page.locator("form").innerText()).toContain("The file was not used");
    expect(await rerun(page)).toMatch(VERDICTS);
  });

  test("and is not given the answer that was typed for the one before", async () => {
    const page = await diagnosing();
    await page.locator("#answer").fill("3068");
    await choose(page, "other.txt", GRID);
    expect((await outcome(page)).answers).not.toContain("3068");
    expect(await page.locator("#answer").inputValue()).toBe("");
  });

  test("and is given an answer that was typed before any input", async () => {
    const page = await open(PAGES[4].file);
    await page.locator("#answer").fill("3068");
    await choose(page, "mine.txt", JETS);
    expect((await outcome(page)).answers).toContain("3068 is right");
  });

  test("when one character is pasted into its text", async () => {
    const page = await open(PAGES[1].file);
    await page.locator("textarea").fill(JETS.slice(0, -1));
    await paste(page, JETS.at(-1));
    expect(await rerun(page)).toContain(": 1514285714288");
  });

  test("or none is, if the tab has no room for it; the other day's input stays", async () => {
    const page = await withBothInputs();
    await choose(page, "jets.txt", "<".repeat(6e6));
    await page.getByText("would not keep this input").waitFor();
    expect(await visit(page, 1)).toBe(PAGES[1].storedAnswers);
    expect(await visit(page, 0)).toContain("grid.txt");
  });
});

test("the index names each page's puzzle, and has a way in for each kind of visitor", async () => {
  const page = await open("index.html");
  const [platform, tower] = ["2023 day 14", "2022 day 17"];
  const subjects = await page.locator(".notebooks .aside").allTextContents();
  expect(subjects.map((it) => it.match(/\d+ day \d+|Any/g))).toEqual(
    [platform, tower, tower, platform, [platform, tower], [platform, tower], "Any"].map((it) =>
      [it].flat(),
    ),
  );
  for (const [name, number] of [
    ["Write your code", "06"],
    ["Find out why", "05"],
    [platform, "01"],
    [tower, "02"],
    ["the same ideas", "07"],
  ])
    expect(await page.locator(".routes").getByRole("link", { name }).getAttribute("href")).toMatch(
      new RegExp(`^${number}-`),
    );
});

test("on a phone, each cell of a live board is large enough to tap", async () => {
  for (const { file } of [PAGES[0], PAGES[3]]) {
    const page = await open(file, { viewport: { width: 375, height: 800 }, hasTouch: true });
    await page.locator("[data-columns]").first().waitFor();
    // A board may be redrawn at any time, so one call both finds and measures it.
    const sides = await page
      .locator("main")
      .evaluate((main) =>
        [...main.querySelectorAll("[data-columns]")].map(
          (it) => it.getBoundingClientRect().width / it.dataset.columns,
        ),
      );
    expect(sides, file).not.toEqual([]);
    // This is the least that WCAG 2.2 allows.
    expect(Math.min(...sides), file).toBeGreaterThanOrEqual(24);
  }
});

test("taught code that takes too long is stopped, and the cells after it still run", async () => {
  const page = await open(PAGES[0].file);
  // These rings' periods have a huge common multiple, so only the library's solver can answer.
  await choose(page, "rings.txt", gridKey(gridWithPeriods([7, 11, 13, 17, 19, 23, 29])));
  await page.locator("#your-input[data-state=done]").waitFor();
  const [, part2] = /Part 2 for rings\.txt: (\d+)/.exec(
    await page.locator("#answers").textContent(),
  );
  const ours = await page.locator(".outputs[data-cell]").allTextContents();
  expect(ours.join()).toContain("we stopped this code");
  expect(ours.at(-1)).toMatch(new RegExp(`which is right[^]*${part2}`));
  expect(ours.join()).not.toMatch(/your code/i);
});

test("an oversize file is refused", async () => {
  const page = await open(PAGES[0].file);
  await choose(page, "film.mp4", Buffer.alloc(33 * 2 ** 20));
  expect((await outcome(page)).status).toMatch(/^film.mp4: larger than the limit of 32 MB/);
});

test("a live figure responds, and keeps its state through a run", async () => {
  const page = await open(PAGES[0].file);
  const toy = page.locator(".cell:not(.task) > .outputs:not([data-cell]) rockloop-figure").first();
  await toy.getByRole("button", { name: "Reset" }).waitFor();
  const caption = () => toy.locator("figcaption").textContent();
  const before = await caption();
  await toy.locator("figure").press("ArrowUp");
  await expect.poll(caption, { timeout: MINUTES }).not.toBe(before);
  const after = await caption();
  await choose(page, "mine.txt", GRID);
  await outcome(page);
  expect(await caption()).toBe(after);
});

test("under a path of a static host, the index leads to a page that runs, and nothing can be sent", async () => {
  const { base, asked } = await staticHost();
  const page = await open("", {}, base);
  expect(await cutOff(page)).toEqual([]);
  await page.locator(".notebooks a").first().click();
  await choose(page, "mine.txt", GRID);
  expect((await outcome(page)).answers).toContain("Part 2 for mine.txt: 64");

  const other = await browser.newPage();
  await other.goto(base + PAGES[1].file);
  await expect(other.evaluate(() => fetch("leak"))).rejects.toThrow("Failed to fetch");
  await other.close();
  expect(asked).toEqual(["", PAGES[0].file, PAGES[1].file].map((file) => `/some/path/${file}`));
});

test("every link within the site leads to a page, and to a place on it", async () => {
  const page = await open("index.html", { javaScriptEnabled: false });
  const places = [];
  const links = [];
  for (const file of ["index.html", ...ORIGINALS.map(pageOf)]) {
    await page.goto(String(pathToFileURL(join(folder, file))));
    const [ids, hrefs] = await page.evaluate(() => [
      [...document.querySelectorAll("[id]")].map(({ id }) => id),
      [...document.links].map(({ href }) => href).filter((href) => href.startsWith("file:")),
    ]);
    places.push(file, ...ids.map((id) => `${file}#${id}`));
    links.push(...hrefs.map((href) => decodeURIComponent(basename(href))));
  }
  expect(links).toEqual(expect.arrayContaining(ORIGINALS.map(pageOf)));
  expect(links.filter((link) => !places.includes(link))).toEqual([]);
});

test("a file of someone else's in the folder is left there", () => {
  expect(readdirSync(folder)).toContain("CNAME");
});

// The pages, opened as files, in three browsers. Each gives `run`, for a script, and `choose`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { GRID, newFolder, removeFolder, ROOT } from "../helpers";
import { WITH_LOOPS, written } from "../notebook/practice/solutions";
import { chromiumPath, launchChromium, MINUTES } from "./chromium";
import { makePages, sh } from "./clone";

const folder = newFolder();

beforeAll(() => {
  makePages(folder);
  writeFileSync(join(folder, "mine.txt"), GRID);
  mkdirSync(join(folder, "elsewhere"));
  writeFileSync(join(folder, "elsewhere", "other.html"), "<!doctype html><title>Other</title>");
});
afterAll(() => removeFolder(folder));

async function firefox() {
  const executablePath = sh(ROOT, "which", "firefox-esr").trim();
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    timeout: 2 * MINUTES,
    // Puppeteer turns this off, and then all local files share their storage.
    extraPrefsFirefox: { "security.fileuri.strict_origin_policy": true },
  });
  onTestFinished(() => browser.close());
  return driverOf(browser);
}

async function chromium() {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  return driverOf(await browser.newContext());
}

/** Puppeteer and Playwright differ only in how a file is chosen. */
async function driverOf(browser) {
  let page = await browser.newPage();
  return {
    newTab: async () => (page = await browser.newPage()),
    open: (url) => page.goto(url),
    run: (script) => page.evaluate(script),
    async choose(file) {
      const field = await page.$("[type=file]");
      await (field.uploadFile ? field.uploadFile(file) : field.setInputFiles(file));
    },
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function webKit() {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  onTestFinished(() => void process.kill(-driver.pid));
  let base = `http://127.0.0.1:${port}`;
  async function post(path, body) {
    const response = await fetch(base + path, { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(JSON.stringify(value));
    return value;
  }
  await vi.waitFor(() => fetch(`${base}/status`), MINUTES);
  base += `/session/${(await post("/session", { capabilities: {} })).sessionId}`;
  return {
    newTab: async () => post("/window", await post("/window/new", { type: "tab" })),
    open: (url) => post("/url", { url }),
    run: (script) => post("/execute/sync", { script: `return ${script}`, args: [] }),
    async choose(text) {
      const found = await post("/element", { using: "css selector", value: "[type=file]" });
      await post(`/element/${Object.values(found)[0]}/value`, { text });
    },
  };
}

test.each([
  ["Firefox", firefox],
  ["WebKit", webKit],
])("%s answers a chosen file, and tilts a live platform", async (_, launch) => {
  const { open, run, choose } = await launch();
  const text = (selector) =>
    expect.poll(() => run(`document.querySelector("${selector}").textContent`), {
      timeout: MINUTES,
    });
  await open(String(pathToFileURL(join(folder, "01-tilting-rocks.html"))));
  await choose(join(folder, "mine.txt"));
  await text("#answers").toContain("Part 2 for mine.txt: 64");
  await text("#status").toMatch(/^Done/);

  const north = `[...document.querySelectorAll("button")].find((it) => it.textContent === "↑ north")`;
  await run(`${north}.click()`);
  const caption = `${north}.closest("rockloop-figure").querySelector("figcaption").textContent`;
  await expect.poll(() => run(caption), { timeout: MINUTES }).toContain("load is 136.");
});

test.each([
  ["Chromium", chromium, true],
  ["Firefox", firefox, false],
  ["WebKit", webKit, true],
])(
  "%s keeps an input for the tab, and the page says who can read it",
  async (_, launch, isShared) => {
    const { open, run, choose, newTab } = await launch();
    const visit = (file) => open(String(pathToFileURL(join(folder, file))));
    const answers = () =>
      expect.poll(() => run(`document.querySelector("#answers").textContent`), {
        timeout: MINUTES,
      });
    const stored = () => run("JSON.stringify([{ ...sessionStorage }, { ...localStorage }])");
    await visit("01-tilting-rocks.html");
    await choose(join(folder, "mine.txt"));
    await answers().toContain("Part 2 for mine.txt: 64");
    for (const file of ["04-giant-periods.html", "01-tilting-rocks.html"]) {
      await visit(file);
      await answers().toContain("Part 2 for mine.txt: 64");
    }
    expect(await run(`document.querySelector("#your-input").innerText`)).toContain(
      "Any other HTML file that you open in this tab may be able to read it.",
    );
    await visit("elsewhere/other.html");
    expect((await stored()).includes("mine.txt")).toBe(isShared);

    await visit("01-tilting-rocks.html");
    await run(`document.querySelector(".remove").click()`);
    expect(await stored()).not.toContain("mine.txt");
    await choose(join(folder, "mine.txt"));
    await answers().toContain("mine.txt");
    await newTab();
    await visit("01-tilting-rocks.html");
    expect(await stored()).not.toContain("mine.txt");
  },
);

/** Opens a page, and gives a way to work its first editor. */
async function firstCellOf({ open, run }, file) {
  await open(String(pathToFileURL(join(folder, file))));
  const part = (selector) => `document.querySelector(".task:has(.run) ${selector}")`;
  const text = (selector) =>
    expect.poll(() => run(`${part(selector)}?.textContent ?? ""`), { timeout: MINUTES });
  async function runCode(code) {
    await run(`${part(".edit")}.click()`);
    await expect.poll(() => run(`!!${part(".cm-content")}`), { timeout: MINUTES }).toBe(true);
    const paste = `(() => {
      const editor = ${part(".cm-content")}, options = { bubbles: true, cancelable: true };
      editor.focus();
      editor.dispatchEvent(new KeyboardEvent("keydown", { key: "a", ctrlKey: true, ...options }));
      const clipboardData = { getData: () => ${JSON.stringify(code)} };
      editor.dispatchEvent(Object.assign(new Event("paste", options), { clipboardData }));
    })()`;
    await run(paste);
    await run(`${part(".run")}.click()`);
  }
  return { text, runCode };
}

test.each([
  ["Firefox", firefox],
  ["WebKit", webKit],
])(
  "%s checks a step, stops an endless one, and keeps the code for another tab",
  async (_, launch) => {
    const driver = await launch();
    const { text, runCode } = await firstCellOf(driver, "06-write-it-yourself.html");
    await runCode(written("rollRow", "\nrow.missing();"));
    await text(".outputs").toContain("✗ rollRow throws an error at line 3 of your code");
    await runCode(written("rollRow", "for (const kept = []; ; ) kept.push([row]);"));
    await text(".outputs").toMatch(/^✗ rollRow was (still running|filling the memory)/);
    await runCode(written("rollRow", WITH_LOOPS.rollRow));
    await text(".outputs").toContain("✓ rollRow is right");
    await driver.newTab();
    await firstCellOf(driver, "06-write-it-yourself.html");
    await text(".cm-content").toContain("const cells");

    // Page 01 loads its editor only now.
    await firstCellOf(driver, "01-tilting-rocks.html");
    await runCode("experiment: {\n  console.log(input.grid.length);\n  input.missing();\n}");
    await text(".result").toMatch(/^At line 3 of your code, `input.missing\(\);`[^]*100\s*$/);
  },
);

// Playwright would take the end of the frame's process for the end of the page.
test("Chromium's tab outlives a cell that fills the memory", async () => {
  const browser = await puppeteer.launch({
    executablePath: chromiumPath(),
    timeout: 2 * MINUTES,
    args: ["--no-sandbox", "--disable-gpu", "--js-flags=--max-old-space-size=200"],
    // Among these, Puppeteer turns off the process that a sandboxed frame normally gets.
    ignoreDefaultArgs: puppeteer
      .defaultArgs({ browser: "chrome" })
      .filter((it) => it.startsWith("--disable-features")),
  });
  onTestFinished(() => browser.close());
  const driver = await driverOf(browser);
  const { text, runCode } = await firstCellOf(driver, "01-tilting-rocks.html");
  await runCode("console.log(136); for (const kept = []; ; ) kept.push(Array(1e6).fill(0.5));");
  await text(".status").toContain("The code filled the memory");
  await text(".outputs").toContain("136");
  await runCode("6 * 7");
  await text(".outputs").toContain("42");
});

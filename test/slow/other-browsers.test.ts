// A page, opened as a file, in Firefox and in WebKit. Each gives `run`, for a script, and `choose`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { GRID, newFolder, removeFolder, ROOT } from "../helpers";
import { MINUTES } from "./chromium";
import { makePages, sh } from "./clone";

const folder = newFolder();

beforeAll(() => {
  makePages(folder);
  writeFileSync(join(folder, "mine.txt"), GRID);
});
afterAll(() => removeFolder(folder));

async function firefox() {
  const executablePath = sh(ROOT, "which", "firefox-esr").trim();
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    timeout: 2 * MINUTES,
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    run: (script) => page.evaluate(script),
    choose: async (file) => (await page.$("[type=file]")).uploadFile(file),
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
])("%s answers a chosen file, tilts a live platform, and goes on to 04", async (_, launch) => {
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

  await open(String(pathToFileURL(join(folder, "04-giant-periods.html"))));
  await text("#answers").toContain("Part 2 for mine.txt: 64");
});

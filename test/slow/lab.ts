/* global jupyterapp, requestAnimationFrame */
// A real JupyterLab, started by `npm start` in a fresh clone, and a browser to use it with.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { basename, join } from "node:path";
import { expect, vi } from "vitest";
import { newFolder, removeFolder } from "../helpers";
import { launchChromium, MINUTES } from "./chromium";
import { cloneInto, READER_ENV, sh } from "./clone";

const OFFLINE = [
  "news_url=None",
  "extension_manager=readonly",
  "check_for_updates_class=jupyterlab.NeverCheckForUpdate",
];

export class Lab {
  folder = newFolder();
  /** The repository that `clone` pulls from. */
  origin = join(this.folder, "origin");
  clone = join(this.folder, "clone");
  log = "";
  process;
  url;
  browser;

  async start() {
    sh(this.folder, "git", "clone", cloneInto(this.origin), this.clone);
    // Empty settings, so that no notebook is trusted, and nothing that would go online.
    const env = {
      ...READER_ENV,
      JUPYTER_CONFIG_DIR: join(this.folder, "config"),
      JUPYTER_DATA_DIR: join(this.folder, "data"),
    };
    const args = [
      "--no-browser",
      ...(process.getuid?.() === 0 ? ["--allow-root"] : []),
      ...OFFLINE.map((setting) => `--LabApp.${setting}`),
      // So that a test can read cells that are off the screen, and wait for a run to end.
      "--LabApp.expose_app_in_browser=True",
    ];
    this.process = spawn("npm", ["start", "--", ...args], {
      cwd: this.clone,
      env,
      detached: true,
      stdio: ["ignore", "ignore", "pipe"],
    });
    this.process.stderr.on("data", (chunk) => (this.log += chunk));
    const address = () => /http:\/\/127\.0\.0\.1:\d+\S*token=\w+\s/.exec(this.log);
    await vi.waitUntil(() => address() || this.process.exitCode !== null, 12 * MINUTES);
    expect(this.process.exitCode, this.log).toBeNull();
    this.url = new URL(address()[0].trim());
    this.browser = await launchChromium();
  }

  async stop() {
    await this.browser?.close();
    if (this.process?.exitCode === null && this.process.signalCode === null) {
      process.kill(-this.process.pid, "SIGINT");
      await once(this.process.stderr, "close");
    }
    removeFolder(this.folder);
  }

  /** Opens the reader's copy of a notebook in a new page, and waits for its kernel. */
  async open(file, options = {}) {
    const page = await this.browser.newPage({
      viewport: { width: 1280, height: 1000 },
      ...options,
    });
    page.setDefaultTimeout(MINUTES);
    await page.route(/^https:/, (route) => route.abort());
    const { origin, search } = this.url;
    await page.goto(`${origin}/lab/workspaces/${randomUUID()}/tree/${basename(file)}${search}`);
    await page.getByText("TypeScript (rockloop) | Idle").waitFor();
    await page.waitForFunction(() => jupyterapp.shell.currentWidget?.context?.isReady);
    await page.addStyleTag({ content: ".Toastify { display: none }" }); // it would cover outputs
    return page;
  }
}

/** Does what a menu item does, and waits until it is done. */
export function command(page, id) {
  return page.evaluate((id) => jupyterapp.commands.execute(id).then(() => {}), id);
}

export const runAll = (page) => command(page, "notebook:run-all-cells");

/** Each code cell's place, its source, and the text and errors that it shows. */
export function cellsOf(page) {
  return page.evaluate(() =>
    jupyterapp.shell.currentWidget.model.toJSON().cells.flatMap(({ source, outputs }, place) => {
      const shown = outputs?.map(({ text, traceback }) => text ?? traceback?.join("\n")).join("");
      return outputs ? [{ place, source, shown }] : [];
    }),
  );
}

async function select(page, { place }) {
  await page.evaluate((place) => {
    const notebook = jupyterapp.shell.currentWidget.content;
    notebook.deselectAll();
    notebook.activeCellIndex = place;
    return notebook.scrollToItem(place);
  }, place);
}

/** Runs some of `cellsOf`, one by one, and returns what the last shows. */
export async function runCells(page, ...cells) {
  for (const cell of cells) {
    await select(page, cell);
    await command(page, "notebook:run-cell");
  }
  return (await cellsOf(page)).find(({ place }) => place === cells.at(-1).place).shown;
}

/** Types another input into the parameters cell. */
export async function setInput(page, input) {
  const [parameters] = await cellsOf(page);
  await setSource(
    page,
    parameters,
    parameters.source.replace(/`[^`]*`/, () => `\`${input}\``),
  );
}

export async function setSource(page, cell, source) {
  await select(page, cell);
  const editor = page.locator(".jp-CodeCell.jp-mod-active .cm-content");
  await editor.focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(source);
  // The editor scrolls to its cursor in the next frame, which would undo the scrolling of Run All.
  await page.evaluate(
    () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
  );
}

/** Scrolls to the first cell whose source holds `words`, and returns its live figure. */
export async function liveFigure(page, words) {
  const cell = (await cellsOf(page)).find(({ source }) => source.includes(words));
  await select(page, cell);
  const iframe = page.locator(".jp-CodeCell.jp-mod-active iframe");
  await iframe.scrollIntoViewIfNeeded();
  const frame = await (await iframe.elementHandle()).contentFrame();
  await frame.getByRole("button", { name: "Reset" }).waitFor();
  return frame;
}

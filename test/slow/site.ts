// Builds the pages for the test file that imports this, and opens them in Chromium.
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { newFolder, removeFolder } from "../helpers";
import { launchChromium, MINUTES } from "./chromium";
import { makePages } from "./clone";

export const folder = newFolder();
export let browser;

beforeAll(async () => {
  writeFileSync(join(folder, "CNAME"), "mine");
  makePages(folder);
  browser = await launchChromium();
});

afterAll(async () => {
  await browser?.close();
  removeFolder(folder);
});

/** Opens a page on a phone's screen. The test fails if it logs an error, or asks for more than the editor. */
export async function open(file, options = {}, base = `${pathToFileURL(folder)}/`) {
  const context = await browser.newContext({ viewport: { width: 390, height: 800 }, ...options });
  const page = await context.newPage();
  page.setDefaultTimeout(2 * MINUTES);
  const trouble = [];
  context.on("request", (request) => {
    const url = request.url();
    const isOurs = url.startsWith("blob:") || url === `${base}editor.js`;
    if (!request.isNavigationRequest() && !isOurs) trouble.push(url);
  });
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
  onTestFinished(async () => {
    await context.close();
    expect(trouble).toEqual([]);
  });
  await page.goto(base + file);
  return page;
}

export async function choose(page, name, contents, button = 0) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByRole("button", { name: "Choose a file" }).nth(button).press("Enter"),
  ]);
  writeFileSync(join(folder, name), contents);
  await chooser.setFiles(join(folder, name));
}

/** The elements that stick out of the screen, or hide some of what they hold. */
export function cutOff(page) {
  return page.evaluate(() =>
    [...document.querySelectorAll("body *:not(svg *, textarea, input)")]
      .filter((element) => {
        const { left, right } = element.getBoundingClientRect();
        const overflows = element.matches("pre") && element.scrollWidth > element.clientWidth;
        return overflows || left < 0 || right > document.documentElement.clientWidth;
      })
      .map((element) => element.outerHTML.slice(0, 100)),
  );
}

/** A static host, which has the pages under a path. Gives their address, and what is asked of it. */
export async function staticHost() {
  const asked = [];
  const server = createServer(({ url }, response) => {
    asked.push(url);
    const file = url.endsWith("/") ? "index.html" : basename(url);
    const type = file.endsWith(".js") ? "text/javascript" : "text/html";
    response.setHeader("Content-Type", type).end(readFileSync(join(folder, file)));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return { base: `http://127.0.0.1:${server.address().port}/some/path/`, asked };
}

// `npm run html`: exports the notebooks as they are stored, for reading without a kernel.
import { escape } from "html-escaper";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { RockloopError } from "../error";
import { reportFailure } from "../node/failure";
import { run } from "../jupyter/child";
import { jupyterCommand } from "../jupyter/install";
import { Notebook, pictureDescriptions, readNotebook } from "./run-notebook";
import { notebooksIn } from "../jupyter/workspace";

const FOLDER = join("notebooks", "html");

const LISTING_STYLE = `<style>.jp-RenderedMarkdown .highlight pre {
  font: 13px/1.35 var(--jp-code-font-family); padding: 0.5em 1em;
}</style>`;

/** nbconvert keeps links to .ipynb, drops the pictures' descriptions and sets listings as prose. */
function polish(html: string, notebook: Notebook): string {
  const descriptions = pictureDescriptions(notebook);
  return html
    .replace(/(href="[^":/]+)\.ipynb(?=["#])/g, "$1.html")
    .replace(/alt="No description[^"]*"/g, () => `alt="${escape(descriptions.shift() ?? "")}"`)
    .replace("</head>", `${LISTING_STYLE}</head>`);
}

async function main(): Promise<void> {
  const notebooks = notebooksIn(".");
  const nbconvert = await jupyterCommand("nbconvert", process.cwd());
  if (
    !(await run([
      ...nbconvert,
      "--to=html",
      "--log-level=ERROR",
      `--output-dir=${FOLDER}`,
      ...notebooks,
    ]))
  )
    throw new RockloopError("setup", "nbconvert stopped with an error; its messages are above.");
  for (const notebook of notebooks) {
    const page = join(FOLDER, `${basename(notebook, ".ipynb")}.html`);
    writeFileSync(page, polish(readFileSync(page, "utf8"), readNotebook(notebook)));
    console.log(page);
  }
}

main().catch(reportFailure);

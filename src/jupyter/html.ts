// `npm run html`: exports the notebooks as they are stored, for reading without a kernel.
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { reportFailure, RockloopError } from "../input/error";
import { run } from "./child";
import { jupyterCommand } from "./install";
import { notebooksIn } from "./workspace";

const FOLDER = join("notebooks", "html");

async function main(): Promise<void> {
  const notebooks = notebooksIn(".");
  const nbconvert = await jupyterCommand("nbconvert", process.cwd());
  if (!(await run([...nbconvert, "--to=html", `--output-dir=${FOLDER}`, ...notebooks])))
    throw new RockloopError("setup", "nbconvert stopped with an error; its messages are above.");
  for (const notebook of notebooks) {
    const page = join(FOLDER, `${basename(notebook, ".ipynb")}.html`);
    const html = readFileSync(page, "utf8");
    writeFileSync(page, html.replace(/(href="[^":/]+)\.ipynb(?=["#])/g, "$1.html"));
    console.log(page);
  }
}

main().catch(reportFailure);

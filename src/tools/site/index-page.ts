import { escape } from "html-escaper";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { LIVE_TAG } from "../../figures/html";
import { HOME } from "../../node/home";
import { Article } from "./article";
import { Contents } from "./document";
import { FORM_ID } from "./form";

/** The list of notebooks, below the first of their live figures. */
export function indexPage(articles: readonly Article[]): Omit<Contents, "scripts"> {
  const { name, description } = JSON.parse(readFileSync(join(HOME, "package.json"), "utf8")) as {
    name: string;
    description: string;
  };
  const doctor = articles.find(({ diagnoses }) => diagnoses);
  const toy = articles
    .flatMap(({ figures }) => figures)
    .find((html) => html.startsWith(`<${LIVE_TAG}`));
  const entries = articles.map(
    ({ file, title, summary }) =>
      `<li><span>${file.slice(0, 2)}</span><h2><a href="${file}">${title}</a></h2><p>${unlinked(summary)}</p></li>`,
  );
  const body = `<main>
<h1>${name}</h1>
<p class="lead">${escape(description)}.</p>
<p>Each page runs on your own input, with nothing to install.
${doctor ? `Was your answer rejected? <a href="${doctor.file}#${FORM_ID}">Find out why.</a>` : ""}</p>
<div class="cell">${toy ?? ""}</div>
<ol class="notebooks">${entries.join("\n")}</ol>
</main>`;
  return { title: name, description: escape(description), body };
}

/** An entry's one link is its title. */
function unlinked(html: string): string {
  return html.replace(/<\/?a\b[^>]*>/g, "");
}

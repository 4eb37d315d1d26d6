// The index, and what stands round an article.
import { escape } from "html-escaper";
import { LIVE_TAG } from "../figures/html";
import { MANIFEST } from "../common/node/home";
import { PUZZLES } from "../puzzles";
import { Article } from "./article";
import { Contents } from "./document";
import { FORM_ID } from "./form-html";
import { withoutTags } from "./markdown";
import { WORK_ID } from "./task-html";

/** Where each kind of visitor should start, then the first live figure, and then all of the pages. */
export function indexPage(articles: readonly Article[]): Omit<Contents, "scripts"> {
  const { name, description } = MANIFEST;
  const toy = articles
    .flatMap(({ figures }) => figures)
    .find((html) => html.startsWith(`<${LIVE_TAG}`));
  const entries = articles.map(
    ({ file, title, summary, puzzles }) =>
      `<li><span>${file.slice(0, 2)}</span><h2><a href="${file}">${title}</a></h2>
<p class="aside">${escape(puzzles.join(" and ")) || "Any puzzle"}</p><p>${unlinked(summary)}</p></li>`,
  );
  const body = `<main>
<h1>${name}</h1>
<p class="lead">${escape(description)}.</p>
<p>Everything here runs in your browser, on your own input, with nothing to install.</p>
<ul class="routes plain">${routesTo(articles).join("\n")}</ul>
<div class="cell">${toy ?? ""}</div>
<ol class="notebooks plain">${entries.join("\n")}</ol>
</main>`;
  return { title: name, description: escape(description), body };
}

function routesTo(articles: readonly Article[]): string[] {
  const link = (href: string | undefined, words: string): string =>
    `<a href="${href}">${escape(words)}</a>`;
  const numbered = (number: string): string | undefined =>
    articles.find(({ file }) => file.startsWith(number))?.file;
  const days = PUZZLES.map(({ title }) =>
    link(articles.find(({ puzzles }) => puzzles.includes(title))?.file, title),
  );
  return [
    [
      "Do you want to solve the puzzles yourself?",
      `${link(numbered("06"), "Write your code here")}, one checked step at a time.`,
    ],
    [
      "Was your answer rejected?",
      `${link(`${numbered("05")}#${FORM_ID}`, "Find out why")}, without being told the right one.`,
    ],
    ["Do you want the method, and your answers?", `Read about ${days.join(" or ")}.`],
    [
      "Does another puzzle ask for a trillion steps?",
      `${link(numbered("07"), "Use the same ideas on it")}.`,
    ],
  ].map(([question, route]) => `<li><b>${question}</b> ${route}</li>`);
}

/** An entry's one link is its title. */
function unlinked(html: string): string {
  return html.replace(/<\/?a\b[^>]*>/g, "");
}

/** An article among its neighbours, with its contents. */
export function notebookPage(article: Article, all: readonly Article[]): Omit<Contents, "scripts"> {
  const { title, summary, html, book } = article;
  const place = all.indexOf(article);
  const sections = [...html.matchAll(/<h2 id="([^"]*)">(.*?)<\/h2>/g)].map(
    ([, id, heading]) => `<li><a href="#${id}">${withoutTags(heading)}</a></li>`,
  );
  const body = `<header><a href="index.html">rockloop</a>${html.includes(`id="${WORK_ID}"`) ? `<a href="#${WORK_ID}">Your code</a>` : ""}${book ? `<a href="#${FORM_ID}">Your input</a>` : ""}</header>
<nav class="contents" aria-label="Contents">
<details><summary>Contents</summary><ol class="plain">${sections.join("")}</ol></details>
</nav>
<main>${html}</main>
<nav class="neighbours" aria-label="Other notebooks">
${neighbour(all[place - 1], "prev", "← Previous")}${neighbour(all[place + 1], "next", "Next →")}
</nav>
${book ? `<script id="cells" type="application/json">${inlineJson(book)}</script>` : ""}`;
  return { title: `${title} · rockloop`, description: withoutTags(summary), body };
}

/** Nothing in it can end the element that it stands in. */
function inlineJson(value: unknown): string {
  return JSON.stringify(value).replace(/<(?=[/!])/g, "\\u003c");
}

function neighbour(article: Article | undefined, rel: string, label: string): string {
  if (!article) return "";
  return `<a rel="${rel}" href="${article.file}"><small>${label}</small> ${article.title}</a>`;
}

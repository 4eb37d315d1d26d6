import { Article } from "./article";
import { Contents } from "./document";
import { FORM_ID } from "./form";
import { withoutTags } from "./markdown";

/** An article among its neighbours, with its contents. */
export function notebookPage(article: Article, all: readonly Article[]): Omit<Contents, "scripts"> {
  const { title, summary, html, program } = article;
  const place = all.indexOf(article);
  const sections = [...html.matchAll(/<h2 id="([^"]*)">(.*?)<\/h2>/g)].map(
    ([, id, heading]) => `<li><a href="#${id}">${withoutTags(heading)}</a></li>`,
  );
  const body = `<header><a href="index.html">rockloop</a><a href="#${FORM_ID}">Your input</a></header>
<nav class="contents" aria-label="Contents">
<details><summary>Contents</summary><ol>${sections.join("")}</ol></details>
</nav>
<main>${html}</main>
<nav class="neighbours" aria-label="Other notebooks">
${neighbour(all[place - 1], "prev", "← Previous")}${neighbour(all[place + 1], "next", "Next →")}
</nav>
<script id="cells" type="text/plain">${program}</script>`;
  return { title: `${title} · rockloop`, description: withoutTags(summary), body };
}

function neighbour(article: Article | undefined, rel: string, label: string): string {
  if (!article) return "";
  return `<a rel="${rel}" href="${article.file}"><small>${label}</small> ${article.title}</a>`;
}

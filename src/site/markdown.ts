// A notebook's prose and code, as HTML.
import hljs from "highlight.js/lib/core";
import typescript from "highlight.js/lib/languages/typescript";
import { escape } from "html-escaper";
import { Marked } from "marked";
import { listingOf } from "../notebook/source";
import { hangingLines, Listing } from "./page/outputs";

const NOTEBOOK = /^(\d\d-[\w-]+)\.ipynb(?=#|$)/;

const marked = new Marked({
  renderer: {
    code: ({ text, lang = "" }) => codeHtml(text, lang),
    heading({ tokens, depth }) {
      const html = this.parser.parseInline(tokens);
      return `<h${depth} id="${anchorOf(withoutTags(html))}">${html}</h${depth}>\n`;
    },
    link(link) {
      if (NOTEBOOK.test(link.href)) link.href = link.href.replace(NOTEBOOK, "$1.html");
      // The project's other files are not part of the site.
      else if (!/^(https?:|#)/.test(link.href)) return this.parser.parseInline(link.tokens);
      return false;
    },
  },
});

export function markdownHtml(markdown: string): string {
  return marked.parse(markdown, { async: false });
}

/** The anchor that JupyterLab gives a heading. */
export function anchorOf(heading: string): string {
  return heading.replaceAll(" ", "-");
}

/** The text of some HTML, still escaped. */
export function withoutTags(html: string): string {
  return html.replace(/<[^>]*>/g, "");
}

hljs.registerLanguage("typescript", typescript);

/** Any language but TypeScript is left plain. */
export function codeHtml(code: string, language: string = "ts"): string {
  const html = hljs.getLanguage(language) ? hljs.highlight(code, { language }).value : escape(code);
  return `<pre class="code"><code>${hangingLines(html)}</code></pre>`;
}

export function listingHtml({ module, names }: Listing): string {
  const { title, code } = listingOf(module, names);
  return `<div class="listing">
<p class="file">${escape(title)}</p>${codeHtml(code)}</div>`;
}

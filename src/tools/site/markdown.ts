import { Marked } from "marked";
import { codeHtml } from "./code";

const NOTEBOOK = /^(\d\d-[\w-]+)\.ipynb(?=#|$)/;

const marked = new Marked({
  renderer: {
    code: ({ text, lang = "" }) => codeHtml(text, lang),
    heading({ tokens, depth }) {
      const html = this.parser.parseInline(tokens);
      // This is the anchor that JupyterLab gives it.
      const id = withoutTags(html).replaceAll(" ", "-");
      return `<h${depth} id="${id}">${html}</h${depth}>\n`;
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

/** The text of some HTML, still escaped. */
export function withoutTags(html: string): string {
  return html.replace(/<[^>]*>/g, "");
}

// Code as highlighted HTML.
import hljs from "highlight.js/lib/core";
import typescript from "highlight.js/lib/languages/typescript";
import { escape } from "html-escaper";
import { hangingLines } from "../../live/page/lines";
import { Listing, listingKey } from "../../live/page/outputs";
import { sourceOf } from "../../notebook/source";

hljs.registerLanguage("typescript", typescript);

/** Any language but TypeScript is left plain. */
export function codeHtml(code: string, language: string = "ts"): string {
  const html = hljs.getLanguage(language) ? hljs.highlight(code, { language }).value : escape(code);
  return `<pre class="code"><code>${hangingLines(html)}</code></pre>`;
}

export function listingHtml(listing: Listing): string {
  const { module, names } = listing;
  const code = names.map((name) => sourceOf(module, name)).join("\n\n");
  return `<div class="listing" data-listing="${escape(listingKey(listing))}">
<p class="file">src/${escape(module)}.ts</p>${codeHtml(code)}</div>`;
}

// What a cell shows, as HTML. The build uses this for the sample, and the page for the reader's input.
import { escape } from "html-escaper";
import { Live } from "../../figures/figure";

export interface Listing {
  kind: "listing";
  module: string;
  names: string[];
}

export type Output =
  | Listing
  | { kind: "text"; text: string }
  | { kind: "figure" | "html"; html: string; script?: Live["script"] };

/** Lines that are printed one after another make one output. */
export function append(outputs: Output[], output: Output): void {
  const last = outputs.at(-1);
  if (last?.kind === "text" && output.kind === "text") last.text += `\n${output.text}`;
  else outputs.push({ ...output });
}

export function outputsHtml(
  outputs: readonly Output[],
  listingHtml: (listing: Listing) => string = () => "",
): string {
  const pieces = outputs.map((output) => {
    if (output.kind === "listing") return listingHtml(output);
    if (output.kind !== "text") return output.html;
    return `<pre class="printed"><samp>${hangingLines(escape(output.text))}</samp></pre>`;
  });
  return pieces.join("");
}

/** Gives each line of `html` an element that knows its indent, so that a wrapped line can hang. */
export function hangingLines(html: string): string {
  // A highlighter's spans can cross lines, so each line closes those that are open, for the next.
  const open: string[] = [];
  const lines = html.split("\n").map((line) => {
    const reopened = open.join("");
    for (const [tag] of line.matchAll(/<\/?span[^>]*>/g))
      if (tag === "</span>") open.pop();
      else open.push(tag);
    const indent = line.replace(/<[^>]*>/g, "").search(/\S/);
    const style = indent > 0 ? ` style="--indent:${indent}"` : "";
    return `<span class="line"${style}>${reopened}${line}${"</span>".repeat(open.length)}\n</span>`;
  });
  return lines.join("");
}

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

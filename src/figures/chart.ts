import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom";
import { COLOUR, WIDTH } from "./figure";
import { element } from "./svg";

interface Svg {
  innerHTML: string;
  querySelector(selector: string): { remove(): void };
}

/** Observable Plot's chart as a group of SVG elements, in the figures' font instead of its own. */
export function chart(options: Plot.PlotOptions): string {
  // The project is compiled without the DOM's types.
  const { document } = parseHTML("<html></html>") as unknown as { document: never };
  const defaults = {
    width: WIDTH,
    marginLeft: 64,
    marginRight: 24,
    marginTop: 28,
    marginBottom: 42,
  };
  const svg = Plot.plot({ document, ...defaults, ...options }) as unknown as Svg;
  svg.querySelector("style").remove();
  // The last digits of a logarithm differ between processors, and would change the digest.
  const rounded = svg.innerHTML.replace(
    /\d+\.\d{4,}/g,
    (number) => `${+Number(number).toFixed(3)}`,
  );
  return element("g", { color: COLOUR.ink, "font-size": 12, "text-anchor": "middle" }, rounded);
}

/** At most about `most` of the items, evenly spaced. */
export function thinned<Item>(items: readonly Item[], most: number = 1000): Item[] {
  const stride = Math.ceil(items.length / most);
  return items.filter((_, i) => i % stride === 0);
}

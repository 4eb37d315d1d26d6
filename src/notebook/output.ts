import { channel } from "node:diagnostics_channel";
import "../common/node/progress";

/** One rich output of a cell, as Jupyter stores it. */
export interface RichOutput {
  data: Record<string, string>;
  metadata: {
    /** It holds measured times, so it differs from run to run. */
    timing?: boolean;
    /** What a picture shows, for an export that describes its pictures. */
    alt?: string;
    /** A digest of a picture's SVG. */
    drawing?: string;
    "image/png"?: { width: number; height: number };
  };
}

/** The kernel listens here, so that nothing a cell imports depends on tslab. */
export const outputs = channel("rockloop:output");

export function display(data: RichOutput["data"], metadata: RichOutput["metadata"] = {}): void {
  outputs.publish({ data, metadata });
}

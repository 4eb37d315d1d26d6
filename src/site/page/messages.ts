// What a page and the Worker that runs its cells say to each other.
import type { Input } from "../../puzzle";
import type { Output } from "./outputs";

/** Values for the names that the parameters cell declares. */
export type Parameters = Record<string, string | Input>;

export interface Request {
  given: Parameters;
  /** For each line of the script that the reader wrote, words such as "line 3 of your code". */
  places?: Record<number, string>;
  /** The limited calls, by number, that an earlier try at this run had to stop. */
  stopped?: Record<number, Stop>;
}

export interface Stop {
  outOf: "time" | "memory";
  printed: string[];
}

export type News =
  | { kind: "cell"; index: number; outputs: Output[] }
  /** The outputs are those that the failing cell had shown. */
  | { kind: "refusal"; line: string; outputs: Output[] }
  | { kind: "progress" | "printed"; line: string }
  /** A call of a reader's function begins, which the page is to stop after some seconds. */
  | { kind: "call"; call: number; seconds: number }
  | { kind: "return" | "done" };

export function tell(news: News): void {
  postMessage(news);
}

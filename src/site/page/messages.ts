// What a page and the Worker that runs its cells say to each other.
import type { Input } from "../../common/puzzle";
import type { Output } from "./outputs";

/** Values for the names that the parameters cell declares. */
export type Parameters = Record<string, string | Input>;

export interface Request {
  given: Parameters;
  /** For each line of the script that the reader can edit, its number in its cell, and its text. */
  places?: Record<number, string>;
  /** The limited calls that an earlier try at this run had to stop. */
  stopped?: Record<string, { outOf: "time" | "memory"; printed: string[] }>;
}

export type News =
  | { kind: "begin"; index: number }
  | { kind: "output"; output: Output }
  /** Only a limited call's lines are "printed". They are no output unless its caller shows them. */
  | { kind: "progress" | "printed" | "refusal"; line: string }
  /** A limited call begins, which the page is to stop after some seconds. */
  | { kind: "call"; call: string; seconds: number }
  | { kind: "return" | "end" | "done" };

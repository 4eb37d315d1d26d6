// Keeps what the reader has given from one page to the next, in the tab's sessionStorage. Only giving
// or removing something writes here, so a visit to a page cannot change which input came last.
import type { Input } from "../../puzzle";

const KEY = "rockloop-inputs";

/** An input, with the answer and the trace that belong to it. With no input, the sample is meant. */
export interface Given {
  /** Each slot holds one of these. The pages that solve a day's puzzle share that day's slot. */
  slot: string;
  /** The day whose puzzle the input is for. */
  day?: string;
  input?: Input;
  answer?: string;
  trace?: Input;
}

/** All that is kept, with the latest first. */
export function recall(): Given[] {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "[]") as Given[];
  } catch {
    return []; // The browser allows no storage.
  }
}

/** Says whether the browser kept it. If not, the slot is emptied, so no older input stands in. */
export function remember(given: Given): boolean {
  const others = recall().filter(({ slot }) => slot !== given.slot);
  if (store([given, ...others])) return true;
  store([{ slot: given.slot }, ...others]);
  return false;
}

function store(all: readonly Given[]): boolean {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(all));
    return true;
  } catch {
    return false;
  }
}

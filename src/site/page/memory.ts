// Keeps each day's input from one page to the next. The browser forgets it with the tab.
import type { Input } from "../../puzzle";

const KEY = "rockloop";

type Kept = Input & { day: string };

function kept(): Kept[] {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "[]") as Kept[];
  } catch {
    return []; // The browser allows no storage.
  }
}

function keep(inputs: readonly Kept[]): void {
  try {
    sessionStorage.removeItem(KEY); // If the new ones do not fit, no older one may stand in for them.
    if (inputs.length > 0) sessionStorage.setItem(KEY, JSON.stringify(inputs));
  } catch {
    // The reader will have to choose the file again.
  }
}

/** One given for a diagnosis has no day, so that following a link does not give its answers away. */
export function remember(day: string, { name, text }: Input): void {
  keep([{ day, name, text }, ...kept().filter((it) => it.day !== day)]);
}

/** That day's input, or with no day, the latest. */
export function recall(day?: string): Input | undefined {
  return kept().find((it) => !day || it.day === day);
}

export function forget(): void {
  keep([]);
}

import { puzzle as day14 } from "./day14/puzzle";
import { puzzle as day17 } from "./day17/puzzle";
import { JudgedPuzzle } from "./puzzle";

/** All that the judge knows about a day. */
export function judged(day: string): JudgedPuzzle {
  const known: Record<string, JudgedPuzzle> = { day14, day17 };
  return known[day];
}

import { diagnosisFor } from "../diagnosis/library";
import { puzzle } from "./puzzle";

export { heightAfter, solve, towerAfter } from "./solve";
export type { Solution } from "./solve";
export { puzzle };
export const { diagnose, compare } = diagnosisFor(puzzle);

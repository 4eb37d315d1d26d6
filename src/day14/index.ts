import { diagnosisFor } from "../diagnosis/library";
import { puzzle } from "./puzzle";

export { gridAfter, loadAfter, solve } from "./solve";
export type { Solution } from "./solve";
export { puzzle };
export const { diagnose, compare } = diagnosisFor(puzzle);

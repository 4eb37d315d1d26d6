export type { Comparison } from "../diagnosis/compare";
export type { Diagnosis } from "../diagnosis/diagnose";
export type { Finding, SmallTest } from "../diagnosis/finding";
export type { Clue } from "../diagnosis/mistake";
export type { Parting } from "../diagnosis/parting";
export { compare, diagnose } from "./mistakes/index";
export { gridAfter, loadAfter, solve } from "./solve";
export type { Solution } from "./solve";

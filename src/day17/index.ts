export { heightAfter, solve } from "./solve";
export type { Solution } from "./solve";

export { loadAfter, solve } from "./solve";
export type { Solution } from "./solve";

// The library as a browser gets it. On Node, index.ts adds to it.
export { commonPeriod, findCycle, locate } from "./cycle";
export type { Cycle, Orbit, Place } from "./cycle";
export * from "./days";
export type { Comparison, Diagnosis } from "./diagnosis/library";
export { RockloopError } from "./error";

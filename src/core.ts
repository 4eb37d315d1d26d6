// The library as a browser gets it. On Node, index.ts adds to it.
export { findCycle, locate } from "./cycle";
export type { Cycle, Orbit, Place } from "./cycle";
export * as day14 from "./day14/index";
export * as day17 from "./day17/index";
export { RockloopError } from "./error";

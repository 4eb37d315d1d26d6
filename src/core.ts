// The library as a browser gets it. On Node, index.ts adds to it.
export { commonPeriod, findCycle, locate } from "./cycle";
export type { Cycle, Orbit, Place } from "./cycle";
export * from "./days";
export type { Comparison, Diagnosis } from "./diagnosis/library";
export { RockloopError } from "./error";
export { fastForward, firstRepeat } from "./systems/fast-forward";
export type { Outcome, SystemWithGains } from "./systems/fast-forward";
export { firstTogether } from "./systems/first-together";
export type { Part } from "./systems/first-together";

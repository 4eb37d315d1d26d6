// The library as a browser gets it. On Node, index.ts adds to it.
import * as plain14 from "./day14/index";
import * as plain17 from "./day17/index";
import { puzzle as judged14 } from "./diagnosis/day14/puzzle";
import { puzzle as judged17 } from "./diagnosis/day17/puzzle";
import { diagnosisFor } from "./diagnosis/library";

// Each day is joined to its diagnosis here, so that a day's own folder need not know of that.
export const day14 = { ...plain14, puzzle: judged14, ...diagnosisFor(judged14) };
export const day17 = { ...plain17, puzzle: judged17, ...diagnosisFor(judged17) };

export { commonPeriod, findCycle, locate } from "./cycle";
export type { Cycle, Orbit, Place } from "./cycle";
export type { Comparison, Diagnosis } from "./diagnosis/library";
export { RockloopError } from "./common/error";
export { fastForward, firstRepeat } from "./systems/fast-forward";
export type { Outcome, SystemWithGains } from "./systems/fast-forward";
export { firstTogether } from "./systems/first-together";
export type { Part } from "./systems/first-together";

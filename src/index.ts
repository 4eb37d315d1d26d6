/// <reference types="node" preserve="true" />
export * as day14 from "./day14/index";
export * as day17 from "./day17/index";
export { RockloopError } from "./input/error";
export { readInput } from "./input/read";

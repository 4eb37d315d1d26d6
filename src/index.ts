/// <reference types="node" preserve="true" />
import "./node/progress";

export * from "./core";
export { readInput } from "./node/read";

/// <reference types="node" preserve="true" />
import "./common/node/progress";

export * from "./library";
export { readInput } from "./common/node/read";

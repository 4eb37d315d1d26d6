// The one list of the days. Each is the library's face of a folder, and exports its `puzzle`.
export * as day14 from "./day14/index";
export * as day17 from "./day17/index";

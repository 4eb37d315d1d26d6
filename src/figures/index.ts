// `rockloop/figures`: every figure, as SVG.
export * as day14 from "./day14/index";
export * as day17 from "./day17/index";
export type { Figure } from "./figure";
export { layOut } from "./layout";

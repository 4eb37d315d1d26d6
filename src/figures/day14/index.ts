export { experimentFigure, loadFigure } from "./any-spin";
// Only saved copies of notebook 04 call `bitsFigure`.
export { bitsFigure } from "./bits";
export { countFigure, oneTieFigure } from "./count";
// Saved copies of notebook 04 call it `partsFigure`.
export { groupsFigure, groupsFigure as partsFigure } from "./dials";
export { loopFigure } from "../loop";
export { segmentsFigure } from "./segments";
export { changesFigure, timingFigure } from "./speed";
export { spinningFigure } from "./spinning";
export { pathsFigure } from "./paths";
export {
  fourTiltsFigure,
  northTiltFigure,
  platformFigure,
  rowFigure,
  rowLoadsFigure,
} from "./tilts";
// Saved copies of notebook 04 also call `trackFigure`.
export { tiesFigure, tiesFigure as trackFigure } from "./tracks";

export { experimentFigure, loadFigure } from "./any-spin";
export { bitsFigure } from "./bits";
export { countFigure } from "./count";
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
export { oneTieFigure, tiesFigure, trackFigure } from "./tracks";

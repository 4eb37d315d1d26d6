export { changesFigure, loadFigure, timingFigure } from "./charts";
export { loopFigure } from "./loop";
export { partsFigure } from "./parts";
export { segmentsFigure } from "./segments";
export { spinningFigure } from "./spinning";
export {
  fourTiltsFigure,
  northTiltFigure,
  platformFigure,
  rowFigure,
  rowLoadsFigure,
} from "./tilts";
export { staircaseFigure } from "./staircase";

export { bitsFigure } from "./bits";
export { filmstripFigure, shapesFigure } from "./falling";
export { failureFigure } from "./fooled";
export { floodFigure, surveyFigure } from "./guesses";
export { heightsFigure } from "./heights";
export { firstRocksFigure } from "./playing";
export { slicesFigure, timelineFigure } from "./skipping";
export { copiesFigure, growingWellFigure } from "./well-growth";
export {
  crossingFigure,
  liningFigure,
  tilesFigure,
  regionsFigure,
  wellProofFigure,
  zonesFigure,
} from "./well-proof";
export { landingsFigure, wellFigure } from "./wells";
export { windowFigure } from "./window";

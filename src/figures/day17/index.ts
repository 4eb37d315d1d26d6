export { bitsFigure } from "./bits";
export { experimentFigure } from "./experiment";
export { filmstripFigure, shapesFigure } from "./falling";
export { failureFigure } from "./fooled";
export { floodFigure, surveyFigure } from "./guesses";
export { heightsFigure } from "./heights";
export { firstRocksFigure } from "./playing";
export { slicesFigure, timelineFigure } from "./skipping";
export { liningFigure, regionsFigure, tilesFigure } from "./well-blocks";
// Saved copies of notebook 03 also call `copiesFigure`.
export {
  growingWellFigure,
  growingWellFigure as copiesFigure,
  newBottomFigure,
} from "./well-growth";
export { crossingFigure, wellProofFigure, zonesFigure } from "./well-proof";
export { landingsFigure, wellFigure } from "./wells";
export { windowFigure } from "./window";

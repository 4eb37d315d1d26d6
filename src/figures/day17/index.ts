export { filmstripFigure, firstRocksFigure, shapesFigure } from "./falling";
export { floodFigure, surveyFigure } from "./guesses";
export { failureFigure, windowFigure } from "./moments";
export { slicesFigure, timelineFigure } from "./skipping";
export { frontsFigure, wellFigure, wellProofFigure } from "./wells";

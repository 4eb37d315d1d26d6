export { showCatalogue, showComparison, showFirstWrongStep, showVerdict } from "./diagnosis";
export { listing } from "./host";
export { loadInput, loadTrace } from "./input";
export { answer, check, preview, show } from "./show";
export { tooSlow, tryChamber, trySpins } from "./time-limits";
export { estimateSpins, timeBySize } from "./timing";

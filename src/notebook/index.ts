export { anyPuzzle } from "../input/any-puzzle";
export { answer, provedAnswers, verdict } from "./answers";
export { listing } from "./host";
export { loadInput } from "./input";
export { check, preview, show } from "./show";
export { estimateSpins, timeBySize, tooSlow, tryChamber, trySpins } from "./timing";

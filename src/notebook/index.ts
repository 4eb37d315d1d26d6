export { loadInput } from "./input";
export { listing } from "./listing";
export { tooSlow, tryChamber, trySpins } from "./patience";
export { answer, check, preview, show } from "./show";
export { estimateSpins, timeBySize } from "./timing";

import { channel } from "node:diagnostics_channel";
import { progressListeners } from "../budget";

progressListeners.add((line) => progress.publish(line));

/** Carries a line of text while work lasts over a second, then "" when that work ends. */
export const progress = channel("rockloop:progress");

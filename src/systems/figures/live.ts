// The script of the live figures in notebook 07.
import { startLiveFigures } from "../../figures/live/start";
import { walkers } from "./walkers";

startLiveFigures([walkers]);

// The script of the live figures in notebook 05.
import { startLiveFigures } from "../../figures/live/start";
import { probing } from "./test-inputs";
import { trueState } from "./true-state";

startLiveFigures([probing, trueState]);

// The script of the live figures in notebooks 01 to 04.
import { anySpin } from "../day14/any-spin";
import { dials } from "../day14/dials";
import { playground } from "../day14/playground";
import { spinning } from "../day14/spinning";
import { fooled } from "../day17/fooled";
import { playing } from "../day17/playing";
import { wellGrowth } from "../day17/well-growth";
import { startLiveFigures } from "./start";

startLiveFigures([anySpin, dials, playground, spinning, fooled, playing, wellGrowth]);

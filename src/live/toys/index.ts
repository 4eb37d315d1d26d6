import { LiveStates, ToyName } from "../../figures/live";
import { Toy } from "../toy";
import { anySpin } from "./any-spin";
import { dials } from "./dials";
import { key } from "./key";
import { orbit } from "./orbit";
import { platform } from "./platform";
import { tower } from "./tower";
import { well } from "./well";

export const TOYS: { [Name in ToyName]: Toy<LiveStates[Name]> } = {
  anySpin,
  dials,
  key,
  orbit,
  platform,
  tower,
  well,
};

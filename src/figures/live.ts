// What a live figure starts from. It travels as JSON, so large numbers are written as text.
import { Direction } from "../day14/tilt";
import { Grid } from "../input/parse";

export interface LiveStates {
  platform: { grid: Grid };
  orbit: { grid: Grid; order: readonly Direction[]; tail: number; period: number; tilts: number };
  anySpin: { grid: Grid; tail: number; period: string; spins: string };
  dials: { grid: Grid; spins: string };
  tower: { jets: string; rocks: string; move: number };
  key: { jets: string; rows: number };
  well: { jets: string; start: number; end: number; spans: number };
}

export type ToyName = keyof LiveStates;

export type Live = { [Name in ToyName]: { toy: Name; state: LiveStates[Name] } }[ToyName] & {
  /** The name of the input that `state` was made from. */
  from?: string;
};

// The choices that the write-up's chamber makes, each of which a mistake may make otherwise.
import { Block } from "../block";
import { spawn, WIDTH } from "../shapes";
import { Pile } from "./pile";

export interface Rules {
  width: number;
  /** The jets as the solver has them. = pushes nowhere. */
  read: (jets: string) => string;
  spawn: (fallen: number, height: number) => Block;
  stopsPush: (pile: Pile, x: number, y: number) => boolean;
  stopsFall: (pile: Pile, x: number, y: number) => boolean;
  settle: (pile: Pile, block: Block) => void;
  /** The index of the next rock's first jet, given that of the last jet used. */
  resume: (last: number) => number;
}

export const RIGHT_RULES: Rules = {
  width: WIDTH,
  read: (jets) => jets,
  spawn,
  stopsPush: (pile, x, y) => pile.isSolid(x, y),
  stopsFall: (pile, x, y) => pile.isSolid(x, y),
  settle: (pile, block) => pile.add(block),
  resume: (last) => last + 1,
};

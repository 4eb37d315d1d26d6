import { parseJets } from "../input/parse";
import { Block, Move, moved, OFFSETS } from "./block";
import { spawn, WIDTH } from "./shapes";

/** One attempt to move a rock. `block` is where the rock is afterwards. */
export interface Step {
  move: Move;
  blocked: boolean;
  block: Block;
}

/** The simulation as the puzzle describes it: one rock, one push and one row at a time. */
export class Chamber {
  readonly jets: string;
  /** The rocks at rest, in the order in which they fell. */
  readonly blocks: Block[] = [];
  /** The height of the tower, in rows. */
  height = 0;
  /** The height after 0, 1, 2, … rocks. */
  readonly heights = [0];
  /** The index of the next jet. */
  jet = 0;
  /** Every point that a rock at rest covers, written as "x,y". */
  private readonly settled = new Set<string>();

  constructor(text: string) {
    this.jets = parseJets(text, "jets");
  }

  /** How many rocks have fallen. */
  get rocks(): number {
    return this.blocks.length;
  }

  /** The floor and the walls are as solid as rock. */
  isSolid(x: number, y: number): boolean {
    return x < 0 || x >= WIDTH || y < 0 || this.settled.has(`${x},${y}`);
  }

  /** After the last jet comes the first one again. */
  nextJet(): Move {
    const move = this.jets[this.jet] as Move;
    this.jet = (this.jet + 1) % this.jets.length;
    return move;
  }

  /** Moves the block, unless something solid is in the way. */
  tryMove(block: Block, move: Move): Step {
    const there = moved(block, OFFSETS[move]);
    const blocked = there.some(([x, y]) => this.isSolid(x, y));
    return { move, blocked, block: blocked ? block : there };
  }

  /** Drops the next rock, and returns all of its moves. */
  drop(): Step[] {
    const steps: Step[] = [];
    let block = spawn(this.rocks, this.height);
    while (true) {
      const push = this.tryMove(block, this.nextJet());
      const fall = this.tryMove(push.block, "down");
      steps.push(push, fall);
      block = fall.block;
      if (fall.blocked) break;
    }
    this.settle(block);
    return steps;
  }

  /** Adds a rock to the tower. A rock that lands in a gap may not make it taller. */
  settle(block: Block): void {
    for (const [x, y] of block) {
      this.settled.add(`${x},${y}`);
      this.height = Math.max(this.height, y + 1);
    }
    this.blocks.push(block);
    this.heights.push(this.height);
  }

  /** Drops rocks until this many have fallen in all. */
  dropUntil(rocks: number): this {
    while (this.rocks < rocks) this.drop();
    return this;
  }
}

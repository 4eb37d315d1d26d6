// The simulation as the puzzle describes it: one rock, one push and one row at a time.
import { Block, Move, moved, OFFSETS } from "./block";
import { spawn, WIDTH } from "./shapes";

/** One attempt to move a rock. `block` is where the rock is afterwards. */
export type Step = { move: Move; blocked: boolean; block: Block };

/** The rocks that have come to rest. */
export class Pile {
  readonly blocks: Block[] = []; // The rocks, in the order in which they fell.
  readonly settled = new Set<string>(); // Every point that they cover, written as "x,y".
  height = 0; // The height of the tower, in rows.
  readonly heights = [0]; // The height after 0, 1, 2, … rocks.

  /** Adds a rock to the tower. A rock that lands in a gap may not make it taller. */
  settle(block: Block): void {
    for (const [x, y] of block) {
      this.settled.add(`${x},${y}`);
      this.height = Math.max(this.height, y + 1);
    }
    this.blocks.push(block);
    this.heights.push(this.height);
  }

  /** The floor and the walls are as solid as rock. */
  isSolid(x: number, y: number): boolean {
    return x < 0 || x >= WIDTH || y < 0 || this.settled.has(`${x},${y}`);
  }

  /** Moves the block, unless something solid is in the way. */
  tryMove(block: Block, move: Move): Step {
    const there = moved(block, OFFSETS[move]);
    const blocked = there.some(([x, y]) => this.isSolid(x, y));
    return { move, blocked, block: blocked ? block : there };
  }
}

/** Follows a rock until it comes to rest, and returns all of its moves. */
export function fall(block: Block, pile: Pile, nextJet: () => Move): Step[] {
  const steps: Step[] = [];
  while (true) {
    const push = pile.tryMove(block, nextJet());
    const down = pile.tryMove(push.block, "down");
    steps.push(push, down);
    if (down.blocked) return steps;
    block = down.block;
  }
}

/** A pile, and the jets that blow above it. */
export class Chamber extends Pile {
  readonly jets: string;
  jet = 0; // The index of the next jet.

  constructor(text: string) {
    super();
    this.jets = text.replace(/\s/g, "");
    if (!/^[<>]+$/.test(this.jets)) throw new Error("The jets must be a run of < and >.");
  }

  get rocks(): number {
    return this.blocks.length;
  }

  nextJet(): Move {
    const move = this.jets[this.jet] as Move;
    this.jet = (this.jet + 1) % this.jets.length; // After the last comes the first again.
    return move;
  }

  drop(): Step[] {
    const steps = fall(spawn(this.rocks, this.height), this, () => this.nextJet());
    this.settle(steps[steps.length - 1].block);
    return steps;
  }

  dropUntil(rocks: number): this {
    while (this.rocks < rocks) this.drop();
    return this;
  }
}

/** What a `Chamber` has in common with the engine's faster `Tower`. The skips work on either. */
export interface AnyChamber extends Pick<
  Chamber,
  "rocks" | "height" | "jet" | "isSolid"
> {
  readonly heights: ArrayLike<number>;
  dropUntil(rocks: number): unknown;
}

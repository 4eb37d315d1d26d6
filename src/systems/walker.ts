// Brent's method for any system, a step at a time. The walker marks its state after 0, 1, 2, 4, 8, …
// steps. When it comes back to its mark, the steps since then are the period.
import { RockloopError } from "../error";
import { count } from "../words";
import { Clock } from "./clock";
import { Mark } from "./mark";
import { refuse } from "./refusal";
import { Snapshot } from "./snapshot";

export interface System<State> {
  start: State;
  /** Returns the next state. It may change the state that it is given, and return that. */
  step(state: State): State;
}

/** What is done with each state before the step from it. */
export interface Observer<State> {
  /** The name of the reader's function that `see` calls. */
  name: string;
  see(state: State, steps: number): void;
  /** Hears that the walker has marked its state. */
  onMark?(): void;
}

/** A loop is walked once more. A short one is walked for this many steps, if time allows. */
const [STEPS_TO_CONFIRM, MILLISECONDS_TO_CONFIRM] = [10_000, 250];

export class Walker<State> {
  state: State;
  steps = 0;
  /** The step at which the mark was made. Once `period` is known, that step is in the loop. */
  markedAt = 0;
  period?: number;
  private mark: Mark<State>;
  private isMarkNew = true;
  private readonly start: Snapshot<State>;
  private nextReading = 0;
  private nextInspection: number;

  private constructor(
    private readonly system: System<State>,
    private readonly observer: Observer<State>,
    private readonly clock: Clock,
  ) {
    if (typeof system?.step !== "function" || system.start === undefined)
      refuse("a system needs a start and a step, as in { start: 3, step: (x) => (x * x) % 255 }");
    this.state = system.start;
    this.mark = new Mark(this.state);
    this.start = this.mark.snapshot;
    this.nextInspection = 2 * clock.read() + 20;
  }

  /** Lends `work` a walker. However that ends, `start` is left as it was. Errors begin with `name`. */
  static walk<State, Result>(
    name: string,
    [system, observer, clock]: [System<State>, Observer<State>, Clock],
    work: (walker: Walker<State>) => Result,
  ): Result {
    try {
      const walker = new Walker(system, observer, clock);
      // Jupyter's Stop skips `finally`, and then this timer puts the start back.
      const timer = setTimeout(() => walker.start.restore());
      try {
        return work(walker);
      } finally {
        clearTimeout(timer);
        walker.start.restore();
      }
    } catch (error) {
      if (!(error instanceof RockloopError)) throw error;
      throw new RockloopError(error.kind, `${name}: ${error.message}`);
    }
  }

  /** Walks until it finds the period, or has made `steps` steps in all, or the clock is past `until`. */
  search(steps: number, until: number): void {
    while (this.period === undefined && this.steps < steps && this.clock.elapsed <= until) {
      this.advance();
      if (this.mark.matches(this.state)) this.period = this.steps - this.markedAt;
      else if (this.steps >= 2 * this.markedAt) {
        this.mark = new Mark(this.state, this.mark);
        this.markedAt = this.steps;
        this.isMarkNew = true;
        this.observer.onMark?.();
      } else if (this.clock.elapsed > this.nextInspection) {
        // A state that grows fast could fill the memory before the next mark. A snapshot refuses it.
        new Snapshot(this.state);
        this.nextInspection = 2 * this.clock.read();
      }
    }
  }

  /**
   * Goes on round the loop, and refuses the system unless every lap ends at the mark. `lap` must make
   * one lap's steps. A step that depends on more than the state is likely to stray here.
   */
  confirm(lap: () => void): void {
    const steps = this.steps + STEPS_TO_CONFIRM;
    const until = this.clock.read() + MILLISECONDS_TO_CONFIRM;
    do {
      lap();
      if (!this.mark.matches(this.state)) refuseOutsideState("step");
    } while (this.steps < steps && this.clock.read() < until);
  }

  /** The first step whose state comes back one period later. It is found by halving. */
  findTail(period: number): number {
    const after = (from: Snapshot<State>, steps: number, more: number): Snapshot<State> => {
      this.goBack(from, steps);
      this.advance(more);
      return new Snapshot(this.state);
    };
    if (this.markedAt === 0) return 0;
    let [behind, ahead] = [this.start, after(this.start, 0, period)];
    if (behind.equals(ahead)) return 0;
    // `behind` is at step `last`, which is on the tail, and `ahead` is one period further.
    let last = 0;
    for (let stride = this.markedAt / 2; stride >= 1; stride /= 2) {
      const moved = [after(behind, last, stride), after(ahead, last + period, stride)];
      if (!moved[0].equals(moved[1])) [behind, ahead, last] = [moved[0], moved[1], last + stride];
    }
    return last + 1;
  }

  /** Returns to a state that it had after `steps` steps. */
  goBack(to: Snapshot<State> = this.start, steps: number = 0): void {
    [this.state, this.steps, this.isMarkNew] = [to.restore(), steps, false];
  }

  advance(steps: number = 1): void {
    const { system, observer } = this;
    for (let i = 0; i < steps; i++) {
      observer.see(this.state, this.steps);
      if (this.isMarkNew && this.mark.snapshot.isOutdated())
        refuse(`${observer.name} changes the state; let it work on structuredClone(state) instead`);
      this.isMarkNew = false;
      this.state = system.step(this.state);
      if (this.state === undefined)
        refuse(
          `step ${count(this.steps + 1)} returned nothing; make the step return the next state, even if it works in place`,
        );
      this.steps++;
      // Reading the clock takes longer than a quick step, so it is read less often as the steps add up.
      if (this.nextReading-- <= 0) {
        this.nextReading = Math.min(this.steps / 1000, 100) - 1;
        this.clock.read();
      }
    }
  }
}

/** `name` is the reader's function that has acted in two ways on equal states. */
export function refuseOutsideState(name: string): never {
  refuse(
    `${name} has given different results for equal states, so it depends on something outside the state; put every variable that changes into the state, and give objects that look alike a name or a number`,
  );
}

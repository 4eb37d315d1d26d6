import { PRINT } from "../../error";

const FIND_TAIL = Symbol("findTail");

export interface LazyCycle {
  readonly tail: number;
  period: bigint;
}

function getTail(this: { [FIND_TAIL]: () => number }): number {
  return this[FIND_TAIL]();
}

/** So that a cell shows the tail, and not "[Getter]". */
function plainCopy(this: LazyCycle): LazyCycle {
  return { ...this };
}

/**
 * A cycle whose tail is found when it is read. All share one getter: V8 would keep a getter
 * of its own, and with it the whole platform, until the next full garbage collection.
 */
export function lazyCycle(period: bigint, findTail: () => number): LazyCycle {
  return Object.defineProperties({} as LazyCycle, {
    tail: { get: getTail, enumerable: true },
    period: { value: period, enumerable: true },
    [FIND_TAIL]: { value: findTail },
    [PRINT]: { value: plainCopy },
  });
}

// `fastForward` beside the loop with a Map that a solver would write by hand.
import { median } from "d3-array";
import { fastForward } from "../../src/library";
import { randomGrid } from "../../src/input/samples";

const [N, ROUNDS] = [1e12, 9];

const rows = randomGrid(100, 100, 1).split("\n");
const cells = rows.map((row) => [...row]);

/** The first 12 columns turn like a ring. The others drain away to the left, which takes 87 steps. */
const source = (x) => (x < 12 ? (x + 1) % 12 : Math.min(x + 1, 99));
const shifted = (grid, copy) => grid.map((row) => row.map((_, x) => copy(row[source(x)])));
/** With only the ring, there is no tail. */
const turned = (grid) => grid.map((row) => row.map((it, x) => (x < 12 ? row[source(x)] : it)));

const walker = (grid) => ({
  start: { grid, x: 0, y: 0 },
  step: ({ x, y }) => ({ grid, x: (x + 1) % 100, y: x === 99 ? (y + 1) % 100 : y }),
  key: ({ x, y }) => `${x},${y}`,
});

export const SYSTEMS = {
  "A 100 × 100 grid, tail 87, period 12": {
    start: cells,
    step: (grid) => shifted(grid, (it) => it),
    key: JSON.stringify,
  },
  "The same, with no tail": { start: cells, step: turned, key: JSON.stringify },
  "The first, with an object for each cell": {
    start: cells.map((row) => row.map((kind) => ({ kind }))),
    step: (grid) => shifted(grid, ({ kind }) => ({ kind })),
    key: JSON.stringify,
  },
  "A number, period 10⁶": { start: 0, step: (x) => (x + 7919) % 1e6, key: (x) => x },
  "A walker, period 10⁴, with a constant grid in its state": walker(cells),
};

function byHand({ start, step, key }) {
  const [firstSeen, states] = [new Map(), []];
  for (let state = start; ; state = step(state)) {
    const name = key(state);
    const n = firstSeen.get(name);
    if (n !== undefined) return states[n + ((N - n) % (states.length - n))];
    firstSeen.set(name, states.push(state) - 1);
  }
}

/** The median times, by hand and then by `skip`, in milliseconds. The two take turns. */
export function measureSystem(system, skip = fastForward) {
  const methods = [() => byHand(system), () => skip(system, N).state];
  if (new Set(methods.map((method) => JSON.stringify(method()))).size > 1)
    throw new Error("the two methods disagree");
  const rounds = Array.from({ length: ROUNDS }, () =>
    methods.map((method) => {
      const start = performance.now();
      method();
      return performance.now() - start;
    }),
  );
  return methods.map((_, i) => median(rounds, (round) => round[i]));
}

// Floyd's and Brent's walkers, on a system whose states are the numbers of their steps.
import { mean } from "d3-array";
import { Cycle, findCycle } from "../cycle";
import { brent, floyd, System } from "../walkers";
import { count, plural } from "../words";
import { across, COLOUR, Figure, Panel } from "./figure";
import { LONGEST_LOOP_DRAWN, LONGEST_TAIL_DRAWN, rhoPanel } from "./loop";
import { at, BOLD, CENTRED, circle, outline, panel, QUIET, rect, RIGHT, text } from "./svg";
import { button, Control, startOf, stepped, STEPPERS, STEPPING_KEYS, Toy } from "./toy";

const METHODS = { Floyd: floyd, Brent: brent };

/** What the walkers are doing after they have met 0, 1 or 2 times, and what it means when they next do. */
const PHASES = {
  Floyd: [
    [
      "The fast walker takes two steps for each of the slow one's.",
      "They meet, somewhere in the loop.",
    ],
    [
      "The slow walker has gone back to the start, and both take single steps.",
      "They meet where the loop begins, which gives n.",
    ],
    [
      "The slow walker waits while the fast one goes round.",
      "They meet after one lap, which gives c.",
    ],
  ],
  Brent: [
    [
      "The slow walker waits, and jumps to the fast one after 1, 2, 4, 8, … steps.",
      "They meet one lap after the last jump, which gives c.",
    ],
    [
      "Both have started again, the fast one with a lead of one lap.",
      "They meet where the loop begins, which gives n.",
    ],
  ],
};

interface Walk {
  method: keyof typeof METHODS;
  tail: number;
  period: number;
  turn: number;
}

/** Where the two are each time that the real method compares them. */
function turnsOf({ method, tail, period }: Walk): { at: number[]; says: string; steps: number }[] {
  const turns: ReturnType<typeof turnsOf> = [];
  let [steps, meetings] = [0, 0];
  METHODS[method]({
    start: 0,
    step: (state) => (steps++, state + 1 < tail + period ? state + 1 : tail),
    same(slow, fast) {
      turns.push({
        at: [slow, fast],
        says: PHASES[method][meetings][Number(slow === fast)],
        steps,
      });
      if (slow === fast) meetings++;
      return slow === fast;
    },
  });
  return turns;
}

/** How each walker is drawn: the slow one, and then the fast one. */
export const WALKERS = [
  { name: "slow", colour: COLOUR.green, ring: outline(COLOUR.green, 4) },
  {
    name: "fast",
    colour: COLOUR.ink,
    ring: { ...outline(COLOUR.ink, 2.5), "stroke-dasharray": "5 3" },
  },
];

/** The tail and the loop, with the slow walker on the first of `places` and the fast on the second. */
export function walkersPanel(cycle: Cycle, places: readonly number[]): Panel {
  return rhoPanel(cycle, -1n, undefined, (nodes) => {
    const loop = nodes.slice(cycle.tail);
    const middle = { x: mean(loop, ({ x }) => x) ?? 0, y: mean(loop, ({ y }) => y) ?? 0 };
    return WALKERS.map(({ name, colour, ring }, i) => {
      const { x, y } = nodes[places[i]];
      // A name stands inside the loop if there is room, and otherwise below, clear of the arrows.
      const isInside = places[i] >= cycle.tail && loop.length > 2;
      const below = (places[i] < cycle.tail - 1 ? 0.5 : 0.75) * Math.PI;
      const angle = isInside ? Math.atan2(middle.y - y, middle.x - x) : below;
      const apart = places[0] === places[1] ? 13 * i - 6.5 : 0;
      const label = { ...BOLD, ...CENTRED, fill: colour, "font-size": 11 };
      return [
        circle(x, y, 17 + 5 * i, ring),
        text(x + 43 * Math.cos(angle), y + 40 * Math.sin(angle) + apart, name, label),
      ];
    });
  });
}

/** The two walkers at one turn. Live, the reader steps through the turns and shapes the loop. */
export function walkersFigure(wanted: Walk): Figure {
  const [tail, period] = [
    Math.min(wanted.tail, LONGEST_TAIL_DRAWN),
    Math.min(wanted.period, LONGEST_LOOP_DRAWN),
  ];
  const turns = turnsOf({ ...wanted, tail, period });
  const walk = {
    method: wanted.method,
    tail,
    period,
    turn: Math.min(wanted.turn, turns.length - 1),
  };
  const { at: places, says, steps } = turns[walk.turn];
  return {
    caption: `${walk.method}'s method, after ${plural(steps, "step")} by the two together. ${says}`,
    description: `The slow walker is on state ${places[0]}, and the fast one on state ${places[1]}.`,
    legend: `In all, the method takes ${plural(turns[turns.length - 1].steps, "step")}.`,
    panels: [walkersPanel(walk, places)],
    live: startOf(walkers, walk),
  };
}

function slider(id: string, label: string, value: number, min: number, max: number): Control {
  return { kind: "slider", id, label, value, min, max, says: `${value}` };
}

export const walkers: Toy<Walk> = {
  id: "walkers",
  name: "Two walkers find the loop",
  hint: "Play or step through the turns. Then try the other method, or another tail and period.",
  keys: STEPPING_KEYS,
  controls: ({ tail, period }) => [
    { kind: "play", id: "play", label: "Play", milliseconds: 900 },
    ...STEPPERS,
    ...Object.keys(METHODS).map((name) => button(name, name)),
    slider("tail", "Tail n", tail, 0, LONGEST_TAIL_DRAWN),
    slider("period", "Period c", period, 1, LONGEST_LOOP_DRAWN),
  ],
  act(walk, action) {
    const { id, value } = action;
    const { length } = turnsOf(walk);
    if (id === "Floyd" || id === "Brent") return { ...walk, method: id, turn: 0 };
    if (id === "tail" || id === "period") return { ...walk, [id]: Number(value), turn: 0 };
    return {
      ...walk,
      turn: id === "play" ? (walk.turn + 1) % length : stepped(walk.turn, action, 0, length - 1),
    };
  },
  draw: walkersFigure,
};

/** The steps that each method takes on a system of numbers, and the states that it holds at once. */
export function costsFigure({ start, step }: Omit<System<number>, "same">): Figure {
  const methods: [string, (system: System<number>) => Cycle][] = [
    ["findCycle", (system) => findCycle(start, system.step, String)],
    ...Object.entries(METHODS),
  ];
  const costs = methods.map(([name, find], i) => {
    let steps = 0;
    const cycle = find({ start, step: (state) => (steps++, step(state)), same: Object.is });
    return { name, cycle, steps, held: i === 0 ? cycle.tail + Number(cycle.period) : 2 };
  });
  const unit = 200 / Math.max(...costs.map(({ steps }) => steps));
  const panels = (["steps", "held"] as const).map((measure) => {
    const bars = costs.map((cost, i) =>
      at(
        76,
        40 + 28 * i,
        text(-8, 0, cost.name, RIGHT),
        rect(0, -11, Math.max(1, unit * cost[measure]), 22, {
          fill: measure === "steps" ? COLOUR.blue : COLOUR.orange,
        }),
        text(unit * cost[measure] + 6, 0, count(cost[measure]), QUIET),
      ),
    );
    return panel(
      across(2),
      112,
      text(0, 9, measure === "steps" ? "steps taken" : "states held at once", BOLD),
      bars,
    );
  });
  const [stored, ...walked] = costs;
  const times = walked.map(
    ({ name, steps }) => `${name}'s takes ${(steps / stored.steps).toFixed(1)} times the steps`,
  );
  return {
    caption: `The walkers hold 2 states in place of ${count(stored.held)}. For that, ${times.join(", and ")}.`,
    description: costs
      .map(
        ({ name, cycle, steps }) =>
          `${name}: n = ${cycle.tail}, c = ${cycle.period}, ${steps} steps`,
      )
      .join("; "),
    panels,
  };
}

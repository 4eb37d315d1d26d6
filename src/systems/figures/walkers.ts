// Floyd's and Brent's walkers, on a tail and a loop of any length.
import { mean } from "d3-array";
import { Cycle, findCycle } from "../../cycle";
import { brent, floyd, System } from "../walkers";
import { count, plural } from "../../common/words";
import { across, COLOUR, Figure, Panel } from "../../figures/figure";
import { letter, LONGEST_LOOP_DRAWN, LONGEST_TAIL_DRAWN, rhoPanel } from "../../figures/loop";
import {
  BOLD,
  CENTRED,
  circle,
  outline,
  panel,
  QUIET,
  rect,
  RIGHT,
  SMALL,
  text,
} from "../../figures/svg";
import { button, Control, startOf, stepped, STEPPERS, STEPPING_KEYS, Toy } from "../../figures/toy";

const METHODS = { Floyd: floyd, Brent: brent };
const DASHED = { "stroke-dasharray": "5 3" };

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
      const says = PHASES[method][meetings][Number(slow === fast)];
      turns.push({ at: [slow, fast], says, steps });
      if (slow === fast) meetings++;
      return slow === fast;
    },
  });
  return turns;
}

/** How each walker is drawn: the slow one, and then the fast one. */
export const WALKERS = [
  { name: "slow", style: { fill: COLOUR.green }, ring: outline(COLOUR.green, 4) },
  { name: "fast", style: { fill: COLOUR.ink }, ring: { ...outline(COLOUR.ink, 2.5), ...DASHED } },
];

type Discs = readonly { step: bigint; x: number; y: number }[];

/** Where a disc's label stands: inside the loop if there is room, and always clear of the arrows. */
export function beside({ tail }: Cycle, discs: Discs, i: number): [number, number] {
  const [{ step, x, y }, loop] = [discs[i], discs.filter((it) => it.step >= tail)];
  const inwards = Math.atan2(
    mean(loop, (it) => it.y - y)!,
    mean(loop, (it) => it.x - x)!,
  );
  const outside = step < tail - 1 ? Math.PI / 2 : 0;
  const angle = step >= tail && loop.length > 2 ? inwards : outside;
  return [x + 43 * Math.cos(angle), y + 36 * Math.sin(angle)];
}

/** The states are A, B, C, …, so that none can be taken for a number of steps. */
export function walkersPanel(cycle: Cycle, places: readonly number[]): Panel {
  const nameOf = (step: bigint): string => letter(Number(step));
  return rhoPanel(cycle, -1n, nameOf, (discs) =>
    WALKERS.map(({ name, style, ring }, i) => {
      const [{ x, y }, [u, v]] = [discs[places[i]], beside(cycle, discs, places[i])];
      const apart = places[0] === places[1] ? 13 * i - 4 : 0;
      return [
        circle(x, y, 17 + 5 * i, ring),
        text(u, v + apart, name, SMALL, BOLD, CENTRED, style),
      ];
    }),
  );
}

/** The two walkers at one turn. Live, the reader steps through the turns and shapes the loop. */
export function walkersFigure(wanted: Walk): Figure {
  const tail = Math.min(wanted.tail, LONGEST_TAIL_DRAWN);
  const period = Math.min(wanted.period, LONGEST_LOOP_DRAWN);
  const turns = turnsOf({ ...wanted, tail, period });
  const walk = { ...wanted, tail, period, turn: Math.min(wanted.turn, turns.length - 1) };
  const { at: places, says, steps } = turns[walk.turn];
  return {
    caption: `${walk.method}'s method, after ${plural(steps, "step")} by the two together. ${says}`,
    description: `The slow walker is on state ${letter(places[0])}, and the fast one on state ${letter(places[1])}.`,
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
  script: "systems",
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
    if (id === "play") return { ...walk, turn: (walk.turn + 1) % length };
    return { ...walk, turn: stepped(walk.turn, action, 0, length - 1) };
  },
  draw: walkersFigure,
};

/** The steps that each method takes on a system of numbers, and the states that it holds at once. */
export function costsFigure({ start, step }: Omit<System<number>, "same">): Figure {
  const stored = findCycle(start, step, String).states.length;
  const walked = Object.entries(METHODS).map(([name, find]) => {
    let steps = 0;
    find({ start, step: (state) => (steps++, step(state)), same: Object.is });
    return { name, steps, held: 2 };
  });
  const costs = [{ name: "findCycle", steps: stored, held: stored }, ...walked];
  const unit = 200 / Math.max(...costs.map(({ steps }) => steps));
  const bars = (title: string, measure: "steps" | "held", fill: string): Panel => {
    const rows = costs.map(({ name, [measure]: amount }, i) => [
      text(68, 40 + 28 * i, name, RIGHT),
      rect(76, 29 + 28 * i, Math.max(1, unit * amount), 22, { fill }),
      text(82 + unit * amount, 40 + 28 * i, count(amount), QUIET),
    ]);
    return panel(across(2), 112, text(0, 9, title, BOLD), rows);
  };
  const times = walked.map((it) => `${it.name}'s takes ${(it.steps / stored).toFixed(1)} times`);
  return {
    caption: `The walkers hold 2 states in place of ${count(stored)}. For that, ${times.join(" and ")} the steps.`,
    description: costs.map(({ name, steps }) => `${name} takes ${count(steps)} steps.`).join(" "),
    panels: [bars("steps taken", "steps", COLOUR.blue), bars("states held", "held", COLOUR.orange)],
  };
}

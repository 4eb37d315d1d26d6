import { extent, range } from "d3-array";
import { changeHistory } from "../../day14/study/passing-changes";
import { Grid } from "../../input/parse";
import { Axis, chart, curve } from "../chart";
import { count, plural } from "../../common/words";
import { COLOUR, Figure } from "../figure";
import { bracket, circle, Drawing, line, outline, RIGHT, text } from "../svg";

/** From the power of ten below the values to the one above them. */
function logAxis(label: string, values: readonly number[]): Axis {
  const [low = 1, high = 1] = extent(values);
  const [first, last] = [Math.floor(Math.log10(low)), Math.floor(Math.log10(high)) + 1];
  const logTicks = range(first, last + 1).map((power) => 10 ** power);
  return { label: `${label} (log scale)`, from: 10 ** first, to: 10 ** last, logTicks };
}

export function changesFigure(grid: Grid, spins: number): Figure {
  const changes = changeHistory(grid, spins);
  const [everyRock] = changes;
  // A log scale has no 0, so the line ends where the changes do.
  const work = changes.filter((value) => value > 0);
  const axes = [
    { label: "spin", from: 0, to: spins },
    logAxis("work in one spin", [1, ...work]),
  ] as const;
  const drawn = chart(440, 260, axes, (x, y) => {
    if (work.length === 0) return text(x(10), y(3), "This platform has no rocks.");
    const points = work.map((value, i) => [x(i + 1), y(value)]);
    const last = `only the changes: ${count(changes[spins - 1])} in spin ${spins}`;
    const aside = changes[spins - 1] > everyRock ? -11 : 11; // The two labels keep apart.
    return [
      line(x(1), y(everyRock), x(spins), y(everyRock), outline(COLOUR.orange)),
      text(
        x(spins),
        y(everyRock) - aside,
        `rolling every rock: ${plural(everyRock, "roll")}`,
        RIGHT,
      ),
      curve(points, COLOUR.blue),
      text(x(spins), y(Math.max(2, changes[spins - 1])) + aside, last, RIGHT),
    ];
  });
  return {
    caption: `In spin ${count(spins)}, the engine handles ${plural(changes[spins - 1], "change")} instead of ${plural(everyRock, "roll")}.`,
    description: `The first spin has ${plural(everyRock, "change")}, and the last spin has ${count(changes[spins - 1])}.`,
    panels: [drawn],
  };
}

/** Milliseconds to solve a random platform. The write-up's method has none where it gave up. */
export interface Timing {
  side: number;
  engine: number;
  writeUp?: number;
}

export function timingFigure(timings: readonly Timing[]): Figure {
  const sides = timings.map(({ side }) => side);
  const engine = timings.map(({ engine }) => engine);
  const writeUp = timings.flatMap(({ writeUp }) => writeUp ?? []);
  const last = writeUp.length - 1;
  const lead = Math.round(Number((writeUp[last] / engine[last]).toPrecision(2)));
  const [from = 1, to = 1] = extent(sides);
  const axes = [
    { label: "side of the platform (log scale)", from, to, logTicks: sides },
    logAxis("milliseconds", [...engine, ...writeUp]),
  ] as const;
  const drawn = chart(440, 280, axes, (x, y) => {
    const series = (times: number[], colour: string, name: string): Drawing => {
      const points = times.map((time, i): [number, number] => [x(sides[i]), y(time)]);
      return [
        curve(points, colour),
        points.map((point) => circle(...point, 3.5, { fill: colour })),
        points.slice(-1).map(([u, v]) => text(u - 8, v - 8, name, RIGHT)),
      ];
    };
    const words = `${count(lead)} times\nas fast`;
    const gap =
      last < 0 ? "" : bracket(x(sides[last]) + 6, y(writeUp[last]), y(engine[last]), words);
    return [gap, series(writeUp, COLOUR.orange, "write-up"), series(engine, COLOUR.blue, "engine")];
  });
  return {
    caption:
      last >= 0
        ? `At ${sides[last]} × ${sides[last]}, the engine is about ${count(lead)} times as fast as the write-up's method.`
        : "Only the engine finished.",
    description: `The chart shows the time to solve random square platforms, with sides of ${sides.join(", ")} cells.`,
    timing: true,
    panels: [drawn],
  };
}

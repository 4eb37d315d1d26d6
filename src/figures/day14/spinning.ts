import { Orbit } from "../../cycle";
import { load } from "../../day14/load";
import { rolls } from "../../day14/study/rolls";
import { SPIN_ORDER } from "../../day14/spin";
import { tilt } from "../../day14/tilt";
import { Grid } from "../../input/parse";
import { COLOUR, count, Figure, Frame } from "../figure";
import { at, BOLD, draw, outline, QUIET, rect, text } from "../svg";
import { board, corner, edge, fit } from "./board";

const MOST_SPINS_SHOWN = 11;

/** An animation: the platform tilts on the left, and its states so far are on the right. */
export function spinningFigure({ tail, period, states }: Orbit<Grid>): Figure {
  const again = tail + period;
  const shown = [...states, states[tail]].slice(0, MOST_SPINS_SHOWN + 1);
  const { shown: start, note } = corner(states[0], 20);
  const crop = (grid: Grid): Grid => corner(grid, 20).shown;
  const size = fit(start, 240);
  const small = fit(start, 80);
  const gallery = shown.map((grid, spins) => {
    const isTwin = spins === tail || spins === again;
    return at(
      296 + 108 * (spins % 4),
      20 + 106 * Math.floor(spins / 4),
      text(
        0,
        -11,
        `${spins}: load ${count(load(grid))}`,
        isTwin ? { ...BOLD, "font-size": 11 } : QUIET,
      ),
      board(crop(grid), small),
      isTwin
        ? rect(
            -2,
            -2,
            4 + small * start[0].length,
            4 + small * start.length,
            outline(COLOUR.red, 3),
          )
        : "",
    );
  });
  const scene = (label: string, platform: string): string =>
    draw(at(12, 44, text(0, -26, label, BOLD), platform), gallery);
  const frames = shown.slice(0, -1).flatMap((state, spins) => {
    let grid = crop(state);
    return SPIN_ORDER.map((side): Frame => {
      const moves = rolls(grid, side);
      grid = tilt(grid, side);
      const closes = side === "east" && spins + 1 === again;
      const label = closes
        ? `spin ${again}: the same as spin ${tail}`
        : `spin ${spins + 1}: ${side}`;
      const platform = draw(board(grid, size, closes ? [] : moves), edge(grid, size, side));
      return { body: scene(label, platform), milliseconds: closes ? 3000 : 600 };
    });
  });
  return {
    caption: `Spin ${count(again)} equals spin ${count(tail)}, so from there the platform goes round and round.${note}`,
    description: `The platform spins, tilt by tilt. Its loads after 0, 1, 2, … spins are ${shown.map(load).join(", ")}.`,
    height: Math.max(52 + size * start.length, 106 * Math.ceil(shown.length / 4)),
    body: scene("before the first spin", board(start, size)),
    // Part of a platform does not tilt as the whole does.
    frames: note ? [] : frames,
  };
}

import { Step } from "../../day17/chamber";
import { spawn } from "../../day17/shapes";
import { journeyAfter } from "../../day17/study/journey";
import { parseSteps } from "../../input/limits";
import { count, plural } from "../../common/words";
import { across, COLOUR, Figure, Panel } from "../figure";
import { at, BOLD, bracket, CENTRED, panel, QUIET, rect, text } from "../svg";
import { hasLanded, shapeAfter } from "./falling";
import { rowsAround, Shaft } from "./shaft";
import { PART_2_ROCKS } from "../../day17/engine/solve";
import { parseJets } from "../../input/parse";
import { button, startOf, STEPPING_KEYS, Toy } from "../toy";

const ROWS_SHOWN = 25;
const JETS_SHOWN = 40;
const MOST_ROCKS_NUMBERED = 99;

/** The tower after some rocks, and the next one after `move` moves. Live, it is a tower to play. */
export function firstRocksFigure(jets: string, fallen: number | bigint, move: number = 0): Figure {
  const rocks = parseSteps(fallen);
  const { tower, moment, lift, moves } = journeyAfter(jets, rocks);
  const top = tower.heights[moment];
  const step: Step | undefined = moves[move - 1];
  const block = step?.block ?? spawn(moment, top);
  // The view follows the rock down.
  const from = Math.max(-1, Math.min(top + 7 - ROWS_SHOWN, rowsAround(block, 3)[0]));
  const shaft = new Shaft(15, [[from, from + ROWS_SHOWN]]);
  const numbers = shaft
    .momentsInView(tower, 0, rocks <= MOST_ROCKS_NUMBERED ? moment : 0)
    .map((i) => {
      const [x, y] = tower.block(i)[2];
      const style = { "font-size": 9, fill: i % 5 ? COLOUR.ink : COLOUR.paper };
      return y >= from && y < shaft.to
        ? text(15 * (x + 0.5), shaft.y(y + 0.5), i + 1, CENTRED, BOLD, style)
        : "";
    });
  const height = BigInt(top) + lift;
  const view = at(
    40,
    2,
    shaft.walls(),
    shaft.rocks(tower, 0, moment),
    numbers,
    shaft.named(block, moment, rocks + 1n),
    from < 0 && top > 0 && top < shaft.to
      ? bracket(shaft.width + 8, shaft.y(top), shaft.y(0), plural(top, "row"))
      : "",
  );
  const pushes = Math.ceil(move / 2);
  const jet = (tower.nextJets[moment] + Math.max(0, pushes - 1)) % tower.jets.length;
  const isCut = move === moves.length && !hasLanded(moves);
  const doing = isCut ? "keeps falling, further than this figure can show" : narrate(step);
  return {
    caption: `After ${plural(rocks, "rock")} the tower is ${plural(height, "row")} high. Rock ${count(rocks + 1n)}, the ${shapeAfter(moment)}, ${doing}.`,
    description:
      "The picture shows the tower, the falling rock and the jets. The current jet is marked.",
    panels: [
      panel(230, shaft.height + 4, view),
      jetsPanel(tower.jets, jet, pushes > 0, tower.jets !== jets),
    ],
    live: startOf(playing, { jets, rocks: `${rocks}`, move }),
  };
}

function narrate(step?: Step): string {
  if (!step) return "appears";
  if (step.move === "down") return step.blocked ? "cannot fall, so it comes to rest" : "falls";
  return `${step.blocked ? "cannot be" : "is"} pushed ${step.move === "<" ? "left" : "right"}`;
}

/** The jets round the cursor. */
function jetsPanel(jets: string, cursor: number, hasBlown: boolean, isShortened: boolean): Panel {
  const first = cursor - (cursor % JETS_SHOWN);
  const symbols = [...jets.slice(first, first + JETS_SHOWN)].map((jet, i) => {
    const isCursor = first + i === cursor;
    return at(
      26 * (i % 10) + 11,
      26 * Math.floor(i / 10) + 42,
      isCursor ? rect(-11, -11, 22, 22, { fill: hasBlown ? COLOUR.ink : COLOUR.grey, rx: 3 }) : "",
      text(0, 0, jet, CENTRED, BOLD, { fill: isCursor ? COLOUR.paper : COLOUR.grey }),
    );
  });
  const title = `jet ${count(cursor + 1)} of ${count(jets.length)} ${hasBlown ? "was just used" : "is next"}`;
  const note = isShortened ? text(0, 146, "The jets are this pattern, repeated.", QUIET) : "";
  return panel(across(2) - 70, 156, text(0, 12, title), symbols, note);
}

export const playing: Toy<{ jets: string; rocks: string; move: number }> = {
  id: "playing",
  name: "A tower to play",
  hint: "Use the buttons to follow the rocks, or type other jets. With a keyboard, ← and → step by one move, and ↑ and ↓ step by one rock.",
  keys: { ...STEPPING_KEYS, ArrowUp: "next rock", ArrowDown: "back a rock" },
  controls: ({ jets, rocks }) => [
    { kind: "play", id: "next", label: "Play", milliseconds: 220 },
    button("back a rock", "◂ rock"),
    button("back", "◂ move"),
    button("next", "move ▸"),
    button("next rock", "rock ▸"),
    button("trillion", "After a trillion"),
    { kind: "text", id: "jets", label: "Jets", value: jets },
    { kind: "text", id: "rocks", label: "Rocks fallen", value: rocks },
  ],
  act(state, { id, value }) {
    const { jets, move } = state;
    const rocks = BigInt(state.rocks);
    const at = (fallen: bigint, moves: number = 0): typeof state => ({
      jets,
      rocks: `${fallen}`,
      move: moves,
    });
    const movesAfter = (fallen: bigint): number => journeyAfter(jets, fallen).moves.length;
    switch (id) {
      case "jets":
        return { ...at(rocks), jets: parseJets(value, "the jets") };
      case "rocks":
        return at(parseSteps(value));
      case "trillion":
        return at(PART_2_ROCKS);
      case "next rock":
        return at(rocks + 1n);
      case "back a rock":
        return at(move > 0 || rocks === 0n ? rocks : rocks - 1n);
      case "next":
        return move < movesAfter(rocks) ? at(rocks, move + 1) : at(rocks + 1n);
      default:
        if (move > 0) return at(rocks, move - 1);
        return rocks > 0n ? at(rocks - 1n, movesAfter(rocks - 1n)) : state;
    }
  },
  draw: ({ jets, rocks, move }) => firstRocksFigure(jets, BigInt(rocks), move),
};

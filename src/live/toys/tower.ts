import { PART_2_ROCKS } from "../../day17/solve";
import { journeyAfter } from "../../day17/study/journey";
import { firstRocksFigure } from "../../figures/day17/playing";
import { LiveStates } from "../../figures/live";
import { parseSteps } from "../../input/limits";
import { parseJets } from "../../input/parse";
import { button, STEPPING_KEYS, Toy } from "../toy";

export const tower: Toy<LiveStates["tower"]> = {
  name: "A tower to play",
  hint: "The left and right arrow keys step by move, and up and down by rock.",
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

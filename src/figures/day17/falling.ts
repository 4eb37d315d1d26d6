import { Block } from "../../day17/block";
import { Chamber, Step } from "../../day17/chamber";
import { SHAPE_NAMES, SHAPES, spawn } from "../../day17/shapes";
import { COLUMNS } from "../../day17/shapes";
import { COLOUR, Figure, Frame, plural } from "../figure";
import { at, BOLD, bracket, CENTRED, draw, outline, QUIET, rect, text } from "../svg";
import { Shaft } from "./shaft";

const MOST_PANELS = 14;
const MOST_ROCKS_ANIMATED = 12;

export function shapesFigure(): Figure {
  const shaft = new Shaft(24, 0, 6);
  const chamber = at(
    44,
    8,
    shaft.walls(),
    shaft.rock(spawn(0, 0), 0),
    shaft.rowLabels([0, 1, 2, 3, 4, 5]),
    COLUMNS.map((x) => text(24 * x + 12, shaft.height + 13, x, CENTRED, QUIET)),
    text(shaft.width / 2, shaft.height + 30, "x", CENTRED, BOLD),
    text(-34, shaft.height / 2, "y", BOLD),
    bracket(shaft.width + 6, shaft.y(3), shaft.y(0), "3 rows"),
    text(24, shaft.y(3.5), "2 free", CENTRED, QUIET),
  );
  const plain = new Shaft(18, 0, 4);
  const shapes = SHAPES.map((shape, i) => {
    const width = 18 * (1 + Math.max(...shape.map(([x]) => x)));
    return at(
      345 + 83 * i,
      50,
      at(-width / 2, 0, plain.rock(shape, i), plain.cells(shape, outline(COLOUR.paper, 1))),
      text(0, 92, SHAPE_NAMES[i], CENTRED),
    );
  });
  return {
    caption:
      "A rock appears two columns from the left wall and three rows above the tower. The five shapes take turns.",
    description: `The empty chamber, with x from 0 to 6 and y from 0 up, and the shapes: ${SHAPE_NAMES.join(", ")}.`,
    height: 190,
    body: draw(chamber, shapes),
  };
}

/** Every move of rock number `index`. */
export function filmstripFigure(jets: string, index: number): Figure {
  const chamber = new Chamber(jets).dropUntil(index);
  const fresh = spawn(index, chamber.height);
  const shaft = new Shaft(12, Math.max(0, chamber.height - 4), chamber.height + 7);
  const settled = chamber.blocks.map((block, i) => shaft.rock(block, i, { opacity: 0.45 }));
  const steps = chamber.drop();
  const shots = [
    { label: "appears", block: fresh, blocked: false },
    ...steps.map((step) => ({ label: describe(step), ...step })),
  ];
  const shown =
    shots.length <= MOST_PANELS ? shots : [...shots.slice(0, MOST_PANELS - 1), ...shots.slice(-1)];
  const across = Math.ceil(shown.length / 2);
  const panels = shown.map(({ label, block, blocked }, i) =>
    at(
      6 + (720 / across) * (i % across),
      22 + (shaft.height + 36) * Math.floor(i / across),
      text(0, -12, `${i + 1}. ${label}`, { "font-size": 11 }, blocked ? BOLD : {}),
      shaft.walls(),
      settled,
      shaft.rock(block, index),
      blocked ? shaft.border(block) : "",
    ),
  );
  return {
    caption: "A blocked push does nothing. A blocked fall ends the rock's journey.",
    description: `The ${SHAPE_NAMES[index % SHAPES.length]}, move by move: ${shown.map(({ label }) => label).join(", ")}.`,
    height: 2 * (shaft.height + 36) - 8,
    body: draw(panels),
  };
}

function describe({ move, blocked }: Step): string {
  if (move === "down") return blocked ? "rests" : "falls";
  return `${blocked ? "blocked" : "pushed"} ${move}`;
}

/** An animation: the first rocks fall on the left, and the tower that they leave is on the right. */
export function firstRocksFigure(jets: string, wanted: number): Figure {
  const rocks = Math.min(wanted, MOST_ROCKS_ANIMATED);
  const done = new Chamber(jets).dropUntil(rocks);
  const shaft = new Shaft(13, 0, done.height + 6);
  const pile = (blocks: readonly Block[]): string[] =>
    blocks.map((block, i) => shaft.rock(block, i));
  const numbers = done.blocks.map((block, i) => {
    const [x, y] = block[Math.floor(block.length / 2)];
    return text(13 * (x + 0.5), shaft.y(y + 0.5), i + 1, CENTRED, BOLD, {
      "font-size": 9,
      fill: i % 5 ? COLOUR.ink : COLOUR.paper,
    });
  });
  const result = at(
    500,
    24,
    text(0, -14, `after ${plural(rocks, "rock")}`, BOLD),
    shaft.walls(),
    pile(done.blocks),
    numbers,
    bracket(shaft.width + 8, shaft.y(done.height), shaft.y(0), plural(done.height, "row")),
  );
  const scene = (rock: number, falling: Block, jet: number): string =>
    draw(
      at(
        50,
        24,
        text(0, -14, `rock ${rock + 1}`, BOLD),
        shaft.walls(),
        pile([...done.blocks.slice(0, rock), falling]),
      ),
      at(200, 90, jetStrip(jets, jet)),
      result,
    );
  const chamber = new Chamber(jets);
  const frames: Frame[] = [];
  for (let rock = 0; rock < rocks; rock++) {
    const { jet } = chamber;
    const pushes = chamber.drop().filter(({ move }) => move !== "down");
    for (const [i, { block }] of pushes.entries())
      frames.push({
        body: scene(rock, block, (jet + i) % jets.length),
        milliseconds: i + 1 < pushes.length ? 300 : 700,
      });
  }
  return {
    caption: `The first ${plural(rocks, "rock")} leave a tower ${plural(done.height, "row")} high.`,
    description:
      "The rocks fall one row at a time while a cursor steps through the jets. Beside them is the finished tower, with its rocks numbered.",
    height: shaft.height + 28,
    body: scene(0, spawn(0, 0), -1),
    frames,
  };
}

/** The 40 jets around the one that has just blown. */
function jetStrip(jets: string, current: number): string {
  const first = 40 * Math.floor(Math.max(0, current) / 40);
  const symbols = [...jets.slice(first, first + 40)].map((jet, i) =>
    at(
      22 * (i % 10) + 10,
      24 * Math.floor(i / 10) + 28,
      first + i === current ? rect(-10, -10, 20, 20, { fill: COLOUR.ink, rx: 3 }) : "",
      text(0, 0, jet, CENTRED, BOLD, { fill: first + i === current ? COLOUR.paper : COLOUR.grey }),
    ),
  );
  return draw(text(3, 0, "the jets, one for each push"), symbols);
}

import { Tower } from "../../day17/engine/tower";
import { growth, Span } from "../../day17/engine/window";
import { movesAfter } from "../../day17/study/journey";
import { KeyTrial, MOST_KEY_ROWS, tryKey } from "../../day17/study/survey";
import { firstUnlikeTwin } from "../../day17/study/twins";
import { count, plural } from "../../words";
import { across, Figure } from "../figure";
import { text } from "../svg";
import { shapeAfter } from "./falling";
import { RowRange, rowsAround, Shaft } from "./shaft";
import { sweptBy, TINT } from "./wells";
import { momentPanel, MOST_ROWS_DRAWN, windowFigure } from "./window";
import { parseJets } from "../../input/parse";
import { startOf, stepped, STEPPERS, STEPPING_KEYS, Toy } from "../toy";

/** The first rock that lands unlike its twin after a guessed loop. Live, the reader sizes the key. */
export function failureFigure(jets: string, span: Span): Figure {
  return { ...twins(new Tower(jets), span, 1), live: startOf(fooled, { jets, rows: 1 }) };
}

/** The two moments that a key takes for equal, the window proof's verdict, and both answers. */
function keyFigure({ tower, rows, guess, isProved, guessed, truth }: KeyTrial): Figure {
  const figure = twins(tower, guess, rows);
  const moments = `the moments after ${count(guess.start)} and ${count(guess.end)} rocks`;
  const answers = guessed === truth ? "which is right" : `but the truth is ${count(truth)}`;
  return {
    ...figure,
    caption: `A key of ${plural(rows, "row")} takes ${moments} for equal, and the window proof ${isProved ? "agrees" : "refuses"}. For part 2 the key gives ${count(guessed)}, ${answers}.`,
    legend: `${figure.caption} ${figure.legend ?? ""}`,
  };
}

function twins(tower: Tower, span: Span, keyRows: number): Figure {
  const number = firstUnlikeTwin(tower, span);
  if (number === undefined) return windowFigure(tower, span);
  const odd = number - 1;
  const [period, rise, top] = [
    span.end - span.start,
    growth(tower, span),
    tower.heights[span.start],
  ];
  const [low, high] = rowsAround(tower.block(odd + period), 2);
  const wanted: RowRange[] = [
    [top - keyRows - 2, Math.min(top + 12, tower.heights[odd] + 2)],
    rowsAround(tower.block(odd), 2),
    [low - rise, high - rise],
  ];
  const view = new Shaft(keyRows > 20 ? 10 : 14, wanted, MOST_ROWS_DRAWN);
  const panels = [0, 1].map((spans) => {
    const [moment, rock, up] = [span.start + spans * period, odd + spans * period, spans * rise];
    const [shaft, block] = [view.raised(up), tower.block(rock)];
    const down = top + up - tower.restRows[rock];
    const place =
      down === 0 ? "on top" : `${plural(Math.abs(down), "row")} ${down > 0 ? "down" : "up"}`;
    const note = [
      `rock ${count(rock + 1)}`,
      `lands ${place}`,
      `at x = ${Math.min(...block.map(([x]) => x))}`,
    ];
    return momentPanel(
      across(2) - 30,
      tower,
      moment,
      shaft,
      shaft.cells(sweptBy(movesAfter(tower, rock)), TINT),
      shaft.rocks(tower, moment, rock),
      shaft.named(block, rock),
      shaft.band(top + up - keyRows, top + up),
      note.map((words, i) =>
        text(shaft.width + 12, shaft.y(tower.restRows[rock] + 1) + 16 * (i - 1), words),
      ),
    );
  });
  return {
    caption: `The two moments have different futures: rock ${count(odd + 1)}, the ${shapeAfter(odd)}, lands unlike its twin, rock ${count(odd + period + 1)}.`,
    description: `The tower after ${span.start} and after ${span.end} rocks. ${plural(odd - span.start, "rock")} land alike before that.`,
    legend: `Grey: the tower then. Box: its top ${keyRows > 1 ? `${keyRows} rows` : "row"}. Colours: the next rocks. Tint: the outlined one's path.`,
    panels,
  };
}

export const fooled: Toy<{ jets: string; rows: number }> = {
  id: "fooled",
  name: "Fool the key",
  hint: "Choose how many rows the key holds. How many does it need? Then find jets that fool it again.",
  keys: STEPPING_KEYS,
  controls: ({ jets, rows }) => [
    { kind: "text", id: "jets", label: "Jets", value: jets },
    {
      kind: "slider",
      id: "rows",
      label: "Rows in the key",
      min: 1,
      max: MOST_KEY_ROWS,
      value: rows,
      says: plural(rows, "row"),
    },
    ...STEPPERS,
  ],
  act: (state, action) =>
    action.id === "jets"
      ? { ...state, jets: parseJets(action.value, "the jets") }
      : { ...state, rows: stepped(state.rows, action, 1, MOST_KEY_ROWS) },
  draw: ({ jets, rows }) => keyFigure(tryKey(jets, rows)),
};

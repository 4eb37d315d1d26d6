// A program's test by hand: the reader copies each input, runs it, and types in what they got.
import { Examination } from "../diagnosis/examine";
import { Advice } from "../diagnosis/report";
import { verdictReport } from "../diagnosis/verdict";
import { RockloopError } from "../error";
import { parseAnswer } from "../input/numbers";
import { PARTS, Puzzle } from "../puzzle";
import { PUZZLES } from "../puzzles";
import { Figure } from "./figure";
import { passageHtml } from "./report";
import { button, startOf, Toy } from "./toy";

interface State {
  day: string;
  /** For each input so far, the answer to each part, or "" for none. */
  answers: string[][];
}

const ADVICE: Pick<Advice, "trace"> = { trace: "give that input and that trace at the top" };

/** The examination after some answers. The last one is kept, since each action adds one answer. */
let kept = { state: "", examination: undefined as Examination | undefined };

function examined({ day, answers }: State): { puzzle: Puzzle; examination: Examination } {
  const puzzle = PUZZLES.find((it) => it.day === day) ?? PUZZLES[0];
  const state = JSON.stringify([day, answers]);
  if (kept.state === state && kept.examination) return { puzzle, examination: kept.examination };
  const last = answers.at(-1);
  const examination = last
    ? examined({ day, answers: answers.slice(0, -1) }).examination
    : new Examination(puzzle);
  const lines = PARTS.flatMap((part) =>
    last?.[part - 1] ? `Part ${part}: ${last[part - 1]}` : [],
  );
  if (last && examination.next) examination.record(examination.next, { printed: lines.join("\n") });
  kept = { state, examination };
  return { puzzle, examination };
}

export function probingFigure({ day }: Pick<Puzzle, "day">, answers: string[][] = []): Figure {
  const { puzzle, examination } = examined({ day, answers });
  const { next, verdict } = examination;
  const [headline, ...report] =
    answers.length > 0 ? verdictReport(verdict, puzzle, ADVICE).slice(0, -1) : [];
  const sofar = verdict.passed
    ? "Right so far."
    : `${headline as string} More answers will tell why.`;
  const asked = `Run your program on input ${next?.probe}, and type in what it gives.`;
  return {
    caption: next ? `${answers.length > 0 ? `${sofar} ` : ""}${asked}` : (headline as string),
    description: `A test by hand for ${puzzle.title}.`,
    legend: answers.length > 0 ? undefined : `These inputs are for ${puzzle.title}.`,
    panels: [],
    html: report.map(passageHtml).join(""),
    live: startOf(probing, { day, answers }),
  };
}

export const probing: Toy<State> = {
  id: "probing",
  name: "Test your program by hand",
  hint: "Save the input as your program's file, with a line end after it. Leave a part empty if your program does not answer it.",
  keys: {},
  controls: (state) => [
    {
      kind: "copy",
      id: "input",
      label: "Input",
      value: examined(state).examination.next?.text ?? "",
    },
    { kind: "form", id: "answers", label: "Next", fields: PARTS.map((part) => `Part ${part}`) },
    button("back", "Undo"),
    ...PUZZLES.map(({ day }) => button(day, `Start on ${day.replace(/\d/, " $&")}`)),
  ],
  act(state, { id, value }) {
    const { day, answers } = state;
    if (id === "back") return { day, answers: answers.slice(0, -1) };
    if (id !== "answers") return { day: id, answers: [] };
    if (!examined(state).examination.next) return state;
    const typed = value.split("\n").map((it) => it.trim() && `${parseAnswer(it).value}`);
    const isLike = typed.every((it, i) => !it === !(answers[0] ?? typed)[i]);
    if (!typed.some(Boolean) || !isLike)
      throw new RockloopError("input", "give an answer, and to the same parts for every input");
    return { day, answers: [...answers, typed] };
  },
  draw: (state) => probingFigure(state, state.answers),
};

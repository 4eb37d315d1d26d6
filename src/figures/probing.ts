// A program's test by hand. In each round, the reader copies an input, runs their program on it, and
// says what it did. The judge is the one that judges a program that we run ourselves.
import { cluesIn } from "../diagnosis/causes";
import { judge, Verdict } from "../diagnosis/judge";
import { Case, isRight, Observation, rightFor } from "../diagnosis/observation";
import { casesLeft, casesOf } from "../diagnosis/plan";
import { Advice } from "../diagnosis/report";
import { programReport } from "../diagnosis/wording";
import { RockloopError } from "../error";
import { parseAnswer } from "../input/numbers";
import { isSample } from "../input/samples";
import { Input, PARTS, Puzzle } from "../puzzle";
import { puzzleOf, PUZZLES } from "../puzzles";
import { magnitude, pastedName, plural } from "../words";
import { Figure } from "./figure";
import { passageHtml } from "./report";
import { button, startOf, Toy } from "./toy";

interface Round {
  /** The day and the input that it was for. */
  input: string;
  /** The answer to each part, or "" for none. */
  answers?: string[];
  trouble?: "crash" | "hang";
}

interface State {
  day: string;
  /** The reader's own input, and the answer that they have given for it, which may be "". */
  own?: Input & { answer: string };
  kept: Round[];
}

const ADVICE: Pick<Advice, "trace"> = {
  trace: "give that input and that trace at the top of the page",
};

/** The last inputs are kept, with all that has been worked out about them. */
let last = { key: "", cases: [] as Case[] };

function progressOf({ day, own, kept }: State): {
  verdict: Verdict;
  left: Case[];
  nameOf: (it: Case) => string;
  done: Round[];
} {
  const [puzzle, key] = [puzzleOf(day), pastedName(day, own?.text ?? "")];
  if (last.key !== key + own?.name) last = { key: key + own?.name, cases: casesOf(puzzle, own) };
  const nameOf = ({ number }: Case): string => (number ? `${day} ${number}` : key);
  const done = kept.filter(({ input }) => last.cases.some((it) => nameOf(it) === input));
  const seen = last.cases.flatMap((on): Observation[] => {
    const { answers = [], trouble } = done.find(({ input }) => input === nameOf(on)) ?? {};
    const typed = on.use === "own" && own?.answer ? typedAbove(on, own.answer) : [];
    if (trouble) return [...typed, { on, outcome: { kind: trouble } }];
    const parts = PARTS.filter((part) => answers[part - 1] && typed[0]?.part !== part);
    return [
      ...typed,
      ...parts.map((part): Observation => ({
        on,
        part,
        outcome: { kind: "answer", ...parseAnswer(answers[part - 1]) },
      })),
    ];
  });
  const verdict = judge(puzzle, seen);
  return { verdict, left: casesLeft(last.cases, verdict, true), nameOf, done };
}

/** The answer above the test is to either part. It is taken for the part that it resembles more. */
function typedAbove(on: Case, written: string): Observation[] {
  const outcome = { kind: "answer", ...parseAnswer(written) } as const;
  const both = PARTS.map((part): Observation => ({ on, part, outcome }));
  const gap = (it: Observation): bigint => magnitude(outcome.value - rightFor(it));
  const nearer = gap(both[0]) < gap(both[1]) ? both[0] : both[1];
  return [both.find(isRight) ?? both.find((it) => cluesIn(it).length > 0) ?? nearer];
}

/** Our samples are chosen to fool solvers, so they are no fair test, and do not count as the reader's. */
export function probingFigure(
  { day }: Pick<Puzzle, "day">,
  input?: Input,
  answer: bigint | number | string = "",
): Figure {
  if (!input || isSample(input)) return drawn({ day, kept: [] });
  const own = { name: input.name, text: input.text, answer: String(answer).trim() };
  try {
    return drawn({ day, own, kept: [] });
  } catch (error) {
    // The verdict on the answer says what is wrong with the answer or the input.
    if (!(error instanceof RockloopError)) throw error;
    return own.answer ? probingFigure({ day }, input) : probingFigure({ day });
  }
}

function drawn(state: State): Figure {
  const puzzle = puzzleOf(state.day);
  const { verdict, left, done } = progressOf(state);
  const [next] = left;
  const [headline, ...report] =
    done.length > 0 || verdict.status === "fails" ? programReport(verdict, puzzle, ADVICE) : [];
  const soFar =
    verdict.status === "fails"
      ? `${headline as string} More rounds will show why. `
      : done.length > 0 && verdict.faults.length === 0
        ? "Your program is right so far. "
        : "";
  const which = next?.number
    ? `input ${next.number}, from the box above`
    : `your own input, ${next?.name}`;
  const more =
    verdict.status === "fails"
      ? `At most ${plural(left.length, "round")}`
      : `If all goes well, ${plural(left.length, "round")}`;
  return {
    caption: next
      ? `${soFar}Run your program on ${which}, and type in what it gives. ${more} ${left.length > 1 ? "are" : "is"} left.`
      : (headline as string),
    description: `A test by hand for ${puzzle.title}.`,
    legend: `This test is for ${puzzle.title}${state.own ? `, and counts ${state.own.name}` : ""}.`,
    panels: [],
    html:
      next && (done.length === 0 || verdict.status !== "fails")
        ? ""
        : report.map(passageHtml).join(""),
    live: { ...startOf(probing, state), isKept: true },
  };
}

export const probing: Toy<State> = {
  id: "probing",
  name: "Test your program by hand",
  hint: "Save each input in the same way as your own. Leave a part empty if your program does not answer it. After you change your program, press Reset.",
  keys: {},
  controls: (state) => [
    {
      kind: "copy",
      id: "input",
      label: "Input",
      value: progressOf(state).left[0]?.truth.text ?? "",
    },
    { kind: "form", id: "answers", label: "Next", fields: PARTS.map((part) => `Part ${part}`) },
    button("crash", "It crashed"),
    button("hang", "It hung"),
    button("back", "Undo"),
    ...(state.own ? [] : PUZZLES.map(({ day }) => button(day, `Test ${day.replace(/\d/, " $&")}`))),
  ],
  act(state, { id, value }) {
    const { left, nameOf, done } = progressOf(state);
    if (id === "back") return { ...state, kept: state.kept.filter((it) => it !== done.at(-1)) };
    if (PUZZLES.some(({ day }) => day === id)) return { ...state, day: id };
    if (left.length === 0) return state;
    const input = nameOf(left[0]);
    if (id === "crash" || id === "hang")
      return { ...state, kept: [...state.kept, { input, trouble: id }] };
    const answers = value.split("\n").map((it) => it.trim());
    if (answers.filter(Boolean).map(parseAnswer).length === 0)
      throw new RockloopError(
        "input",
        "Type an answer to at least one part, or say that your program crashed or hung.",
      );
    return { ...state, kept: [...state.kept, { input, answers }] };
  },
  draw: drawn,
};

// Judges a reader's key. Many keys will do, so a key counts as right where its skip is right.
import { cutDown } from "../../diagnosis/boards";
import { parseJets } from "../../input/parse";
import { everyPattern, samples } from "../../input/samples";
import { Step } from "../../practice/attempt";
import { Caller, Lesson, Mark, Ready, SECONDS } from "../../practice/lesson";
import { readString, shortly } from "../../practice/values";
import { count, plural } from "../../words";
import { EXAMPLE } from "../example";
import { N, realSizedJets } from "./cases";
import { shapeAfter } from "./pictures";
import { dropOne, key, Moment, OURS, Repeat, repeatIn, skip } from "./steps";

const SIGNATURE = { name: "key", returns: "a string", read: readString };

/** How many rocks a key gets in which to come back, on short jets and on an input of real size. */
const [FEW_ROCKS, MANY_ROCKS] = [700, 10_000];

/** The shortest patterns that fool keys of more and more top rows, up to 400, and the columns' depths. */
const FOOLING = `
  <<<>>>< <<>>>>< <>><>>< <<<<><>> <>><<<>> <><>>><>< >>><><><< <<<>><>>>>>
  <>>>>><<<>> <<>><>>><<>> <>><><>><>>>< ><>>>>><<<>><<
  <><<><><>>>>>> <<><>><><><>>>> <><><>>>><<><>>`
  .trim()
  .split(/\s+/);

const WINDOW_PROOF = {
  words: "The window proof finds out how many rows are enough.",
  notebook: "02-falling-rocks",
  heading: "How many rows are enough?",
};

export const KEY: Lesson = {
  name: "key",
  arity: 1,
  needs: [],
  ours: key,
  check,
  failureOn: ({ text }, theirs, call) =>
    failureOn(parseJets(text), "this input", MANY_ROCKS, theirs, call),
};

function check(theirs: Ready, call: Caller): Mark {
  const step = new Step<[Moment], string>(SIGNATURE, theirs, call);
  const attempts = [];
  for (const rocks of [0, 1, 2, 3, 10, 100]) {
    const attempt = step.attempt([OURS.build(EXAMPLE, rocks)]);
    if (attempt.fault) return step.faultMark(attempt);
    attempts.push(attempt);
  }
  const onRealSize = (jets: string): Mark | undefined =>
    failureOn(jets, "an input of real size", MANY_ROCKS, theirs, call);
  const failure =
    step.remembering(attempts) ??
    failureOn(EXAMPLE, "the example", FEW_ROCKS, theirs, call) ??
    onRealSize(parseJets(samples()["day17.txt"])) ??
    onRealSize(realSizedJets());
  if (failure) return failure;

  const says = "gives the right skip on the example, and on two inputs of real size.";
  for (const jets of [...[1, 2, 3, 4].flatMap(everyPattern), ...FOOLING]) {
    const repeat = skipWith(jets, FEW_ROCKS, theirs, call);
    if (repeat && "says" in repeat) return repeat;
    if (!repeat || skip(repeat, N) === OURS.heightAfter(jets, N)) continue;
    const { why, ...shown } = confusion(jets, repeat, step);
    const explanation = [
      `You can go on with this key, but it is not right for every input. The jets ${jets} are chosen to fool it. ${why}`,
    ];
    return { isRight: true, says, explanation, ...shown, link: WINDOW_PROOF };
  }
  const explanation = [
    "None of our jets fools this key, but that does not prove that none can.",
  ];
  return { isRight: true, says, explanation, link: WINDOW_PROOF };
}

/** The repeat that a key finds; or nothing, if it does not come back; or else its fault. */
function skipWith(
  jets: string,
  most: number,
  theirs: Ready,
  call: Caller,
): Repeat | Mark | undefined {
  const search = (): Repeat =>
    repeatIn(jets, dropOne, (moment) => String(theirs(moment)), most);
  const { value, fault, printed } = call(search, [], SECONDS.largeCase);
  if (!fault) return (value as Repeat).period > 0 ? (value as Repeat) : undefined;
  const code = `for (let moment = EMPTY; moment.rocks < ${most}; moment = ours.drop(moment, "${jets}")) key(moment);`;
  return { isRight: false, says: fault, code, printed };
}

/** `name` is what the verdict calls the jets. */
function failureOn(
  jets: string,
  name: string,
  most: number,
  theirs: Ready,
  call: Caller,
): Mark | undefined {
  const step = new Step<[Moment], string>(SIGNATURE, theirs, call);
  const repeat = skipWith(jets, most, theirs, call);
  if (!repeat) {
    const { tail, period } = repeatIn(jets, dropOne, key, most);
    const says = `has not come back after ${count(most)} rocks of ${name}. Leave out whatever only grows, such as the number of rocks, and keep at most a few hundred rows.`;
    const pair = [tail, tail + period].map((rocks) => OURS.build(jets, rocks));
    if (period === 0) return { isRight: false, says };
    const hint = `Our own key is the same after ${tail} rocks and after ${tail + period}.`;
    return { isRight: false, says: `${says} ${hint}`, ...keysOf(jets, pair, step) };
  }
  if ("says" in repeat) return repeat;
  if (skip(repeat, N) === OURS.heightAfter(jets, N)) return undefined;
  const { why, ...shown } = confusion(jets, repeat, step);
  return { isRight: false, says: `leads to a wrong height on ${name}. ${why}`, ...shown };
}

/** Shows two moments that have the same key, and not the same future. */
function confusion(
  jets: string,
  { tail, period }: Repeat,
  step: Step<[Moment], string>,
): Pick<Mark, "code" | "printed" | "picture"> & { why: string } {
  const pair = [tail, tail + period].map((rocks) => OURS.build(jets, rocks));
  const boards = pair.map(({ rocks, rows }) => ({
    title: `after ${rocks}`,
    rows: [...rows].reverse(),
  }));
  return {
    why: `The key is the same after ${tail} rocks and after ${tail + period}. ${difference(pair)}`,
    picture: cutDown(boards, (depth) =>
      depth > 0
        ? `The picture starts ${plural(depth, "row")} under the top.`
        : "These are the top rows.",
    ),
    ...keysOf(jets, pair, step),
  };
}

function keysOf(
  jets: string,
  moments: Moment[],
  step: Step<[Moment], string>,
): Pick<Mark, "code" | "printed"> {
  const attempts = moments.map((moment) => step.attempt([moment]));
  const counts = moments.map(({ rocks }) => rocks).join(", ");
  const lines = [
    `for (const rocks of [${counts}]) console.log(key(ours.build("${jets}", rocks)));`,
    ...attempts.map(({ value }) => `// prints ${shortly(value)}`),
  ];
  const printed = attempts.map((it) => it.printed).join("\n");
  return { code: lines.join("\n"), printed: printed.trim() };
}

/** What a key would have to hold, to tell two moments apart. */
function difference([a, b]: Moment[]): string {
  const [first, second] = [shapeAfter(a.rocks), shapeAfter(b.rocks)];
  if (first !== second)
    return `But the ${first} comes next at one of those moments, and the ${second} at the other.`;
  if (a.jet !== b.jet)
    return `But the next jet's index is ${a.jet} at one of those moments, and ${b.jet} at the other.`;
  let alike = 0;
  while (a.rows.at(-1 - alike) === b.rows.at(-1 - alike)) alike++;
  return alike > 0
    ? `The two towers are alike for ${plural(alike, "row")} from the top, but they differ below that.`
    : "But even the top rows of the two towers differ.";
}

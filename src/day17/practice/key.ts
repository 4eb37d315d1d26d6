// Judges a reader's key.
import { cutDown } from "../../diagnosis/boards";
import { everyPattern } from "../../input/samples";
import { Caller, Fn, Mark } from "../../practice/lesson";
import { shortly } from "../../practice/values";
import { plural } from "../../words";
import { EXAMPLE } from "../example";
import { SHAPE_NAMES, SHAPES } from "../shapes";
import { N } from "./cases";
import { dropOne, EMPTY, Key, Moment, OURS, repeatIn, skip } from "./steps";

const ROCKS_FOR_A_KEY = 700;

/** The shortest patterns that fool keys of more and more top rows, up to 400, and the columns' depths. */
const FOOLING = [
  ...[
    "<<<>>><",
    "<<>>>><",
    "<>><>><",
    "<<<<><>>",
    "<>><<<>>",
    "<><>>><><",
    ">>><><><<",
    "<<<>><>>>>>",
  ],
  ...[
    "<>>>>><<<>>",
    "<<>><>>><<>>",
    "<>><><>><>>><",
    "><>>>>><<<>><<",
    "<><<><><>>>>>>",
    "<<><>><><><>>>>",
    "<><><>>>><<><>>",
  ],
];

/** A key is right if the skip that it leads to is. One that passes the example may still be fooled. */
export function checkKey(theirs: Fn, call: Caller): Mark {
  for (const jets of [EXAMPLE, ...[1, 2, 3, 4].flatMap(everyPattern), ...FOOLING]) {
    const isExample = jets === EXAMPLE;
    const moments = [EMPTY];
    while (moments.length < (jets.length > 4 ? ROCKS_FOR_A_KEY : 100))
      moments.push(dropOne(moments[moments.length - 1], jets));
    const keysOf = (all: Moment[]): unknown[] =>
      all.map((moment) => (theirs as Key)(moment));
    const result = call(keysOf, [moments], 3);
    if ("fault" in result)
      return { isRight: false, says: `${result.fault}, on the jets ${jets}.` };
    const keys = result.value as unknown[];
    const odd = keys.findIndex((it) => typeof it !== "string");
    if (odd >= 0)
      return {
        isRight: false,
        says: `returns ${shortly(keys[odd])}, and not a string, after ${plural(odd, "rock")} of the jets ${jets}.`,
      };
    if (new Set(keys).size === keys.length) {
      if (!isExample) continue;
      const says = `has not come back after ${ROCKS_FOR_A_KEY} rocks of the example, whose tower repeats every 35. Leave out whatever only grows, such as the number of rocks, and keep at most a few hundred rows.`;
      return { isRight: false, says };
    }
    const repeat = repeatIn(
      jets,
      ({ rocks }) => moments[rocks + 1],
      ({ rocks }) => keys[rocks] as string,
    );
    const [got, wanted] = [skip(repeat, N), OURS.heightAfter(jets, N)];
    if (got === wanted) continue;
    const pair = [moments[repeat.tail], moments[repeat.tail + repeat.period]];
    const fooled = `It takes the moments after ${pair[0].rocks} and ${pair[1].rocks} rocks for equal, and so gives ${got} for ${wanted}. ${unlikeness(pair)}`;
    const boards = pair.map(({ rocks, rows }) => ({
      title: `after ${rocks}`,
      rows: [...rows].reverse(),
    }));
    const picture = cutDown(
      boards,
      (depth) => `From ${plural(depth, "row")} under the top.`,
    );
    if (isExample)
      return {
        isRight: false,
        says: `is wrong for the example. ${fooled}`,
        picture,
      };
    return {
      isRight: true,
      says: `passes the example, so you can go on with it. But the jets ${jets} fool it. ${fooled}`,
      picture,
      link: WINDOW_PROOF,
    };
  }
  return {
    isRight: true,
    says: "passes the example, and none of our jets fools it. That is no proof.",
    link: WINDOW_PROOF,
  };
}

/** What a key would have to hold, to tell two moments apart. */
function unlikeness([a, b]: Moment[]): string {
  const [first, second] = [a, b].map(({ rocks }) => SHAPE_NAMES[rocks % SHAPES.length]);
  if (first !== second)
    return `But the ${first} comes next at one, and the ${second} at the other.`;
  if (a.jet !== b.jet)
    return `But the next jet's index is ${a.jet} at one, and ${b.jet} at the other.`;
  let alike = 0;
  while (a.rows.at(-1 - alike) === b.rows.at(-1 - alike)) alike++;
  return alike > 0
    ? `They are alike for ${plural(alike, "row")} from the top, and differ below that.`
    : "But even their top rows differ.";
}

const WINDOW_PROOF = {
  words: "The window proof finds out how many rows are enough.",
  href: "02-falling-rocks.ipynb#How-many-rows-are-enough?",
};

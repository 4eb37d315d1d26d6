// Judges a reader's key. Many keys will do, so a key counts as right where its skip is right.
import { cutDown } from "../../../common/boards";
import { parseJets } from "../../../input/parse";
import { everyPattern, samples } from "../../../input/samples";
import { Attempt, Subject } from "../attempt";
import { Lesson, Mark } from "../lesson";
import { shortly, TEXT } from "../values";
import { count, plural } from "../../../common/words";
import { EXAMPLE } from "../../../day17/example";
import { N, realSizedJets } from "./cases";
import { boardOf, shapeAfter } from "./pictures";
import { dropOne, key, KeyLoop, Moment, OURS, repeatIn, skip } from "./steps";

const SIGNATURE = { name: "key", ...TEXT };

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
  check: (...given) => new KeyCheck(SIGNATURE, ...given).mark(),
  failureOn: ({ text }, ...given) =>
    new KeyCheck(SIGNATURE, ...given).failureOn(parseJets(text), "this input"),
};

class KeyCheck extends Subject<[Moment], string> {
  mark(): Mark {
    const failure =
      this.onSmallCases(() => {
        const attempts = [0, 1, 2, 3, 10, 100].map((rocks) => this.after(EXAMPLE, rocks));
        const faulty = attempts.find(({ fault }) => fault);
        const mark = faulty ? this.faultMark(faulty) : this.remembering(attempts);
        return mark ?? this.failureOn(EXAMPLE, "the example", FEW_ROCKS);
      }) ??
      this.onLargeCases("gives the right skip on the example", () => {
        const [name, sample] = ["an input of real size", samples()["day17.txt"].trim()];
        return this.failureOn(sample, name) ?? this.failureOn(realSizedJets(), name);
      });
    if (failure) return failure;
    // These jets are unlike any real input, so nothing that happens on them is a cross.
    let found: Partial<Mark> = {};
    const trouble = this.rounds.run(0.5, () => void (found = this.fool()));
    const words = `We left out some of the jets that are chosen to fool a key, since on one of them your key ${trouble?.says}`;
    const says = "gives the right skip on the example, and on two inputs of real size.";
    return { verdict: "right", says, explanation: [words], link: WINDOW_PROOF, ...found };
  }

  /** `name` is what the verdict calls the jets. */
  failureOn(jets: string, name: string, most: number = MANY_ROCKS): Mark | undefined {
    const loop = this.loopOn(jets, most);
    if (loop.period > 0) {
      const { says, ...shown } = this.confusion(jets, loop) ?? {};
      const wrong = `leads to a wrong height on ${name}. ${says}`;
      return says ? { verdict: "wrong", says: wrong, ...shown } : undefined;
    }
    const { tail, period } = repeatIn(jets, dropOne, key, (rocks) => rocks <= most);
    const fault = `has not come back after ${count(most)} rocks of ${name}.`;
    if (period === 0) return { verdict: "unsure", says: `${fault} Nor has ours.` };
    const says = `${fault} Leave out whatever only grows, such as the number of rocks, and keep at most a few hundred rows. Our own key is the same after ${tail} rocks and after ${tail + period}.`;
    return { verdict: "wrong", says, ...this.keysAfter(jets, [tail, tail + period]) };
  }

  /** Looks for short jets on which the key leads to a wrong height. */
  private fool(): Partial<Mark> {
    const patterns = [...[1, 2, 3, 4].flatMap(everyPattern), ...FOOLING];
    let leftOut = 0;
    for (const jets of patterns) {
      // A key of all the air that a rock can reach is slow where the jets leave a well open.
      const until = this.rounds.used() + 0.9 / patterns.length;
      const loop = this.loopOn(jets, FEW_ROCKS, until);
      if (loop.period === 0 && this.rounds.used() > until) leftOut++;
      const { says, ...shown } = (loop.period > 0 && this.confusion(jets, loop)) || {};
      const words = `You can go on with this key, but it is not right for every input. The jets ${jets} are chosen to fool it. ${says}`;
      if (says) return { explanation: [words], ...shown };
    }
    const none =
      "No jets that we tried fool this key, but we cannot prove that none can.";
    const some = `For lack of time, we left out ${leftOut} of our ${patterns.length} patterns of jets. That is usual for a key that looks down open wells, and is no fault.`;
    return { explanation: leftOut > 0 ? [none, some] : [none] };
  }

  /** The loop that the key finds within so many rocks, and before so much of the round is used. */
  private loopOn(jets: string, most: number, until: number = Infinity): KeyLoop {
    const code = `for (let moment = EMPTY; moment.rocks < ${most}; moment = ours.drop(moment, "${jets}")) key(moment);`;
    this.rounds.begin(code);
    const goesOn = (rocks: number): boolean =>
      rocks <= most && this.rounds.used() <= until;
    return repeatIn(jets, dropOne, (moment) => String(this.theirs(moment)), goesOn);
  }

  /** If the skip is wrong, shows two moments that have the same key, and not the same future. */
  private confusion(jets: string, loop: KeyLoop): Partial<Mark> | undefined {
    if (skip(loop, N) === OURS.heightAfter(jets, N)) return undefined;
    const counts = [loop.tail, loop.tail + loop.period];
    const pair = counts.map((rocks) => OURS.build(jets, rocks));
    const legend = (depth: number): string =>
      depth > 0
        ? `The picture starts ${plural(depth, "row")} under the top.`
        : "These are the top rows.";
    return {
      says: `The key is the same after ${counts[0]} rocks and after ${counts[1]}. ${difference(pair)}`,
      picture: cutDown(pair.map(boardOf), legend),
      ...this.keysAfter(jets, counts),
    };
  }

  private keysAfter(jets: string, counts: number[]): Pick<Mark, "code" | "printed"> {
    const attempts = counts.map((rocks) => this.after(jets, rocks));
    const loop = `for (const rocks of [${counts.join(", ")}]) console.log(key(ours.build("${jets}", rocks)));`;
    const code = loop + attempts.map(({ got }) => `\n// prints ${shortly(got)}`).join("");
    return { code, printed: attempts.flatMap((it) => it.printed || []).join("\n") };
  }

  private after(jets: string, rocks: number): Attempt<[Moment], string> {
    return this.attempt([OURS.build(jets, rocks)]);
  }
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

// A plain solver for day 17 that can be given any one known bug. It shares no code with src/.

const EXAMPLE = ">>><<><>><<<>><>>><<<>>><<<><<<>><>><<>>";

/** The shapes with the given angle, bottom row first. Bit x of a row is column x. */
const shapesWith = (angle) =>
  ["####", ".#. ### .#.", angle, "# # # #", "## ##"].map((picture) =>
    picture
      .split(" ")
      .reverse()
      .map((row) => [...row].reduce((bits, cell, x) => bits | (cell === "#" ? 1 << x : 0), 0)),
  );

/**
 * Drops `count` rocks. Entry n of `heights` and `next` is the height and the next jet after n rocks.
 * `repeat` holds the first two moments at which the bug's key, if it has one, is the same.
 */
function run(jets, count, bug, jet = 0) {
  const { angle = "..# ..# ###", width = 7, column = 2, gap = 3, kept = Infinity, key } = bug;
  const shapes = shapesWith(angle);
  const pushes = [...jets].map((char) => ({ "<": -1, ">": 1 })[char] ?? 0);
  const rows = [];
  const tops = Array(width).fill(0);
  const inside = (shape, x) => x >= 0 && shape.every((bits) => bits << x < 1 << width);
  const clear = (shape, x, y) => shape.every((bits, i) => !((bits << x) & (rows[y + i] ?? 0)));
  const [heights, next, seen] = [[0], [jet], new Map()];
  let [repeat, fall] = [undefined, 0];
  for (let n = 1, height = 0; n <= count; n++) {
    const shape = shapes[(n - 1) % 5];
    let [x, y] = [bug.columnOf?.((n - 1) % 5) ?? column, height + gap];
    if (bug.jetsRestart) jet = 0;
    for (; ; y--) {
      const to = x + pushes[jet];
      if (inside(shape, to) && (bug.wallsOnly || clear(shape, to, y))) x = to;
      const lands = y <= Math.max(0, height - kept) || !clear(shape, x, y - 1);
      if (!(lands && bug.lastJetAgain)) jet = (jet + 1) % pushes.length;
      if (lands) break;
    }
    fall = Math.max(fall, height - y);
    shape.forEach((bits, i) => {
      rows[y + i] = (bug.overwrite ? 0 : (rows[y + i] ?? 0)) | (bits << x);
      for (let c = 0; c < width; c++) {
        if ((bits << x) & (1 << c)) tops[c] = Math.max(tops[c], y + i + 1);
      }
    });
    if (bug.solidBeneath) {
      for (let i = y + shape.length - 1; i > 0 && (i > y || rows[i] & ~rows[i - 1]); i--) {
        rows[i - 1] |= rows[i];
      }
    }
    height = Math.max(bug.lastRockIsTop ? 0 : height, y + shape.length);
    heights.push(height);
    next.push(jet);
    if (key && !repeat && n % (bug.lookEvery ?? 1) === 0) {
      const now = key(n % 5, jet, rows, tops).join();
      if (seen.has(now)) repeat = [seen.get(now), n];
      seen.set(now, n);
    }
  }
  return { heights, next, repeat, fall };
}

/** Two moments a lap apart, for the shortest lap that the run's second half keeps to, if any. */
function findLap({ heights, next }) {
  const from = heights.length >> 1;
  const growth = (n) => heights[n] - heights[n - 1];
  for (let lap = 5; lap < from / 2; lap += 5) {
    let n = from + lap;
    while (n < heights.length && next[n] === next[n - lap] && growth(n) === growth(n - lap)) n++;
    if (n === heights.length) return [from, from + lap];
  }
}

/** The height after `rocks` rocks, skipping laps like the one between moments `from` and `to`. */
function skip(heights, from, to, rocks, { remainder = true, tail = true }) {
  const [lap, gain] = [to - from, heights[to] - heights[from]];
  const start = tail ? to : 0;
  const left = remainder ? (rocks - start) % lap : 0;
  return heights[start + left] + Math.floor((rocks - start) / lap) * gain;
}

/**
 * The answers to both parts. `bug` is one of `BUGS`, or nothing for the right answers.
 * Part 2 is NaN if no loop shows, as when the bug's key never recurs.
 */
export function solve(text, bug = {}) {
  const { read = (jets) => jets, rocks = [2022, 1e12], report = (height) => height } = bug;
  const jets = read(text);
  const first = run(jets, 2023, bug, (bug.firstJet ?? 0) % jets.length);
  const jet = first.next[bug.jetsGoOn ? 2022 : 0];
  let second, lap;
  for (let count = 4000 + 4 * jets.length; !lap && count < 500_000; count *= 2) {
    second = run(jets, count, bug, jet);
    lap = bug.key ? second.repeat : findLap(second);
  }
  const part2 = lap ? skip(second.heights, lap[0], lap[1], rocks[1], bug) : NaN;
  return [report(first.heights[rocks[0]]), report(part2)];
}

export const part1 = (jets, bug) => run(jets, 2022, bug).heights[2022];

/** The shortest tail and period, and the deepest fall, with no bug. */
export function facts(jets) {
  const { heights, next, fall } = run(jets, 1200 + 1.5 * jets.length, {});
  const [from, to] = findLap({ heights, next });
  const turn = (n) => `${next[n]} ${heights[n + 1] - heights[n]}`;
  let tail = from;
  while (tail > 0 && turn(tail - 1) === turn(tail - 1 + to - from)) tail--;
  return { tail, period: to - from, fall };
}

export const BUGS = {
  "one-rock-more": { rocks: [2023, 1e12 + 1] },
  "one-rock-fewer": { rocks: [2021, 1e12 - 1] },
  "top-row-number": { report: (height) => height - 1 },
  "floor-counted": { report: (height) => height + 1 },
  "tower-not-reset": { rocks: [2022, 2022 + 1e12] },
  "wrong-zeros": { rocks: [2022, 1e9] },
  "key-shape-and-jet": { key: (shape, jet) => [shape, jet] },
  "key-top-row": { key: (shape, jet, rows) => [shape, jet, rows.at(-1)], lookEvery: 5 },
  "key-top-rows": { key: (shape, jet, rows) => [shape, jet, rows.slice(-2)] },
  "key-column-heights": {
    key: (shape, jet, rows, tops) => [shape, jet, tops.map((top) => rows.length - top)],
  },
  "key-without-shape": { key: (shape, jet) => [jet] },
  "remainder-dropped": {
    key: (shape, jet, rows) => [shape, jet, rows.slice(-30)],
    remainder: false,
  },
  "tail-ignored": { tail: false },
  "newline-still": { read: (jets) => jets + "\n" },
  "newline-left": { read: (jets) => jets + "<" },
  "newline-right": { read: (jets) => jets + ">" },
  "last-jet-lost": { read: (jets) => jets.slice(0, -1) },
  "first-jet-skipped": { firstJet: 1 },
  "cut-at-4095": { read: (jets) => jets.slice(0, 4095) },
  "jets-swapped": { read: (jets) => jets.replace(/./g, (jet) => (jet === "<" ? ">" : "<")) },
  "jets-restart": { jetsRestart: true },
  "jet-at-landing": { lastJetAgain: true },
  "jets-not-reset": { jetsGoOn: true },
  "example-input": { read: () => EXAMPLE },
  "pushes-ignore-rocks": { wallsOnly: true },
  "no-overhangs": { solidBeneath: true },
  "few-rows-kept": { kept: 10 },
  "angle-upside-down": { angle: "### ..# ..#" },
  "angle-mirrored": { angle: "#.. #.. ###" },
  "starts-too-low": { gap: 2 },
  "starts-too-high": { gap: 4 },
  "starts-in-wrong-column": { column: 1 },
  "wrong-width": { width: 8 },
  "height-of-last-rock": { lastRockIsTop: true },
  "rows-overwritten": { overwrite: true },
};

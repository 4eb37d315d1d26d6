// A plain solver for day 14 that can be given any one known bug. It shares no code with src/.

const EXAMPLE = `O....#....
O.OO#....#
.....##...
OO.#O....O
.O.....O#.
O.#..O.#.#
..O..#O..O
.......O..
#....###..
#OO..#....`;

const STEPS = { N: [-1, 0], W: [0, -1], S: [1, 0], E: [0, 1] };

/** The rows after one tilt towards `side`. */
function tilt(rows, side) {
  const grid = rows.map((row) => [...row]);
  const [dy, dx] = STEPS[side];
  const rocks = [];
  grid.forEach((row, y) => row.forEach((cell, x) => cell === "O" && rocks.push([y, x])));
  if (dy + dx > 0) rocks.reverse();
  const free = (y, x) => grid[y]?.[x] === ".";
  for (let [y, x] of rocks) {
    grid[y][x] = ".";
    while (free(y + dy, x + dx)) [y, x] = [y + dy, x + dx];
    grid[y][x] = "O";
  }
  return grid.map((row) => row.join(""));
}

function load(rows, { weight = (y, height) => height - y }) {
  const count = (row) => row.split("O").length - 1;
  return rows.reduce((sum, row, y) => sum + count(row) * weight(y, rows.length), 0);
}

/** The answers to both parts. `bug` is one of `BUGS`, or nothing for the right answers. */
export function solve(text, bug = {}) {
  const {
    read = (rows) => rows,
    tiltsForPart1 = true,
    order = "NWSE",
    key = (rows) => rows.join("\n"),
    spins = 1e9,
    pick = (tail, period) => (spins < tail ? spins : tail + ((spins - tail) % period)),
    finish = (rows) => rows,
  } = bug;
  const start = read(text.split("\n"));
  const spin = (rows) => [...order].reduce((now, side) => tilt(now, side), rows);

  const states = [];
  const seen = new Map();
  let rows = start;
  for (; !seen.has(key(rows)); rows = spin(rows)) {
    seen.set(key(rows), states.length);
    states.push(rows);
  }
  const tail = seen.get(key(rows));
  const last = states[pick(tail, states.length - tail)];
  return [load(tiltsForPart1 ? tilt(start, "N") : start, bug), load(finish(last), bug)];
}

export const BUGS = {
  "one-spin-more": { spins: 1e9 + 1 },
  "one-spin-fewer": { spins: 1e9 - 1 },
  "tail-not-subtracted": { pick: (tail, period) => tail + (1e9 % period) },
  "tail-ignored": { pick: (tail, period) => 1e9 % period },
  "key-load": { key: (rows) => load(rows, {}) },
  "tilts-counted": { spins: 1e9 / 4 },
  "wrong-zeros": { spins: 1e8 },
  "north-before-weighing": { finish: (rows) => tilt(rows, "N") },
  "not-tilted": { tiltsForPart1: false },
  "weights-from-0": { weight: (y, height) => height - y - 1 },
  "weights-from-2": { weight: (y, height) => height - y + 1 },
  "wrong-edge-weighed": { weight: (y) => y + 1 },
  "spin-reversed": { order: "NESW" },
  "last-row-lost": { read: (rows) => rows.slice(0, -1) },
  "example-input": { read: () => EXAMPLE.split("\n") },
};

/** The tail, the period, and each platform's load and sum of positions, with no bug. */
export function orbit(text) {
  const [seen, loads, sums] = [new Map(), [], []];
  const width = text.indexOf("\n") + 1;
  const cells = Buffer.from(text);
  const lanes = [...Array(width - 1).keys()];
  /** Rolls every lane of a square platform. `at` gives a cell by its lane and its distance from the edge. */
  const roll = (at) => {
    for (const lane of lanes)
      for (let i = 0, free = 0; i < lanes.length; i++)
        if (cells[at(lane, i)] === 35) free = i + 1;
        else if (cells[at(lane, i)] === 79)
          [cells[at(lane, i)], cells[at(lane, free++)]] = [46, 79];
  };
  const far = width - 2;
  while (!seen.has(`${cells}`)) {
    seen.set(`${cells}`, seen.size);
    loads.push(load(`${cells}`.split("\n"), {}));
    sums.push(
      cells.reduce((sum, cell, at) => sum + (cell === 79 ? at - Math.floor(at / width) : 0), 0),
    );
    roll((x, y) => y * width + x);
    roll((y, x) => y * width + x);
    roll((x, y) => (far - y) * width + x);
    roll((y, x) => y * width + far - x);
  }
  const tail = seen.get(`${cells}`);
  const part1 = load(tilt(text.split("\n"), "N"), {});
  return { tail, period: seen.size - tail, loads, sums, part1 };
}

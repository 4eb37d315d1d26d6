// Bodies for notebook 06's stubs: right ones in two styles, and a typical wrong one for each.
import { join } from "node:path";
import { codeCells, joined, readNotebook } from "../../../src/tools/run-notebook";
import { ROOT } from "../../helpers";

export const PRACTICE = readNotebook(join(ROOT, "notebooks", "06-write-it-yourself.ipynb"));

export const source = (id) => joined(codeCells(PRACTICE).find((cell) => cell.id === id).source);
export const written = (name, body) => source(name).replace("return notWritten();", () => body);

export const WITH_LOOPS = {
  rollRow: `const cells = [...row];
    for (let x = cells.length - 1; x >= 0; x--)
      for (let at = x; cells[at] === "O" && cells[at + 1] === "."; at++) [cells[at], cells[at + 1]] = [".", "O"];
    return cells.join("");`,
  tilt: `const cells = grid.map((row) => [...row]);
    const isColumn = direction === "north" || direction === "south";
    const [lanes, length] = isColumn ? [grid[0].length, grid.length] : [grid.length, grid[0].length];
    for (let lane = 0; lane < lanes; lane++) {
      const places: number[][] = [];
      for (let i = 0; i < length; i++) places.push(isColumn ? [i, lane] : [lane, i]);
      if (direction === "north" || direction === "west") places.reverse();
      const rolled = rollRow(places.map(([y, x]) => cells[y][x]).join(""));
      places.forEach(([y, x], i) => (cells[y][x] = rolled[i]));
    }
    return cells.map((row) => row.join(""));`,
  load: `let sum = 0;
    for (let y = 0; y < grid.length; y++) for (const cell of grid[y]) if (cell === "O") sum += grid.length - y;
    return sum;`,
  spin: `for (const side of ["north", "west", "south", "east"] as const) grid = tilt(grid, side);
    return grid;`,
  findLoop: `const seen = new Map<string, number>();
    while (!seen.has(grid.join())) { seen.set(grid.join(), seen.size); grid = spin(grid); }
    return { tail: seen.get(grid.join())!, period: seen.size - seen.get(grid.join())! };`,
  loadAfter: `const { tail, period } = findLoop(grid);
    for (let i = 0; i < tail + ((N - tail) % period); i++) grid = spin(grid);
    return load(grid);`,
  push: `const there: [number, number][] = [];
    for (const [x, y] of rock) there.push([x + (jet === "<" ? -1 : 1), y]);
    for (const [x, y] of there) if (x < 0 || x > 6 || rows[y]?.[x] === "#") return rock;
    return there;`,
  drop: `let { jet } = moment;
    const rows = [...moment.rows];
    let rock: Rock = SHAPES[moment.rocks % 5].map(([x, y]) => [x + 2, y + rows.length + 3]);
    while (true) {
      rock = push(rock, jets[jet], rows);
      jet = (jet + 1) % jets.length;
      if (rock.some(([x, y]) => y === 0 || rows[y - 1]?.[x] === "#")) break;
      rock = rock.map(([x, y]) => [x, y - 1]);
    }
    for (const [x, y] of rock) {
      while (rows.length <= y) rows.push(".......");
      rows[y] = rows[y].slice(0, x) + "#" + rows[y].slice(x + 1);
    }
    return { rows, rocks: moment.rocks + 1, jet };`,
  build: `let moment = EMPTY;
    for (let i = 0; i < rocks; i++) moment = drop(moment, jets);
    return moment;`,
  key: `return [moment.rocks % 5, moment.jet, ...moment.rows.slice(-50)].join();`,
  heightAfter: `const seen = new Map<string, Moment>();
    let moment = EMPTY;
    while (!seen.has(key(moment))) { seen.set(key(moment), moment); moment = drop(moment, jets); }
    const first = seen.get(key(moment))!;
    const [period, growth] = [moment.rocks - first.rocks, moment.rows.length - first.rows.length];
    const laps = Math.floor((N - moment.rocks) / period);
    while (moment.rocks + laps * period < N) moment = drop(moment, jets);
    return moment.rows.length + laps * growth;`,
};

export const WITH_EXPRESSIONS = {
  rollRow: `return row.replace(/[O.]+/g, (run) => run.replaceAll(".", "").padStart(run.length, "."));`,
  tilt: `const turn = (g: Grid): Grid => [...g[0]].map((_, x) => g.map((row) => row[x]).reverse().join(""));
    const turned = (g: Grid, times: number): Grid => (times ? turned(turn(g), times - 1) : g);
    const times = ["east", "north", "west", "south"].indexOf(direction);
    return turned(turned(grid, times).map(rollRow), (4 - times) % 4);`,
  load: `return grid.reduceRight((sum, row, y) => sum + (row.split("O").length - 1) * (grid.length - y), 0);`,
  spin: `return (["north", "west", "south", "east"] as const).reduce(tilt, grid);`,
  findLoop: `const walk = (past: string[], now: Grid): { tail: number; period: number } => {
      const tail = past.indexOf(String(now));
      return tail < 0 ? walk([...past, String(now)], spin(now)) : { period: past.length - tail, tail };
    };
    return walk([], grid);`,
  loadAfter: `const { tail, period } = findLoop(grid);
    return load(Array.from({ length: tail + ((N - tail) % period) }).reduce<Grid>(spin, grid));`,
  push: `const there = rock.map(([x, y]) => [x + jet.charCodeAt(0) - 61, y] as const).reverse();
    return there.every(([x, y]) => (rows[y] ?? ".......")[x] === ".") ? there : rock;`,
  drop: `const { rows, rocks } = moment;
    const fall = (rock: Rock, jet: number): Moment => {
      const pushed = push(rock, jets[jet % jets.length], rows);
      const lower = pushed.map(([x, y]) => [x, y - 1] as const);
      if (lower.every(([x, y]) => y >= 0 && rows[y]?.[x] !== "#")) return fall(lower, jet + 1);
      const ys = pushed.map(([, y]) => y);
      const [low, high] = [Math.min(...ys), Math.max(...ys) + 1];
      const drawn = Array.from({ length: high - low }, (_, i) =>
        [...(rows[low + i] ?? ".......")].map((cell, x) => (pushed.some(([u, v]) => u === x && v === low + i) ? "#" : cell)).join(""));
      return { jet: (jet + 1) % jets.length, rocks: rocks + 1, rows: rows.slice(0, low).concat(drawn, rows.slice(high)) };
    };
    return fall(SHAPES[rocks % 5].map(([x, y]) => [x + 2, y + rows.length + 3]), moment.jet);`,
  build: `return Array.from({ length: rocks }).reduce<Moment>((moment) => drop(moment, jets), EMPTY);`,
  key: `const depths = [0, 1, 2, 3, 4, 5, 6].map((x) => {
      let y = moment.rows.length - 1;
      while (y >= 0 && moment.rows[y][x] !== "#") y--;
      return moment.rows.length - y;
    });
    return JSON.stringify({ depths, shape: moment.rocks % 5, jet: moment.jet });`,
  heightAfter: `const [at, heights]: [Record<string, number>, number[]] = [{}, []];
    for (let moment = EMPTY; ; moment = drop(moment, jets)) {
      const [tail, end] = [(at[key(moment)] ??= moment.rocks), heights.push(moment.rows.length) - 1];
      if (tail < end) return heights[tail + ((N - tail) % (end - tail))] + Math.floor((N - tail) / (end - tail)) * (heights[end] - heights[tail]);
    }`,
};

const slipped = (name, from, to) => WITH_LOOPS[name].replace(from, to);

export const WRONG = {
  rollRow: `return [...row].sort().join("");`,
  tilt: slipped("tilt", '"north" || direction === "west"', '"south" || direction === "west"'),
  load: slipped("load", "grid.length - y", "grid.length - y - 1"),
  spin: slipped("spin", '"west", "south", "east"', '"east", "south", "west"'),
  findLoop: slipped("findLoop", " - seen.get(grid.join())! }", " }"),
  loadAfter: slipped("loadAfter", "(N - tail) %", "N %"),
  push: slipped("push", ' || rows[y]?.[x] === "#"', ""),
  drop: slipped("drop", "length + 3", "length + 2"),
  build: slipped("build", "i < rocks", "i <= rocks"),
  key: `return \`\${moment.rocks} \${moment.jet}\`;`,
  heightAfter: slipped("heightAfter", "period < N", "period <= N"),
};

/** The sound key: the shape, the jet, and all the air that can be reached from above. */
export const AIR = `const { rows } = moment;
  const air = new Set(["0,0"]);
  for (const cell of air) {
    const [x, depth] = cell.split(",").map(Number);
    for (const [u, v] of [[x - 1, depth], [x + 1, depth], [x, depth + 1]])
      if (u >= 0 && u < 7 && v <= rows.length && rows[rows.length - v]?.[u] !== "#") air.add(u + "," + v);
  }
  return [moment.rocks % 5, moment.jet, ...[...air].sort()].join(" ");`;

/** The same cell with more time for its check, so that the verdict holds on a busy machine. */
export const patient = (code) =>
  code.replace(/^((?:await )?check(?:Step|Answers)\(.*\})\);/gm, "$1, 200);");

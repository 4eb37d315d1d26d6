// Both puzzles with rules that can be varied, one cell at a time. This shares no code with src/.

const OFFSETS = { north: [-1, 0], west: [0, -1], south: [1, 0], east: [0, 1] };

/** Item N of a sequence whose second half repeats, but for a steady growth. */
function extrapolate(values, N) {
  const half = values.length >> 1;
  for (let period = 1; period < half / 4; period++) {
    const growth = values[half + period] - values[half];
    const fits = (value, i) => i < half + period || value - values[i - period] === growth;
    if (values.every(fits))
      return values[half + ((N - half) % period)] + growth * Math.floor((N - half) / period);
  }
  throw new Error("the values do not repeat");
}

/** Both answers of day 14, when a spin tilts in this order. */
export function plainLoads(text, order) {
  const tilted = (before, side) => {
    const [cells, [dy, dx]] = [before.map((row) => [...row]), OFFSETS[side]];
    for (let pass = 0; pass < cells.length + cells[0].length; pass++)
      for (const [y, row] of cells.entries())
        for (const x of row.keys())
          if (row[x] === "O" && cells[y + dy]?.[x + dx] === ".")
            [row[x], cells[y + dy][x + dx]] = [".", "O"];
    return cells;
  };
  const load = (cells) =>
    cells
      .flatMap((row, y) => [...row].map((it) => (it === "O" ? cells.length - y : 0)))
      .reduce((a, b) => a + b);
  const start = text.split("\n");
  const loads = [];
  for (let cells = start; loads.length < 600; cells = order.reduce(tilted, cells))
    loads.push(load(cells));
  return [load(tilted(start, "north")), extrapolate(loads, 1e9)];
}

/** Both answers of day 17. A shape is its rows from the top, with spaces between them. */
export function plainHeights(jets, width, shapes) {
  const [rows, heights] = [[], [0]];
  for (let jet = 0; heights.length < 6000; heights.push(rows.length)) {
    const drawing = shapes[(heights.length - 1) % shapes.length].split(" ").reverse();
    const cells = drawing.flatMap((row, y) =>
      [...row].flatMap((it, x) => (it === "#" ? [[x, y]] : [])),
    );
    const fits = (left, bottom) =>
      bottom >= 0 &&
      cells.every(([x, y]) => left + x >= 0 && left + x < width && !rows[bottom + y]?.[left + x]);
    let [left, bottom] = [2, rows.length + 4];
    do {
      bottom--;
      const push = jets[jet++ % jets.length] === "<" ? -1 : 1;
      if (fits(left + push, bottom)) left += push;
    } while (fits(left, bottom - 1));
    for (const [x, y] of cells) (rows[bottom + y] ??= [])[left + x] = true;
  }
  return [heights[2022], extrapolate(heights, 1e12)];
}

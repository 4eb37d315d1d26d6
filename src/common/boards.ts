/** Small states side by side: O is a round rock, # is solid, and @ is the rock in question. */
export interface Picture {
  boards: { title: string; rows: readonly string[] }[];
  legend?: string;
  /** Unless this is false, the cells in which the last two differ are marked. */
  isCompared?: boolean;
}

type Boards = Picture["boards"];

const [MOST_ROWS, MOST_COLUMNS] = [12, 14];

/** The cells [x, y], from the top left, in which two boards differ. */
export function differences(a: readonly string[], b: readonly string[]): [number, number][] {
  return Array.from({ length: Math.max(a.length, b.length) }, (_, y) => y).flatMap((y) => {
    const [one = "", other = ""] = [a[y], b[y]];
    if (one === other) return [];
    const columns = Array.from({ length: Math.max(one.length, other.length) }, (_, x) => x);
    return columns.filter((x) => one[x] !== other[x]).map((x): [number, number] => [x, y]);
  });
}

/** A picture of as much of some boards as fits a screen, round where the last two first differ. */
export function cutDown(boards: Boards, legend: typeof fromTopLeft = fromTopLeft): Picture {
  const [a, b = a] = boards.slice(-2).map(({ rows }) => rows);
  const [allRows, allColumns] = [
    Math.max(a.length, b.length),
    Math.max(a[0]?.length ?? 0, b[0]?.length ?? 0),
  ];
  if (allRows <= MOST_ROWS && allColumns <= MOST_COLUMNS) return { boards };
  const [x, y] = differences(a, b)[0] ?? [0, 0];
  const start = (at: number, size: number, all: number): number =>
    Math.max(0, Math.min(at - Math.floor(size / 2), all - size));
  const [left, top] = [start(x, MOST_COLUMNS, allColumns), start(y, MOST_ROWS, allRows)];
  return {
    boards: boards.map(({ title, rows }) => ({
      title,
      rows: rows.slice(top, top + MOST_ROWS).map((row) => row.slice(left, left + MOST_COLUMNS)),
    })),
    legend: legend(top, left),
  };
}

function fromTopLeft(top: number, left: number): string {
  return `Each picture shows only a part, which starts at row ${top}, column ${left}. We count from 0 at the top left.`;
}

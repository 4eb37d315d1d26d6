import { Grid } from "../input/parse";

export type Direction = "north" | "west" | "south" | "east";

/** "." sorts before "O", so sorting a stretch between cubes rolls it east. */
export function rollEast(grid: Grid): Grid {
  const sort = (stretch: string): string => [...stretch].sort().join("");
  return grid.map((row) => row.split("#").map(sort).join("#"));
}

/** Turns columns into rows, which swaps south with east and north with west. */
export function transpose(grid: Grid): Grid {
  return [...grid[0]].map((_, x) => grid.map((row) => row[x]).join(""));
}

/** Swaps north with south. */
export function flip(grid: Grid): Grid {
  return [...grid].reverse();
}

/** Swaps west with east. */
export function mirror(grid: Grid): Grid {
  return grid.map((row) => [...row].reverse().join(""));
}

/** Turns the platform until `direction` points east, rolls, and turns it back. */
export function tilt(grid: Grid, direction: Direction): Grid {
  switch (direction) {
    case "east":
      return rollEast(grid);
    case "west":
      return mirror(rollEast(mirror(grid)));
    case "south":
      return transpose(rollEast(transpose(grid)));
    case "north":
      return flip(transpose(rollEast(transpose(flip(grid)))));
  }
}

/** The puzzle's small example. */
export const EXAMPLE = ">>><<><>><<<>><>>><<<>>><<<><<<>><>><<>>";

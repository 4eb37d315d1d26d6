import { randomLcg } from "d3-random";

/** A platform like the real ones, which have about 17% cubes and 20% round rocks. */
export function randomGrid(
  height: number,
  width: number,
  seed: number,
  cubes: number = 0.17,
  rounds: number = 0.2,
): string {
  const random = randomLcg(seed);
  const cell = (): string => {
    const draw = random();
    return draw < cubes ? "#" : draw < cubes + rounds ? "O" : ".";
  };
  return Array.from({ length: height }, () => Array.from({ length: width }, cell).join("")).join(
    "\n",
  );
}

/** Jets like the real ones, which are 10,091 long and blow either way equally often. */
export function randomJets(length: number, seed: number): string {
  const random = randomLcg(seed);
  return Array.from({ length }, () => (random() < 0.5 ? "<" : ">")).join("");
}

/** All 2^length patterns of `length` jets. */
export function everyPattern(length: number): string[] {
  return length === 0 ? [""] : everyPattern(length - 1).flatMap((jets) => [`${jets}<`, `${jets}>`]);
}

/** The contents of inputs/samples/. The jets' seed is one that fools the write-up's shortcut. */
export function samples(): Record<"day14.txt" | "day17.txt", string> {
  return {
    "day14.txt": `${randomGrid(100, 100, 5)}\n`,
    "day17.txt": `${randomJets(10_091, 50)}\n`,
  };
}

export function isSample({ name }: { name: string }): boolean {
  return name.startsWith("inputs/samples/");
}

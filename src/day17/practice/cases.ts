// The cases on which the steps of day 17 are tried.
import { dequal } from "dequal";
import fc from "fast-check";
import { moved } from "../block";
import { puzzle } from "../puzzle";
import { SHAPES, WIDTH } from "../shapes";
import { painted, Rock } from "./steps";

export const N = 1_000_000_000_000;

export const patterns = (size: number): fc.Arbitrary<string> =>
  fc.string({
    unit: fc.constantFrom("<", ">"),
    minLength: 1,
    maxLength: size + 1,
    size: "max",
  });

export function pushes(size: number): fc.Arbitrary<[Rock, string, string[]]> {
  const cells = fc.array(fc.tuple(fc.nat(WIDTH - 1), fc.nat(Math.min(size, 3))), {
    maxLength: 2 * size - 2,
  });
  const rocks = fc
    .tuple(fc.constantFrom(...SHAPES), fc.nat(WIDTH - 1), fc.nat(1))
    .map(([shape, x, y]) =>
      moved(shape, [Math.min(x, WIDTH - 1 - Math.max(...shape.map(([u]) => u))), y]),
    );
  return fc.tuple(rocks, fc.constantFrom("<", ">"), cells).map(([rock, jet, solid]) => [
    rock,
    jet,
    painted(
      [],
      solid.filter((cell) => !rock.some((it) => dequal(it, cell))),
      "#",
    ),
  ]);
}

export const FAIR = (): string[] =>
  puzzle.probes
    .flatMap(({ text, trap }) => (trap ? [] : text))
    .sort((a, b) => a.length - b.length);

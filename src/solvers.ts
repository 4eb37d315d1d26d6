// The days' solvers alone. The command line starts from these, so that solving loads no diagnosis.
import { solver as day14 } from "./day14/solver";
import { solver as day17 } from "./day17/solver";
import { Solver } from "./puzzle";

export const SOLVERS: readonly Solver[] = [day14, day17];

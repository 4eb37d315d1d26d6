import { locate } from "../../cycle";
import { Tower } from "./tower";
import { provesWell, Well } from "./well-proof";
import { growth, provesWindow, Span } from "./window-proof";

/**
 * Checks a candidate with the well proof or the window proof. It works on a frozen copy, so that
 * the search cannot change the candidate afterwards.
 */
export function proveRepeat(tower: Tower, candidate: Span | Well): Proof | undefined {
  const span = Object.freeze({ ...candidate });
  const holds = isWell(span) ? provesWell(tower, span) : provesWindow(tower, span);
  return holds ? new Proof(tower, span) : undefined;
}

export function isWell(span: Span | Well): span is Well {
  return "wellRise" in span;
}

// Only the type is exported, so only `proveRepeat` can make a Proof.
export type { Proof };

/** A span that repeats for ever, with the tower that it was proved on. */
class Proof {
  readonly tail: number;
  readonly period: number;
  readonly growth: number;
  /** How many rows the top gains in each span on the well's bottom, or else on the floor. */
  private readonly clearance: number;

  constructor(
    readonly tower: Tower,
    readonly span: Readonly<Span | Well>,
  ) {
    this.tail = span.start;
    this.period = span.end - span.start;
    this.growth = growth(tower, span);
    this.clearance = this.growth - (isWell(span) ? span.wellRise : 0);
  }

  /** An early moment that has the same shape, jet and top `rows` rows as moment `rocks`. */
  sameTopAs(rocks: bigint, rows: number): number {
    const tail = this.tail + this.period * Math.ceil(rows / this.clearance);
    return Number(locate({ tail, period: this.period }, rocks).sameAs);
  }
}

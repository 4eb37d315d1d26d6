/** Puts every segment in exactly one of `count` parts, whatever it was made from. */
export class Grouping {
  private constructor(
    readonly count: number,
    private readonly parts?: Int32Array,
  ) {}

  /** Takes a copy of `partOf`, if it has a part for each segment. With none, all is one part. */
  static of(segments: number, partOf?: Int32Array): Grouping | undefined {
    if (partOf === undefined) return new Grouping(1);
    const parts = new Int32Array(partOf);
    if (parts.length !== segments) return undefined;
    let last = 0;
    for (let segment = 0; segment < segments; segment++) {
      if (parts[segment] < 0 || parts[segment] > segments) return undefined;
      last = Math.max(last, parts[segment]);
    }
    return new Grouping(last + 1, parts);
  }

  partOf(segment: number): number {
    return this.parts ? this.parts[segment] : 0;
  }
}

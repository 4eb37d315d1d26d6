// Numbers and lines, as all that we print and draw writes them.

/** 1,234,567, or an approximation if it has more than `most` digits. */
export function count(value: number | bigint, most: number = 33): string {
  const digits = String(value);
  if (digits.length <= most) return value.toLocaleString("en");
  return `about ${digits[0]}.${digits[1]} × 10^${digits.length - 1}`;
}

export function plural(value: number | bigint, noun: string): string {
  return `${count(value)} ${noun}${Number(value) === 1 ? "" : "s"}`;
}

/** The whole numbers from `first` to `last`. */
export function span(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, i) => first + i);
}

export function magnitude(value: bigint): bigint {
  return value < 0n ? -value : value;
}

/** "2 rows too few", or "1 row too many". */
export function excess(value: bigint, noun: string): string {
  return `${plural(magnitude(value), noun)} too ${value < 0n ? "few" : "many"}`;
}

/** Lines of at most `columns` characters, broken at spaces. A longer word stays whole. */
export function wrap(words: string, columns: number): string[] {
  return words.match(new RegExp(`\\S.{0,${columns - 1}}(?= |$)|\\S+`, "g")) ?? [];
}

/** Ends in a digest of the text, so that two pastes have two names. */
export function pastedName(noun: string, text: string): string {
  let digest = 0;
  for (const { 0: piece } of text.matchAll(/\S+/g))
    for (let i = 0; i <= piece.length; i++)
      digest = Math.imul(digest ^ (digest >>> 15) ^ piece.charCodeAt(i), 0x1000193) + 1;
  return `pasted ${noun} ${(digest >>> 0).toString(16).padStart(8, "0").slice(0, 6)}`;
}

/** Computes on the first call. Later calls give the same result, or throw the same error. */
export function once<Result>(compute: () => Result): () => Result {
  let repeat: (() => Result) | undefined;
  return () => {
    try {
      if (repeat) return repeat();
      const result = compute();
      repeat = () => result;
      return result;
    } catch (error) {
      repeat = () => {
        throw error;
      };
      throw error;
    }
  };
}

/** Computes once for each input, and forgets the result when the input goes. */
export function perInput<Input extends object, Rest extends unknown[], Result>(
  compute: (input: Input, ...rest: Rest) => Result,
): (input: Input, ...rest: Rest) => Result {
  const results = new WeakMap<Input, Result>();
  return (input, ...rest) => {
    if (!results.has(input)) results.set(input, compute(input, ...rest));
    return results.get(input) as Result;
  };
}

/** Looks up the values of an endless sequence, and takes no more of them than it must. */
export function indexed<Value>(sequence: Iterator<Value, never>): (index: number) => Value {
  const values: Value[] = [];
  return (index) => {
    while (values.length <= index) values.push(sequence.next().value);
    return values[index];
  };
}

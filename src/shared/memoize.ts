/** Keeps what `compute` gives for as long as its argument lives. */
export function memoize<TKey extends object, TValue>(
  compute: (key: TKey) => TValue,
): (key: TKey) => TValue {
  const values = new WeakMap<TKey, TValue>();
  return (key) => {
    if (!values.has(key)) values.set(key, compute(key));
    return values.get(key) as TValue;
  };
}

/** A pure function of a word that remembers its results. Past `most` of them it starts afresh, so memory is bounded. */
export function memoised<Result>(compute: (key: string) => Result, most: number): (key: string) => Result {
  const results = new Map<string, Result>();
  return (key) => {
    if (results.has(key)) return results.get(key) as Result;
    if (results.size >= most) results.clear();
    const result = compute(key);
    results.set(key, result);
    return result;
  };
}

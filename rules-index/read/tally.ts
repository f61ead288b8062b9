/** The value that carries the most weight. */
export function commonest<T, V>(
  items: Iterable<T>,
  value: (item: T) => V,
  weight?: (item: T) => number,
): V | undefined {
  const totals = new Map<V, number>();
  let best: V | undefined;
  let most = -1;
  for (const item of items) {
    const key = value(item);
    const total = (totals.get(key) ?? 0) + (weight?.(item) ?? 1);
    totals.set(key, total);
    if (total > most) [best, most] = [key, total];
  }
  return best;
}

/** Cuts a list into runs. An item stays in the current run if `belongs` says so. */
export function runsOf<T>(items: Iterable<T>, belongs: (item: T, previous: T, run: T[]) => boolean): [T, ...T[]][] {
  const runs: [T, ...T[]][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run && belongs(item, lastOf(run), run)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

export function lastOf<T>(items: [T, ...T[]]): T {
  return items[items.length - 1] as T;
}

export function shareOf<T>(items: T[], test: (item: T) => boolean): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}

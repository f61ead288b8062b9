/** Whole numbers from 0 to just under `below`: the same ones on every run, so that a failure can be run again. */
export function seededRandom(seed: number): (below: number) => number {
  let state = seed * 7919 + 1;
  return (below) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % below;
  };
}

export function seededPicker(seed: number): <Item>(items: readonly Item[]) => Item {
  const random = seededRandom(seed);
  return (items) => items[random(items.length)] as (typeof items)[number];
}

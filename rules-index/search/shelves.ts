const EMPTY: readonly never[] = [];

/** Lists of things, by key. */
export class Shelves<Item, Key = string> {
  readonly #lists = new Map<Key, Item[]>();

  /** Adding one item twice in a row adds it once. */
  add(key: Key, item: Item): void {
    const list = this.#lists.get(key);
    if (!list) this.#lists.set(key, [item]);
    else if (list.at(-1) !== item) list.push(item);
  }

  get(key: Key): readonly Item[] {
    return this.#lists.get(key) ?? EMPTY;
  }
}

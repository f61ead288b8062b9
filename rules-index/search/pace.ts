import { setImmediate as nextTurn } from "node:timers/promises";

const SLICE_MS = 12;

/** Shares the thread during a long build, so that the bot keeps answering. */
export class Pace {
  #since = performance.now();

  async each<Item>(items: readonly Item[], visit: (item: Item, index: number) => void): Promise<void> {
    for (let index = 0; index < items.length; index++) {
      visit(items[index] as Item, index);
      if (index % 8 === 0 && this.#due()) await this.breathe();
    }
    await this.breathe();
  }

  async breathe(): Promise<void> {
    if (!this.#due()) return;
    await nextTurn();
    this.#since = performance.now();
  }

  #due(): boolean {
    return performance.now() - this.#since > SLICE_MS;
  }
}

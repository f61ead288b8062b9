/** Lists of numbers laid end to end, which takes a fraction of the memory of an array each. */
export class Rows {
  /** Loops that run for every search read this from `start` to `end`: making a `row` costs more than reading one. */
  values = new Uint32Array(1024);
  size = 0;
  readonly #starts = [0];

  push(value: number): void {
    if (this.size === this.values.length) {
      const wider = new Uint32Array(this.size * 2 + 1);
      wider.set(this.values);
      this.values = wider;
    }
    this.values[this.size++] = value;
  }

  endRow(): void {
    this.#starts.push(this.size);
  }

  trim(): void {
    this.values = this.values.slice(0, this.size);
  }

  start(index: number): number {
    return this.#starts[index] ?? 0;
  }

  end(index: number): number {
    return this.#starts[index + 1] ?? 0;
  }

  lengthOf(index: number): number {
    return this.end(index) - this.start(index);
  }

  row(index: number): Uint32Array {
    return this.values.subarray(this.start(index), this.end(index));
  }

  /** How often a row holds some numbers one after another. */
  count(index: number, run: readonly number[]): number {
    const first = run[0] ?? -1;
    let count = 0;
    for (let at = this.start(index), last = this.end(index) - run.length; at <= last; at++) {
      if (this.values[at] === first && standsAt(this.values, run, at)) count++;
    }
    return count;
  }
}

export function standsAt(values: Uint32Array, run: readonly number[], at: number): boolean {
  for (let i = 0; i < run.length; i++) if (values[at + i] !== run[i]) return false;
  return true;
}

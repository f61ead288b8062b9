/** Lists of numbers laid end to end, which takes a fraction of the memory of an array each. */
export class Rows {
  #values = new Uint32Array(1024);
  readonly #ends: number[] = [];
  #size = 0;

  push(value: number): void {
    if (this.#size === this.#values.length) {
      const wider = new Uint32Array(this.#size * 2 + 1);
      wider.set(this.#values);
      this.#values = wider;
    }
    this.#values[this.#size++] = value;
  }

  endRow(): void {
    this.#ends.push(this.#size);
  }

  trim(): void {
    this.#values = this.#values.slice(0, this.#size);
  }

  row(index: number): Uint32Array {
    return this.#values.subarray(this.#ends[index - 1] ?? 0, this.#ends[index] ?? 0);
  }

  at(index: number, at: number): number {
    return this.#values[(this.#ends[index - 1] ?? 0) + at] ?? 0;
  }

  lengthOf(index: number): number {
    return (this.#ends[index] ?? 0) - (this.#ends[index - 1] ?? 0);
  }

  get size(): number {
    return this.#size;
  }
}

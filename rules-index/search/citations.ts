import type { Corpus } from "./corpus.js";
import type { Pace } from "./pace.js";
import { Shelves } from "./shelves.js";
import { NONE } from "./tree.js";

/** Which passages point at which by number ("see rule 103.5"). A number leads to its section's first passage. */
export class Citations {
  readonly #targets = new Shelves<number, number>();

  static async build(corpus: Corpus, pace: Pace): Promise<Citations> {
    const citations = new Citations();
    const passageOfToken = new Int32Array(corpus.tokenCount).fill(NONE);
    let passage = 0;
    await pace.each(corpus.tree.sections, ({ numbered, address }, place) => {
      while ((corpus.passages[passage]?.place ?? Infinity) < place) passage++;
      // A number without a dot is more often an amount than an address.
      const token = numbered && address.includes(".") ? corpus.numberOf(address.toLowerCase()) : 0;
      if (token > 0 && passage < corpus.passages.length && passageOfToken[token] === NONE)
        passageOfToken[token] = passage;
    });
    const { bodies } = corpus;
    await pace.each(corpus.passages, (_, from) => {
      for (let at = bodies.start(from), end = bodies.end(from); at < end; at++) {
        const target = passageOfToken[bodies.values[at] ?? 0] ?? NONE;
        if (target !== NONE && target !== from) citations.#targets.add(from, target);
      }
    });
    return citations;
  }

  from(passage: number): readonly number[] {
    return this.#targets.get(passage);
  }
}

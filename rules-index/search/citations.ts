import type { Corpus } from "./corpus.js";
import type { Pace } from "./pace.js";

/** Which passages point at which by number ("see rule 103.5"). A number leads to its section's first passage. */
export class Citations {
  readonly #targets = new Map<number, number[]>();

  static async build(corpus: Corpus, pace: Pace): Promise<Citations> {
    const citations = new Citations();
    const passageOfToken = new Map<number, number>();
    let passage = 0;
    await pace.each(corpus.tree.sections, ({ numbered, address }, place) => {
      while ((corpus.passages[passage]?.place ?? Infinity) < place) passage++;
      // A number without a dot is more often an amount than an address.
      const token = numbered && address.includes(".") ? corpus.numberOf(address.toLowerCase()) : 0;
      if (token > 0 && passage < corpus.passages.length && !passageOfToken.has(token))
        passageOfToken.set(token, passage);
    });
    await pace.each(passageOfToken.size > 0 ? corpus.passages : [], (_, from) => {
      const targets = new Set<number>();
      for (const token of corpus.bodies.row(from)) targets.add(passageOfToken.get(token) ?? from);
      targets.delete(from);
      if (targets.size > 0) citations.#targets.set(from, [...targets]);
    });
    return citations;
  }

  from(passage: number): readonly number[] {
    return this.#targets.get(passage) ?? [];
  }
}

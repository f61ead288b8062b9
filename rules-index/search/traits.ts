import { BREAK, type Corpus } from "./corpus.js";
import { typesAnswered } from "./sentence-types.js";
import { NONE } from "./tree.js";

const MOST_NAMES = 10;
const MOST_WORDS = 40;

/** What a passage is like, whatever the query. */
export interface Traits {
  /** The kinds of question that it reads like an answer to, as bits. */
  answers: number;
  /** "See rule 12." and "For notes on..., see..." answer nothing. */
  isPointer: boolean;
  /** The tokens of its first few words that have a capital in mid-sentence. */
  properNames: number[];
  /** How many tokens its first sentence has. */
  firstSentence: number;
  /** Its first different tokens, and those of its two nearest headings. */
  words: number[];
}

/** Reads each passage's traits when a search first needs them, which keeps them out of the build. */
export function traitReader(corpus: Corpus): (passage: number) => Traits {
  const known: (Traits | undefined)[] = corpus.passages.map(() => undefined);
  return (passage) => {
    known[passage] ??= traitsOf(corpus, passage);
    return known[passage];
  };
}

function traitsOf(corpus: Corpus, index: number): Traits {
  const passage = corpus.passage(index);
  const text = corpus.textOf(passage);
  const tokens = corpus.bodies.row(index);
  const names: number[] = [];
  for (let at = 1; at < tokens.length && names.length < MOST_NAMES; at++) {
    const { start } = corpus.spanOf(corpus.bodies.start(index) + at, 1);
    const first = text.charAt(start);
    if (first >= "A" && first <= "Z" && /^[a-z,] .[A-Za-z’']/.test(text.slice(start - 2, start + 2)))
      names.push(tokens[at] ?? BREAK);
  }
  const words = new Set<number>();
  for (let at = 0; at < tokens.length && words.size < MOST_WORDS; at++) words.add(tokens[at] ?? BREAK);
  const nearest = corpus.tree.heading(passage.place);
  for (const heading of nearest === NONE ? [] : [nearest, corpus.tree.headingAbove(nearest)]) {
    for (const token of corpus.titles.row(heading)) words.add(token);
  }
  words.delete(BREAK);
  return {
    answers: typesAnswered(text),
    isPointer: text.length < 200 && /^(?:For [^.]*\bsee\b|See )/.test(text),
    properNames: names,
    firstSentence: tokens.includes(BREAK) ? tokens.indexOf(BREAK) : tokens.length,
    words: [...words],
  };
}

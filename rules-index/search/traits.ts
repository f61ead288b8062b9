import { termOf } from "../../base/english.js";
import { formOf } from "../../base/words.js";
import { BREAK, type Corpus } from "./corpus.js";
import { typesAnswered } from "./sentence-types.js";

const MOST_NAMES = 10;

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
  /** The places of the titled sections that it is in. */
  headings: number[];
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
  const names = [...text.matchAll(/[a-z,] (?=([A-Z][A-Za-z’']+))/g)].slice(0, MOST_NAMES);
  return {
    answers: typesAnswered(text),
    isPointer: text.length < 200 && /^(?:For [^.]*\bsee\b|See )/.test(text),
    properNames: names.map(([, name = ""]) => corpus.numberOf(termOf(formOf(name)))),
    firstSentence: tokens.includes(BREAK) ? tokens.indexOf(BREAK) : tokens.length,
    headings: corpus.tree.lineage(passage.place).filter((place) => corpus.tree.at(place).title),
  };
}

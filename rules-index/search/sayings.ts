import { everydayRate } from "../../base/everyday.js";
import { wordsOf } from "../../base/words.js";
import type { ReadWord } from "./repair.js";
import type { SearchIndex } from "./search-index.js";
import type { Saying } from "./vocabulary.js";

/** A vocabulary's saying, where a query says it. */
export interface Said {
  saying: Saying;
  at: number;
}

export function covers({ saying, at }: Said, place: number): boolean {
  return place >= at && place < at + saying.said.length;
}

export function isNickname({ kind }: Saying): boolean {
  return kind === "nickname" || kind === "initials";
}

/** Finds the sayings in a query, with its plain nicknames spelt out. */
export function readSayings(index: SearchIndex, typed: ReadWord[]): { words: ReadWord[]; said: Said[] } {
  const said = sayingsIn(index, typed);
  const nicknames = said.filter(({ saying }) => isNickname(saying));
  if (nicknames.length === 0) return { words: typed, said };
  const words = spellOut(index, typed, nicknames);
  return { words, said: sayingsIn(index, words) };
}

function sayingsIn(index: SearchIndex, words: readonly ReadWord[]): Said[] {
  const said: Said[] = [];
  for (const at of words.keys()) for (const saying of sayingsAt(index, words, at)) said.push({ saying, at });
  return said;
}

function sayingsAt({ vocabularies }: SearchIndex, words: readonly ReadWord[], at: number): Saying[] {
  const word = words[at];
  const sayings: Saying[] = [];
  for (const vocabulary of vocabularies) {
    for (const saying of vocabulary.at(words, at)) if (!saying.inCapitals || word?.inCapitals) sayings.push(saying);
  }
  const listed = sayings.filter(({ kind }) => kind !== "initials");
  // Initials that nobody listed are a guess, and a poor one where they spell a word.
  return listed.length === 0 && sayings.length > 0 && everydayRate(word?.form ?? "") < 0.5 ? sayings : listed;
}

/** A nickname that has one meaning, in words that the books do not use, is read as the name itself. */
function spellOut(index: SearchIndex, words: readonly ReadWord[], found: readonly Said[]): ReadWord[] {
  const { corpus, postings } = index;
  const isHeld = (terms: string[]): boolean =>
    terms.length > 0 && postings.remembered(terms.map((term) => corpus.numberOf(term))).passages.length > 0;
  const spelt: ReadWord[] = [];
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    if (!word) break;
    const nicknames = found
      .filter((said) => said.at === at && isHeld(said.saying.meantTerms))
      .map(({ saying }) => saying);
    const length = Math.max(0, ...nicknames.map(({ said }) => said.length));
    const [only, ...others] = nicknames.filter(({ said }) => said.length === length);
    const isPlain = others.every(({ meantTerms }) => meantTerms.join() === only?.meantTerms.join());
    if (!only || !isPlain || word.quoted || (!only.inCapitals && isHeld(only.said.map(({ term }) => term)))) {
      spelt.push(word);
      continue;
    }
    spelt.push(...wordsOf(only.meant).map(({ form, term }) => ({ ...word, form, term, inCapitals: false })));
    at += length - 1;
  }
  return spelt;
}

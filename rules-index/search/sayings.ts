import { wordsOf } from "../../base/words.js";
import type { Meaning } from "./lexicon.js";
import { type ReadWord, readInstead } from "./repair.js";
import type { SearchIndex } from "./search-index.js";
import { isSaidAt, type Saying } from "./vocabulary.js";

/** A vocabulary's saying, where a query says it. */
export interface Said extends Meaning {
  at: number;
  length: number;
}

export function covers({ at, length }: Said, place: number): boolean {
  return place >= at && place < at + length;
}

export function isNickname({ kind }: Saying): boolean {
  return kind === "nickname" || kind === "initials";
}

/** Finds the sayings in a query, with its plain nicknames spelt out. */
export function readSayings(index: SearchIndex, typed: ReadWord[]): { words: ReadWord[]; said: Said[] } {
  const said = sayingsIn(typed);
  const nicknames = said.filter(({ saying, holders }) => holders && isNickname(saying));
  if (nicknames.length === 0) return { words: typed, said };
  const words = spellOut(index, typed, nicknames);
  return { words, said: sayingsIn(words) };
}

function sayingsIn(words: readonly ReadWord[]): Said[] {
  const said: Said[] = [];
  words.forEach(({ lexeme, inCapitals }, at) => {
    let isListed = false;
    for (const { saying, holders, name } of lexeme.meanings) {
      if ((saying.inCapitals && !inCapitals) || !isSaidAt(saying, words, at)) continue;
      // Initials that nobody listed, which come last, are a guess, and a poor one where they spell a word.
      if (saying.kind !== "initials") isListed = true;
      else if (isListed || lexeme.rate >= 0.5) continue;
      said.push({ saying, holders, name, at, length: saying.said.length });
    }
  });
  return said;
}

/** A nickname that has one meaning, in words that the books do not use, is read as the name itself. */
function spellOut({ lexicon, postings }: SearchIndex, words: readonly ReadWord[], found: readonly Said[]): ReadWord[] {
  const isBookWording = ({ said }: Saying): boolean =>
    postings.remembered(said.map(({ form }) => lexicon.tokenOf(form))).passages.length > 0;
  const spelt: ReadWord[] = [];
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    if (!word) break;
    const here = found.filter((said) => said.at === at);
    const longest = here.find(({ length }) => here.every((other) => other.length <= length));
    const isPlain = here.every(({ length, holders }) => length !== longest?.length || holders === longest.holders);
    if (!longest || !isPlain || word.quoted || (!longest.saying.inCapitals && isBookWording(longest.saying))) {
      spelt.push(word);
      continue;
    }
    for (const { form } of wordsOf(longest.saying.meant)) {
      spelt.push({ ...readInstead(word, lexicon.of(form), word.repaired), inCapitals: false });
    }
    at += longest.length - 1;
  }
  return spelt;
}

import { termsOf, type Word, wordsOf } from "../../base/words.js";
import type { Entry, EntryName } from "./entries.js";
import { type Idea, ideasOf, type Sentence } from "./ideas.js";
import { type ReadWord, repairWords } from "./repair.js";
import { covers, isNickname, readSayings } from "./sayings.js";
import type { SearchIndex } from "./search-index.js";
import type { SearchResult } from "./types.js";

const LONGEST_QUERY = 6000;
const MOST_WORDS = 200;
const MOST_NAMESAKES = 50;
const QUOTED = /["“„«「]([^"“”„«»「」]+)["”“»」]/g;

export interface Query extends Sentence {
  ideas: Idea[];
  /** Quoted phrases, which a hit must hold. */
  phrases: number[][];
  /** The entries' names that it mentions, and how surely (up to 1). */
  names: Map<EntryName, number>;
  /** The same, by entry. */
  named: Map<Entry, number>;
  /** The entries whose name is all that it says. */
  subjects: Entry[];
  repairs: SearchResult["repairs"];
}

export function readQuery(index: SearchIndex, typed: string, lenient: boolean): Query {
  const text = typed.slice(0, LONGEST_QUERY);
  const quotes = [...text.matchAll(QUOTED)];
  const inQuotes = ({ start }: Word): boolean =>
    quotes.some(({ index: from, 0: quote }) => start > from && start < from + quote.length);
  const isShouted = text.length > 12 && !/[a-z]/.test(text);
  const written = wordsOf(text)
    .slice(0, MOST_WORDS)
    .map(
      (word): ReadWord => ({
        form: word.form,
        term: word.term,
        repaired: false,
        quoted: !lenient && inQuotes(word),
        recited: lenient && inQuotes(word),
        inCapitals: !isShouted && /^[A-Z]{2}/.test(text.slice(word.start, word.end)),
      }),
    );
  const { words: repaired, repairs } = repairWords(index, written);
  const { words, said } = readSayings(index, repaired);
  const filler = said.filter(({ saying }) => saying.kind === "filler");
  const isFiller = words.map((word, at) => !word.quoted && filler.some((one) => covers(one, at)));
  const tokensOf = (terms: string[]): number[] => terms.map((term) => index.corpus.numberOf(term));
  const sentence = { words, tokens: tokensOf(words.map(({ term }) => term)), isFiller, said };
  // "then" alone is a question about that word, and "as though" may be an entry's name.
  const isName = index.entries.nameAt(sentence.tokens, 0)?.tokens.length === words.length;
  if (words.length === 1 || (isName && isFiller.every(Boolean))) isFiller.fill(false);

  const phrases = (lenient ? [] : quotes).map(([quote]) => tokensOf(termsOf(quote))).filter(({ length }) => length > 0);
  const { names, named, subjects } = namesIn(index, sentence);
  const ideas = ideasOf(index, sentence);
  return { words, tokens: sentence.tokens, isFiller, said, ideas, phrases, names, named, subjects, repairs };
}

function namesIn({ entries, corpus }: SearchIndex, sentence: Sentence): Pick<Query, "names" | "named" | "subjects"> {
  const { tokens, isFiller, said } = sentence;
  const names = new Map<EntryName, number>();
  const subjects: Entry[] = [];
  const note = (name: EntryName, at: number, length: number, sureness: number): void => {
    if ((length === 1 && isFiller[at]) || sentence.words[at]?.recited) return;
    names.set(name, Math.max(sureness, names.get(name) ?? 0));
    const isAll = isFiller.every((filler, place) => filler || (place >= at && place < at + length));
    if (sureness === 1 && isAll) subjects.push(...name.entries.slice(0, MOST_NAMESAKES));
  };
  entries.eachName(tokens, (name, at) => note(name, at, name.tokens.length, 1));
  for (const { saying, at } of said) {
    if (saying.kind === "filler") continue;
    const meant = saying.meantTerms.filter((term, i) => i > 0 || term !== "the").map((term) => corpus.numberOf(term));
    const name = entries.nameAt(meant, 0);
    if (name?.tokens.length === meant.length) note(name, at, saying.said.length, isNickname(saying) ? 1 : 0.5);
  }
  const named = new Map<Entry, number>();
  for (const [{ entries }, sureness] of names) {
    for (const entry of entries.slice(0, MOST_NAMESAKES)) named.set(entry, Math.max(sureness, named.get(entry) ?? 0));
  }
  return { names, named, subjects };
}

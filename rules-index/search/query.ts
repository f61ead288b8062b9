import { eachWord, formOf } from "../../base/words.js";
import type { Entry, EntryName } from "./entries.js";
import { type Idea, ideasOf, type Sentence } from "./ideas.js";
import { type ReadWord, repairWords } from "./repair.js";
import { isNickname, readSayings } from "./sayings.js";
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
  const quotes = /["“„«「]/.test(text) ? [...text.matchAll(QUOTED)] : [];
  const isShouted = text.length > 12 && !/[a-z]/.test(text);
  const spans: { word: string; form: string; start: number }[] = [];
  eachWord(text, (word, start) => {
    const form = spans.length < MOST_WORDS && formOf(word);
    if (form) spans.push({ word, form, start });
  });
  const written = spans.map(({ word, form, start }): ReadWord => {
    const lexeme = index.lexicon.of(form);
    const inQuotes = quotes.some(({ index: from, 0: quote }) => start > from && start < from + quote.length);
    return {
      form: lexeme.form,
      term: lexeme.term,
      lexeme,
      repaired: false,
      quoted: inQuotes && !lenient,
      recited: inQuotes && lenient,
      inCapitals: !isShouted && word !== form && /^[A-Z]{2}/.test(word),
    };
  });
  const { words: repaired, repairs } = repairWords(index, written);
  const { words, said } = readSayings(index, repaired);
  const tokens = words.map(({ lexeme }) => lexeme.token);
  const isFiller = words.map(() => false);
  for (const { saying, at, length } of said) {
    if (saying.kind === "filler") for (let i = at; i < at + length; i++) isFiller[i] = !words[i]?.quoted;
  }
  // "then" alone is a question about that word, and "as though" may be an entry's name.
  const isName = index.entries.nameAt(tokens, 0)?.tokens.length === words.length;
  if (words.length === 1 || (isName && isFiller.every(Boolean))) isFiller.fill(false);

  const sentence = { words, tokens, isFiller, said };
  const phrases = (lenient ? [] : quotes)
    .map(([quote]) => index.corpus.tokensOf(quote))
    .filter(({ length }) => length > 0);
  const { names, named, subjects } = namesIn(index, sentence);
  const ideas = ideasOf(index, sentence);
  return { words, tokens, isFiller, said, ideas, phrases, names, named, subjects, repairs };
}

function namesIn({ entries }: SearchIndex, sentence: Sentence): Pick<Query, "names" | "named" | "subjects"> {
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
  for (const { saying, name, at, length } of said) if (name) note(name, at, length, isNickname(saying) ? 1 : 0.5);
  const named = new Map<Entry, number>();
  for (const [{ entries }, sureness] of names) {
    for (const entry of entries.slice(0, MOST_NAMESAKES)) named.set(entry, Math.max(sureness, named.get(entry) ?? 0));
  }
  return { names, named, subjects };
}

import { countBy } from "../count-by.js";
import { FUNCTION_WORDS, termKey } from "./terms.js";

const QUOTED_TERMS = /\b(?:word|phrase|term|keyword)s? ((?:["“][^"“”]{1,30}["”](?:,? (?:or|and) |, )?){1,5})/g;
/** A phrase that more passages than this use is not the subject of any one of them. */
const WIDEST_SPREAD = 3;

function quotedTerms(text: string): string[] {
  const lists = [...text.matchAll(QUOTED_TERMS)].map(([, list = ""]) => list);
  return lists.flatMap((list) => [...list.matchAll(/["“]([^"“”]+?)[,.]?["”]/g)].map(([, term = ""]) => term));
}

/** The first word, and the first two, of each run of content words that follows an article or a preposition. */
function nounPhrases(text: string): string[] {
  const words = text.toLowerCase().match(/\p{L}[\p{L}-]*|[^\s\p{L}]/gu) ?? [];
  const isContent = (word = ""): boolean => word.length > 2 && !FUNCTION_WORDS.has(word) && !/(?:ed|ly)$/.test(word);
  const takesObject = (at: number): boolean => /^(?:an?|the|its|their)$/.test(words[at + 1] ?? "");
  return words.flatMap((word, at) => {
    const opens = /^(?:an?|the|each|some|its|their|on|of|has|have|are)$/.test(words[at - 1] ?? "") && isContent(word);
    return opens
      ? [word, ...(isContent(words[at + 1]) && !takesObject(at + 1) ? [`${word} ${words[at + 1]}`] : [])]
      : [];
  });
}

/** For passages with no titles, the words by which each can be found: those it quotes as terms, and those it is about. */
export function keyPhrases(passages: string[]): string[][] {
  const phrases = passages.map(nounPhrases);
  const counts = phrases.map((each) => countBy(each, termKey));
  const spread = countBy(
    counts.flatMap((each) => [...each.keys()]),
    (key) => key,
  );
  const most = new Map<string, number>();
  for (const each of counts) for (const [key, count] of each) most.set(key, Math.max(most.get(key) ?? 0, count));
  const given = new Set<string>();
  const isNew = (term: string): boolean => !given.has(termKey(term)) && Boolean(given.add(termKey(term)));
  const quoted = passages.map((text) => quotedTerms(text).filter(isNew));
  return passages.map((text, at) => {
    const subjects = nounPhrases(text.slice(0, text.search(/[.:]["”]?(?:\s|$)|$/))).filter((phrase) => {
      const [key, first = ""] = [termKey(phrase), phrase.split(" ")[0]];
      const count = counts[at]?.get(key) ?? 0;
      const isCommon = (spread.get(termKey(first)) ?? 0) > passages.length / 3;
      const isPeculiar = count === most.get(key) && (spread.get(key) ?? 0) <= WIDEST_SPREAD;
      return isPeculiar && !isCommon && (phrase !== first || count > 1);
    });
    return [...(quoted[at] ?? []), ...subjects.filter(isNew)];
  });
}

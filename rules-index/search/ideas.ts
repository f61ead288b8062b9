import { termOf } from "../../base/english.js";
import { everydayRate } from "../../base/everyday.js";
import { isUnspaced } from "../../base/words.js";
import { quotedTerm, UNKNOWN } from "./corpus.js";
import type { Holders } from "./postings.js";
import type { ReadWord } from "./repair.js";
import { covers, isNickname, type Said } from "./sayings.js";
import { rootOf, type SearchIndex } from "./search-index.js";

/** A set of ideas fits the bits of a small integer. */
const MOST_IDEAS = 30;
const MOST_WORDINGS = 12;

/** What each way of matching is worth, beside 1 for the word as typed. */
const STRENGTH = {
  nickname: 1,
  synonym: 0.85,
  /** "activation" for "activate". */
  relative: 0.6,
  /** "up" for itself, in "blow up". */
  partOfIdiom: 0.7,
  /** "must" for "have to", whose words say nothing apart. */
  smallWords: 0.4,
  /** A word of a card's text, as a question quotes it. */
  recited: 0.35,
};
/** How far a word's rarity moves towards that of all its wordings together. */
const POOLING = 0.35;
/** How much more a word counts for being the game's own, and less for being everyday English. */
const KEYNESS = 0.22;
/** The words of one name say less than as many apart: each is worth `length ** -NAME_SHARING`. */
const NAME_SHARING = 0.3;

/** One way in which a book might word an idea. */
export interface Wording {
  tokens: number[];
  holders: Holders;
  worth: number;
}

/** A word of the query that says something, with its synonyms. A passage scores for the best of them only. */
export interface Idea {
  /** Its word's place in the query. */
  at: number;
  /** Best first. */
  wordings: Wording[];
  worth: number;
}

export interface Sentence {
  words: ReadWord[];
  tokens: number[];
  isFiller: boolean[];
  said: Said[];
}

/** In the order typed. */
export function ideasOf(index: SearchIndex, sentence: Sentence): Idea[] {
  const nameLengths = sentence.words.map(() => 1);
  index.entries.eachName(sentence.tokens, ({ tokens: { length } }, at) => nameLengths.fill(length, at, at + length));
  const ideas = new Map<string, Idea>();
  for (const [at, word] of sentence.words.entries()) {
    const wordings = wordingsOf(index, sentence, word, at, nameLengths[at] ?? 1);
    const worth = wordings[0]?.worth ?? 0;
    if (worth > (ideas.get(word.term)?.worth ?? 0)) ideas.set(word.term, { at, wordings, worth });
    if (!word.quoted && !word.recited && sentence.words.length > 1) continue;
    for (const length of [1, 2]) {
      const term = quotedTerm(sentence.words.slice(at, at + length).map((one) => one.term));
      const tokens = [index.corpus.numberOf(term)];
      if (tokens[0] === UNKNOWN) continue;
      const holders = index.postings.holders(tokens);
      ideas.set(term, { at, wordings: [{ tokens, holders, worth: holders.rarity }], worth: holders.rarity });
    }
  }
  const strongest = [...ideas.values()].sort((a, b) => b.worth - a.worth).slice(0, MOST_IDEAS);
  return strongest.sort((a, b) => a.at - b.at);
}

function wordingsOf(index: SearchIndex, sentence: Sentence, word: ReadWord, at: number, nameLength: number): Wording[] {
  const { corpus, postings } = index;
  const { isFiller } = sentence;
  const offers: { tokens: number[]; holders: Holders; strength: number }[] = [];
  const offer = (tokens: number[], strength: number): void => {
    if (tokens.length === 0 || tokens.includes(UNKNOWN)) return;
    const holders = postings.remembered(tokens);
    if (holders.passages.length > 0) offers.push({ tokens, holders, strength });
  };

  let isIdiom = false;
  for (const said of word.quoted ? [] : sentence.said) {
    const { length } = said.saying.said;
    // Inside a name a word means nothing else: "tap" in Dark Energy Tap is not "exhaust".
    if (said.saying.kind === "filler" || !covers(said, at) || (length === 1 && nameLength > 1)) continue;
    const sharers = isFiller.slice(said.at, said.at + length).filter((filler) => !filler).length;
    if (sharers === 0 ? at !== said.at || length === 1 : isFiller[at]) continue;
    const before = offers.length;
    const strength = STRENGTH[isNickname(said.saying) ? "nickname" : "synonym"];
    const tokens = said.saying.meantTerms.map((term) => corpus.numberOf(term));
    offer(tokens, strength * (sharers === 0 ? STRENGTH.smallWords : 1 / Math.sqrt(sharers)));
    isIdiom ||= offers.length > before && length > 1 && said.saying.kind === "synonym";
  }
  const own = isFiller[at] ? UNKNOWN : corpus.numberOf(word.term);
  offer([own], isIdiom ? STRENGTH.partOfIdiom : 1);
  for (const relative of isFiller[at] ? [] : relativesOf(index, word.form)) {
    if (relative !== own) offer([relative], STRENGTH.relative);
  }

  // A word that the books hardly use, for something that they speak of often, is not a rare idea.
  const together = offers.reduce((sum, { holders, strength }) => sum + holders.passages.length * strength, 0);
  const pooled = postings.rarityOf(Math.min(together, corpus.passages.length));
  const weight =
    (word.recited ? STRENGTH.recited : 1) *
    nameLength ** -NAME_SHARING *
    (own === UNKNOWN ? 1 : 1 + KEYNESS * keynessOf(index, word.form, own));
  return offers
    .map(({ tokens, holders, strength }) => {
      const rarity = Math.min(holders.rarity, postings.rarity(own));
      return { tokens, holders, worth: weight * strength * (rarity + (pooled - rarity) * POOLING) };
    })
    .sort((a, b) => b.worth - a.worth)
    .slice(0, MOST_WORDINGS);
}

function relativesOf({ families, spellings, corpus, isEnglish }: SearchIndex, form: string): number[] {
  const tokensOf = (forms: string[]): number[] =>
    forms.slice(0, MOST_WORDINGS).map((relative) => corpus.numberOf(termOf(relative)));
  // A character alone is indexed only within pairs.
  if (isUnspaced(form)) return form.normalize("NFC").length === 1 ? tokensOf(spellings.holding(form)) : [];
  if (isEnglish) return families.get(rootOf(form)) ?? [];
  // Other languages are not stemmed, so a word's relatives are those that start as it does.
  return form.length < 4 ? [] : tokensOf(spellings.startingWith(form.slice(0, Math.max(4, form.length - 2))));
}

/** From -1, for a word that the books use no more than everyday talk does, to 1 for a word of the game's own. */
export function keynessOf({ corpus, postings, isEnglish }: SearchIndex, form: string, token: number): number {
  if (!isEnglish) return 1;
  const inBooks = (postings.count(token) / Math.max(1, corpus.bodies.size)) * 1e6;
  return Math.tanh((Math.log((inBooks + 1) / (everydayRate(form) + 1)) - 1.5) / 2);
}

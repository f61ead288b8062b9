import { quotedTerm, UNKNOWN } from "./corpus.js";
import type { Holders } from "./postings.js";
import type { ReadWord } from "./repair.js";
import { covers, isNickname, type Said } from "./sayings.js";
import type { SearchIndex } from "./search-index.js";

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
/** What comes after one of these may be spoken of as a word: "my card says then". */
const MENTIONING = new Set(["say", "word", "read"]);
/** How much more a word counts for being the game's own, and less for being everyday English. */
const KEYNESS = 0.22;
/** The words of one name say less than as many apart: each is worth `length ** -NAME_SHARING`. */
const NAME_SHARING = 0.3;

/** One way in which a book might word an idea. */
export interface Wording {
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
    const worth = wordings.length > 0 ? (wordings[0]?.worth ?? 0) : 0;
    if (worth > (ideas.get(word.term)?.worth ?? 0)) ideas.set(word.term, { at, wordings, worth });
    const isMentioned = word.quoted || word.recited || (at > 0 && MENTIONING.has(sentence.words[at - 1]?.term ?? ""));
    if (!isMentioned && sentence.words.length > 1) continue;
    for (const length of [1, 2]) {
      const term = quotedTerm(sentence.words.slice(at, at + length).map((one) => one.term));
      const tokens = [index.corpus.numberOf(term)];
      if (tokens[0] === UNKNOWN) continue;
      const holders = index.postings.remembered(tokens);
      ideas.set(term, { at, wordings: [{ holders, worth: holders.rarity }], worth: holders.rarity });
    }
  }
  const all = [...ideas.values()];
  const strongest = all.length > MOST_IDEAS ? all.sort((a, b) => b.worth - a.worth).slice(0, MOST_IDEAS) : all;
  return strongest.sort((a, b) => a.at - b.at);
}

function wordingsOf(index: SearchIndex, sentence: Sentence, word: ReadWord, at: number, nameLength: number): Wording[] {
  const { isFiller } = sentence;
  const { lexeme } = word;
  const own = isFiller[at] ? undefined : lexeme.holders;
  const weight =
    (word.recited ? STRENGTH.recited : 1) *
    (nameLength > 1 ? nameLength ** -NAME_SHARING : 1) *
    (own ? 1 + KEYNESS * lexeme.keyness : 1);
  // A rare way to say a common thing is not a rare idea.
  const rarest = own?.rarity ?? index.postings.rarityOf(1);
  const wordings: Wording[] = [];
  const offer = (holders: Holders, strength: number): void => {
    const worth = weight * strength * Math.min(holders.rarity, rarest);
    const same = wordings.find((wording) => wording.holders === holders);
    if (same) same.worth = Math.max(same.worth, worth);
    else wordings.push({ holders, worth });
  };

  let isIdiom = false;
  for (const said of sentence.said) {
    const { saying, holders, length } = said;
    // Inside a name a word means nothing else: "tap" in Dark Energy Tap is not "exhaust".
    if (!holders || word.quoted || !covers(said, at) || (length === 1 && nameLength > 1)) continue;
    let sharers = 0;
    for (let i = said.at; i < said.at + length; i++) if (!isFiller[i]) sharers++;
    if (sharers === 0 ? at !== said.at || length === 1 : isFiller[at]) continue;
    const strength = isNickname(saying) ? STRENGTH.nickname : STRENGTH.synonym;
    offer(holders, strength * (sharers === 0 ? STRENGTH.smallWords : 1 / Math.sqrt(sharers)));
    isIdiom ||= length > 1 && saying.kind === "synonym";
  }
  if (own) offer(own, isIdiom ? STRENGTH.partOfIdiom : 1);
  if (!isFiller[at]) for (const relative of lexeme.relatives) offer(relative, STRENGTH.relative);
  return wordings.length > 1 ? wordings.sort((a, b) => b.worth - a.worth).slice(0, MOST_WORDINGS) : wordings;
}

import { isUnspaced } from "../../base/words.js";
import { UNKNOWN } from "./corpus.js";
import type { Query } from "./query.js";
import { covers } from "./sayings.js";

/** In a million words. */
const VERY_COMMON = 250;
/** Log odds, first fitted to on-topic and off-topic queries and then moved towards answering. */
const ODDS = { start: -1.7, strangeShare: -5.5, furtherStranger: -0.6, gameWord: 1.7, name: 0.9, coverage: 3.9 };

/**
 * The log odds that a query is about this game at all. Words of the game's own and a passage that holds most of it
 * speak for that; words that neither the books nor the vocabularies know speak against.
 */
export function relevanceOf(isEnglish: boolean, query: Query, bestCoverage: number): number {
  const seen = new Set<string>();
  let [strangers, gameWords] = [0, 0];
  for (const [at, word] of query.words.entries()) {
    if (query.isFiller[at] || seen.has(word.term)) continue;
    seen.add(word.term);
    const { token, keyness, rate, relatives } = word.lexeme;
    if (word.repaired || (!isEnglish && token === UNKNOWN && relatives.length > 0)) gameWords += 0.5;
    else if (token !== UNKNOWN) gameWords += Math.max(0, keyness);
    else if (!query.ideas.some((idea) => idea.at === at) && !query.said.some((said) => covers(said, at))) {
      // A very common word ("big") belongs to no topic, and in another language there is no telling which are.
      strangers += !isEnglish || isUnspaced(word.form) || rate > VERY_COMMON ? 0.4 : 1;
    }
  }
  const names = [...query.names.values()].filter((sureness) => sureness === 1).length;
  return (
    ODDS.start +
    (ODDS.strangeShare * strangers) / Math.max(1, seen.size) +
    ODDS.furtherStranger * Math.min(2, Math.max(0, strangers - 1)) +
    ODDS.gameWord * Math.min(3, gameWords) +
    ODDS.name * Math.min(2, names) +
    (ODDS.coverage * bestCoverage * query.ideas.length) / (query.ideas.length + strangers)
  );
}

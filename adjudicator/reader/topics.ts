import type { Lexicon } from "./lexicon.js";
import type { Tagged } from "./tagging.js";

/** What the first address of a partial reading is worth, where that of a term in a statement is worth 1. */
const PARTIAL_READING = 1.6;
const IN_MAIN_CLAUSE = 1.3;
/** Words that come up in any question say less about which rule it needs. */
const SCENE_SETTING = 0.45;

function worthOfTerms({ mentions }: Tagged): Map<string, number> {
  const worthByName = new Map<string, number>();
  for (const { meanings, clause } of mentions) {
    for (const { name, background, context } of meanings) {
      const worth = (background || context ? SCENE_SETTING : 1) * (clause.role === "asked" ? IN_MAIN_CLAUSE : 1);
      worthByName.set(name, Math.max(worth, worthByName.get(name) ?? 0));
    }
  }
  return worthByName;
}

/** The addresses that bear on a question with no ruling: those of a partial reading and of its terms, put to a vote. */
export function addressesNear(
  texts: readonly { tagged: Tagged; lexicon: Lexicon }[],
  partlyRead: readonly string[],
): string[] {
  const votes = new Map<string, number>();
  const vote = (addresses: readonly string[], worth: number): void => {
    for (const [rank, address] of addresses.entries()) {
      votes.set(address, (votes.get(address) ?? 0) + worth / (1 + rank / 2));
    }
  };
  vote(partlyRead, PARTIAL_READING);
  for (const { tagged, lexicon } of texts) {
    for (const [name, worth] of worthOfTerms(tagged)) vote(lexicon.topics.get(name) ?? [], worth);
  }
  return [...votes].sort(([, a], [, b]) => b - a).map(([address]) => address);
}

import { Pace } from "../search/pace.js";
import type { Section } from "../section.js";
import type { StoredSection } from "../store/editions.js";
import { pairSections } from "./pairing.js";
import { sameWords } from "./wording.js";

export interface Pair {
  before: Section;
  after: Section;
}

export interface Changes {
  added: Section[];
  removed: Section[];
  /** These may have moved too. */
  reworded: Pair[];
  /** The same words at another address. */
  moved: Pair[];
}

/**
 * What changed between two editions, each list in reading order. A citation that only followed its rule is no rewording.
 * Large books take seconds, so it yields to the event loop as it goes.
 */
export async function compareEditions(
  old: readonly StoredSection[],
  current: readonly StoredSection[],
): Promise<Changes> {
  const pace = new Pace();
  const successors = await pairSections(old, current, pace);
  const pairs = old
    .flatMap((before) => {
      const after = successors.get(before);
      return after ? { before, after } : [];
    })
    .sort((a, b) => a.after.id - b.after.id);
  const renumbering = new Map(
    pairs.map(({ before, after }) => [before.address.toLowerCase(), after.address.toLowerCase()]),
  );
  const kept = new Set(successors.values());
  const changes: Changes = {
    added: current.filter((section) => !kept.has(section)),
    removed: old.filter((section) => !successors.has(section)),
    reworded: [],
    moved: [],
  };
  await pace.each(pairs, (pair) => {
    if (!sameWords(pair.before, pair.after, renumbering)) changes.reworded.push(pair);
    else if (pair.before.address !== pair.after.address) changes.moved.push(pair);
  });
  return changes;
}

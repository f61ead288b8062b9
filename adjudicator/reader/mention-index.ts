import { addToGroup } from "../../base/grouped.js";
import type { Mention, Tagged } from "./tagging.js";

/** Every family looks through the same mentions, so they are indexed by kind and name once. */
const indexes = new WeakMap<readonly Mention[], Map<string, Mention[]>>();

function indexOf({ mentions }: Tagged): Map<string, Mention[]> {
  let index = indexes.get(mentions);
  if (index) return index;
  index = new Map();
  for (const mention of mentions) {
    for (const term of new Set(mention.meanings.flatMap(({ kind, name }) => [kind, name]))) {
      addToGroup(index, term, mention);
    }
  }
  indexes.set(mentions, index);
  return index;
}

/** The mentions that mean any of the terms, in the order of the text. */
export function mentionsOf(tagged: Tagged, terms: string | readonly string[]): readonly Mention[] {
  const index = indexOf(tagged);
  if (typeof terms === "string") return index.get(terms) ?? [];
  let found: readonly Mention[] = [];
  for (const term of terms) {
    const some = index.get(term);
    if (!some) continue;
    const earlier = found;
    found = earlier.length
      ? tagged.mentions.filter((mention) => earlier.includes(mention) || some.includes(mention))
      : some;
  }
  return found;
}

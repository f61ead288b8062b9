import { nameKey } from "../../base/fold.js";
import { grouped } from "../../base/grouped.js";
import type { Book } from "../../rules-index/library/book.js";
import type { Section } from "../../rules-index/section.js";

const paired = new WeakMap<Book, Map<Section, Section[]>>();

function pairsIn(book: Book): Map<Section, Section[]> {
  const named = book.descendants(null).filter(({ title, numbered }) => title && !numbered);
  // A book may follow a card's name with its type, or with the mark of a reprint.
  const groups = grouped(named, ({ title }) => nameKey((title ?? "").replace(/\s*(\(.*\)|Ω+)/g, "")));
  const pairs = new Map<Section, Section[]>();
  for (const group of groups.values()) {
    const kinds = grouped(group, ({ authority }) => authority === "card");
    for (const section of group) pairs.set(section, kinds.get(section.authority !== "card") ?? []);
  }
  return pairs;
}

/** A card's entry and an imported book's heading for it go by one name, so what a judge attaches to either holds for both. */
export function withNamesakes(book: Book, sections: readonly Section[]): Section[] {
  const pairs = paired.get(book) ?? pairsIn(book);
  paired.set(book, pairs);
  return sections.flatMap((section) => [section, ...(pairs.get(section) ?? [])]);
}

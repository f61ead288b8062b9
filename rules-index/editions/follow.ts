import { LRUCache } from "lru-cache";
import { nameKey } from "../../base/fold.js";
import { grouped } from "../../base/grouped.js";
import type { Book } from "../library/book.js";
import { keyWordsOf } from "../library/likeness.js";
import { isOurWords, type Section } from "../section.js";
import { LEAST_LIKENESS } from "./pairing.js";
import { signatureOf, type Worded } from "./wording.js";

/** A rule as it stood when a ruling or a house rule cited it. `document` is the name that its editions share. */
export interface Citation extends Worded {
  address: string;
  document: string;
}

export interface Followed {
  section: Section;
  moved: boolean;
  reworded: boolean;
}

/** What a section is compared by. Its key words are one string, each between spaces, since a set for each would be large. */
interface Gist {
  section: Section;
  title: string;
  words: string;
  wordCount: number;
}

interface Memory {
  bySignature?: Map<string, Section[]>;
  gists?: Gist[];
  followed: LRUCache<string, { to?: Followed }>;
}

const memories = new WeakMap<Book, Memory>();

function gistOf(section: Section): Gist {
  const words = keyWordsOf(section);
  return { section, title: nameKey(section.title ?? ""), words: ["", ...words, ""].join(" "), wordCount: words.size };
}

function likest(citation: Citation, candidates: readonly Gist[]): Section | undefined {
  const wanted = [...keyWordsOf(citation)].map((word) => ` ${word} `);
  const wantedTitle = citation.title === null ? undefined : nameKey(citation.title);
  let best: { section?: Section; score: number } = { score: 0 };
  for (const { section, title, words, wordCount } of candidates) {
    const shared = wanted.reduce((count, word) => count + Number(words.includes(word)), 0);
    const overlap = wanted.length + wordCount ? (2 * shared) / (wanted.length + wordCount) : 1;
    const samePlace = section.address === citation.address;
    const score = overlap + (title === wantedTitle ? 1 : 0) + (samePlace ? 0.1 : 0);
    if (score > best.score && score >= LEAST_LIKENESS[samePlace ? "sameParent" : "anywhere"] - 0.1)
      best = { section, score };
  }
  return best.section;
}

function search(book: Book, citation: Citation, memory: Memory): Followed | undefined {
  const ofDocument = (section: Section): boolean => book.editionOf(section).name === citation.document;
  const source = book.editions.find(({ name }) => name === citation.document);
  const [atAddress] = book.at(citation.address);
  // A digest and the book that it restates share addresses but no words, so a change between them is no rewording.
  if (atAddress && !ofDocument(atAddress) && (source ? source.bundled : isOurWords(atAddress))) {
    // Unless the book has another rule at that number.
    return { section: atAddress, moved: false, reworded: book.cited(citation.address) !== atAddress };
  }
  const signature = signatureOf(citation);
  const unmoved = book.at(citation.address).find((section) => signatureOf(section) === signature);
  memory.bySignature ??= unmoved ? undefined : grouped(book.descendants(null), signatureOf);
  const same = unmoved ?? memory.bySignature?.get(signature)?.find((section) => !source || ofDocument(section));
  if (same) return { section: same, moved: same.address !== citation.address, reworded: false };
  memory.gists ??= book.descendants(null).map(gistOf);
  const section = likest(
    citation,
    source ? memory.gists.filter(({ section }) => section.editionId === source.id) : memory.gists,
  );
  return section && { section, moved: section.address !== citation.address, reworded: true };
}

/** Today's section for a rule that was cited earlier, wherever it has moved; nothing if it is gone. */
export function follow(book: Book, citation: Citation): Followed | undefined {
  const unchanged = book
    .at(citation.address)
    .find(({ title, text }) => text === citation.text && title === citation.title);
  if (unchanged) return { section: unchanged, moved: false, reworded: false };
  const memory = memories.get(book) ?? { followed: new LRUCache({ max: 5000 }) };
  memories.set(book, memory);
  const key = [citation.document, citation.address, citation.title, citation.text].join("\n");
  const known = memory.followed.get(key) ?? { to: search(book, citation, memory) };
  memory.followed.set(key, known);
  return known.to;
}

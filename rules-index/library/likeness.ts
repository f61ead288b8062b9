import { foldedWords } from "../../base/fold.js";
import type { Section } from "../section.js";

type Worded = Pick<Section, "title" | "text">;

/** The first five letters of each longer word: enough to tell whether two passages are about the same thing. */
export function keyWords(text: string): Set<string> {
  return new Set(foldedWords(text).flatMap((word) => (word.length > 3 ? word.slice(0, 5) : [])));
}

export function keyWordsOf({ title, text }: Worded): Set<string> {
  const all = `${title ?? ""} ${text}`;
  const words = keyWords(all);
  // Short words are all that a heading such as "Set Up" has.
  return words.size > 1 ? words : new Set(foldedWords(all));
}

/** From 0, for no word in common, to 1. */
export function overlap(left: ReadonlySet<string>, right: ReadonlySet<string>): number {
  let shared = 0;
  for (const word of left) if (right.has(word)) shared++;
  return left.size + right.size ? (2 * shared) / (left.size + right.size) : 1;
}

export function likeness(a: Worded, b: Worded): number {
  return overlap(keyWordsOf(a), keyWordsOf(b));
}

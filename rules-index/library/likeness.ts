import { foldedWords } from "../../base/fold.js";
import type { Section } from "../section.js";

/** The first five letters of each longer word: enough to tell whether two passages are about the same thing. */
function wordsOf({ title, text }: Section): Set<string> {
  return new Set(foldedWords(`${title ?? ""} ${text}`).flatMap((word) => (word.length > 3 ? word.slice(0, 5) : [])));
}

/** From 0, for no word in common, to 1. */
export function likeness(a: Section, b: Section): number {
  const [left, right] = [wordsOf(a), wordsOf(b)];
  const shared = [...left].filter((word) => right.has(word)).length;
  return left.size + right.size ? (2 * shared) / (left.size + right.size) : 1;
}

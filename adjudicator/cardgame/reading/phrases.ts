import type { Reading } from "../../reader/reading.js";
import { is, type Mention } from "../../reader/tagging.js";

/** The question's words, or those of one clause, for the few things that are told by small words and not by terms. */
export function wordsOf(reading: Reading, clause?: Mention["clause"]): string {
  return reading.tagged.tokens
    .slice(clause?.start, clause?.end)
    .map(({ word }) => word)
    .join(" ");
}

export function says(reading: Reading, ...words: string[]): boolean {
  return reading.tagged.tokens.some(({ word }) => words.includes(word));
}

/** Whether the question opens with one of these: "is", "does". */
export function opensWith(reading: Reading, ...words: string[]): boolean {
  return words.includes(reading.tagged.questionWord ?? "");
}

/** The value of the first key that the mention means. */
export function valueFor<const Value>(mention: Mention | undefined, values: Record<string, Value>): Value | undefined {
  return Object.entries(values).find(([term]) => is(mention, term))?.[1];
}

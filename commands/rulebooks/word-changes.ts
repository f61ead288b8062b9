import { diffWordsWithSpace } from "diff";
import type { Pair } from "../../rules-index/editions/compare.js";
import type { Section } from "../../rules-index/section.js";
import type { Span } from "../framework/view.js";

const CONTEXT_WORDS = 6;
/** Past this many edits a word-by-word view says nothing, and finding it takes long. */
const MOST_EDITS = 400;

export interface WordChange {
  change: "same" | "added" | "removed";
  text: string;
}

function wordsOf({ title, text }: Section): string {
  return [title, text].filter(Boolean).join("\n");
}

export function wordChanges({ before, after }: Pair): WordChange[] {
  const parts = diffWordsWithSpace(wordsOf(before), wordsOf(after), { maxEditLength: MOST_EDITS }) ?? [
    { value: wordsOf(before), added: false, removed: true },
    { value: wordsOf(after), added: true, removed: false },
  ];
  const changes: WordChange[] = [];
  let [removed, added] = ["", ""];
  const flush = (): void => {
    if (removed) changes.push({ change: "removed", text: removed });
    if (added) changes.push({ change: "added", text: added });
    [removed, added] = ["", ""];
  };
  for (const [i, part] of parts.entries()) {
    // A lone space between two changes joins them, so that a rewritten phrase reads as one.
    const joins = part.value === " " && Boolean(removed || added) && i < parts.length - 1;
    if (!part.added && !part.removed && !joins) {
      flush();
      changes.push({ change: "same", text: part.value });
      continue;
    }
    if (!part.added) removed += part.value;
    if (!part.removed) added += part.value;
  }
  flush();
  return changes;
}

/** The changes, with a few of the words around each. */
export function wordChangeSpans(changes: readonly WordChange[]): Span[] {
  return changes.map(({ change, text }, i) => {
    const flat = text.replaceAll("\n", " ");
    if (change !== "same") return { style: change, text: flat };
    const words = flat.split(" ");
    const [opening, closing] = [i > 0 ? CONTEXT_WORDS : 0, i < changes.length - 1 ? CONTEXT_WORDS : 0];
    if (words.length <= opening + closing + 2) return flat;
    return [...words.slice(0, opening), "…", ...words.slice(words.length - closing)].join(" ");
  });
}

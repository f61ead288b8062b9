import { shortened } from "../../base/phrasing.js";
import { keyWords } from "../../rules-index/library/likeness.js";

const LONGEST_QUOTATION = 330;

/** A short rule whole; of a long one, the sentences that the step rests on, with ellipses for the rest. */
export function excerptFor(rule: string, step: string): string {
  if (rule.length <= LONGEST_QUOTATION) return rule;
  const sentences = rule.split(/(?<=[.!?])\s+(?=\P{Ll})|\n+/u);
  const wanted = keyWords(step);
  const scores = sentences.map((sentence) => {
    const words = keyWords(sentence);
    return [...words].filter((word) => wanted.has(word)).length / Math.sqrt(words.size + 8);
  });
  const first = scores.indexOf(Math.max(...scores));
  let end = first + 1;
  while (end < sentences.length && sentences.slice(first, end + 1).join(" ").length <= LONGEST_QUOTATION) end++;
  const excerpt = shortened(sentences.slice(first, end).join(" "), 2 * LONGEST_QUOTATION);
  return `${first > 0 ? "… " : ""}${excerpt}${end < sentences.length ? " …" : ""}`;
}

import { shortened } from "../../base/phrasing.js";
import { keyWords } from "../../rules-index/library/likeness.js";

const LONGEST_QUOTATION = 330;

function bestOf(passages: readonly string[], wanted: ReadonlySet<string>): number {
  const scores = passages.map((passage) => {
    const words = keyWords(passage);
    return [...words].filter((word) => wanted.has(word)).length / Math.sqrt(words.size + 8);
  });
  return scores.indexOf(Math.max(...scores));
}

/** A short rule whole; of a long one, the sentences that the step rests on, with ellipses for the rest. */
export function excerptFor(rule: string, step: string): string {
  const wanted = keyWords(step);
  const paragraphs = rule.split(/\n+/);
  if (rule.length <= LONGEST_QUOTATION) return paragraphs.join(" ");
  const at = bestOf(paragraphs, wanted);
  const sentences = (paragraphs[at] ?? "").replace(/^• /, "").split(/(?<=[.!?])\s+(?=\P{Ll})/u);
  const fits = (from: number, to: number): boolean => sentences.slice(from, to).join(" ").length <= LONGEST_QUOTATION;
  const first = fits(0, sentences.length) ? 0 : bestOf(sentences, wanted);
  let end = first + 1;
  while (end < sentences.length && fits(first, end + 1)) end++;
  const excerpt = shortened(sentences.slice(first, end).join(" "), 2 * LONGEST_QUOTATION);
  const [cutBefore, cutAfter] = [at > 0 || first > 0, at < paragraphs.length - 1 || end < sentences.length];
  return `${cutBefore ? "… " : ""}${excerpt}${cutAfter ? " …" : ""}`;
}

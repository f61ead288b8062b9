import { isOurWords } from "../section.js";
import type { Corpus } from "./corpus.js";
import type { Matcher } from "./matcher.js";
import type { Ranked } from "./rank.js";
import type { SearchIndex } from "./search-index.js";
import type { Hit } from "./types.js";

/** The share of their words that two documents' passages must have in common to be one rule. */
const SAME_RULE = { reprinted: 0.85, restated: 0.5 };
/** Shorter passages than this can read alike under two headings and still say different things. */
const SELF_CONTAINED = 14;

/** The best passages as hits: one for a section, and one for a thing that is said twice. */
export function hitsOf(index: SearchIndex, matcher: Matcher, ranked: readonly Ranked[], limit: number): Hit[] {
  const { corpus } = index;
  const kept: Ranked[] = [];
  for (const one of ranked) {
    if (kept.length >= limit) break;
    if (!kept.some(({ passage }) => sayTheSame(index, passage, one.passage))) kept.push(one);
  }
  return kept.map(({ passage, merit }) => {
    const span = corpus.passage(passage);
    const text = corpus.textOf(span);
    const marks = marksIn(corpus, passage, text, matcher);
    return {
      section: corpus.tree.at(span.place),
      passage: text,
      trail: corpus.tree.trail(span.place),
      marks,
      score: merit,
    };
  });
}

function sayTheSame({ corpus, entries }: SearchIndex, a: number, b: number): boolean {
  const one = corpus.sectionOf(a);
  const other = corpus.sectionOf(b);
  if (one === other) return true;
  const sameAddress = one.address === other.address;
  const isRestated = sameAddress || isOurWords(one) !== isOurWords(other);
  const needed = one.editionId === other.editionId ? 1 : SAME_RULE[isRestated ? "restated" : "reprinted"];
  const shorter = Math.min(corpus.bodies.lengthOf(a), corpus.bodies.lengthOf(b));
  if (shorter < needed * Math.max(corpus.bodies.lengthOf(a), corpus.bodies.lengthOf(b))) return false;

  const titleOf = (passage: number): string => entries.of(passage)?.title.join() ?? "";
  // Each card's own note matters, even where another card has the same one.
  const needsItsHeading = shorter < SELF_CONTAINED || (entries.of(a)?.special && entries.of(b)?.special);
  if (!sameAddress && (needsItsHeading || isRestated) && titleOf(a) !== titleOf(b)) return false;
  const [left, right] = [corpus.bodies.row(a), corpus.bodies.row(b)];
  if (needed === 1) return left.every((token, i) => token === right[i]);
  const [words, otherWords] = [new Set(left), new Set(right)];
  const shared = [...words].filter((token) => otherWords.has(token)).length;
  return shared / (words.size + otherWords.size - shared) >= needed;
}

function marksIn(corpus: Corpus, passage: number, text: string, matcher: Matcher): Hit["marks"] {
  const marks: Hit["marks"] = [];
  for (let i = 0, count = matcher.find(corpus.bodies, passage); i < count; i++) {
    const mark = corpus.spanOf(matcher.foundAt[i] ?? 0, matcher.found[i]?.tokens.length ?? 1);
    if (mark.end === mark.start) continue;
    const last = marks.at(-1);
    const isNext = last && mark.start === last.end + 1 && " –-".includes(text.charAt(last.end));
    if (last && (isNext || mark.start <= last.end)) last.end = Math.max(last.end, mark.end);
    else marks.push(mark);
  }
  return marks;
}

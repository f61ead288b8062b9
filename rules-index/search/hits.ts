import { eachWord } from "../../base/words.js";
import { BREAK } from "./corpus.js";
import type { Matcher } from "./matcher.js";
import type { Ranked } from "./rank.js";
import type { SearchIndex } from "./search-index.js";
import type { Hit } from "./types.js";

/** The share of their words that two documents' passages must have in common to be one rule. */
const SAME_RULE = { anywhere: 0.8, atOneAddress: 0.5 };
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
    const marks = marksIn(text, corpus.bodies.row(passage), matcher);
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
  const [one, other] = [corpus.sectionOf(a), corpus.sectionOf(b)];
  if (one === other) return true;
  const [left, right] = [corpus.bodies.row(a), corpus.bodies.row(b)];
  const isIdentical = left.length === right.length && left.every((token, i) => token === right[i]);
  if (one.editionId === other.editionId && !isIdentical) return false;
  const titleOf = (passage: number): string => corpus.titles.row(entries.of(passage)?.place ?? -1).join();
  const sameAddress = one.address === other.address;
  // Each card's own note matters, even where another card has the same one.
  const isOwnNote = entries.of(a)?.special && entries.of(b)?.special;
  if ((isOwnNote || left.length < SELF_CONTAINED) && !sameAddress && titleOf(a) !== titleOf(b)) return false;
  if (isIdentical) return true;
  const [words, otherWords] = [new Set(left), new Set(right)];
  const shared = [...words].filter((token) => otherWords.has(token)).length;
  return shared / (words.size + otherWords.size - shared) >= SAME_RULE[sameAddress ? "atOneAddress" : "anywhere"];
}

function marksIn(text: string, row: Uint32Array, matcher: Matcher): Hit["marks"] {
  const matches = matcher.find(row);
  // Where each token stands in the text.
  const starts: number[] = [];
  const ends: number[] = [];
  eachWord(text, (written, start) => {
    if (row[starts.length] === BREAK) {
      starts.push(start);
      ends.push(start);
    }
    starts.push(start);
    ends.push(start + written.length);
  });
  const marks: Hit["marks"] = [];
  for (const { at, length } of matches) {
    const start = starts[at];
    const end = ends[at + length - 1];
    if (start === undefined || end === undefined) continue;
    const last = marks.at(-1);
    if (last && (start <= last.end || /^[ –-]$/.test(text.slice(last.end, start)))) last.end = Math.max(last.end, end);
    else marks.push({ start, end });
  }
  return marks;
}

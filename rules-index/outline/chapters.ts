import { commonest, groupBy } from "../read/tally.js";
import { accept, fullStyle, type LabelCandidate, mayBeWord, PLAIN_WEIGHT, printStyle } from "./candidates.js";
import { bestChain } from "./chain.js";
import { partsKey } from "./full-numbers.js";
import { readLabel } from "./label.js";
import { step } from "./numerals.js";
import { isHeadingLike, type Piece } from "./piece.js";
import { couldBeTitle, isCapitals } from "./prose.js";

function chapterOf({ parts }: LabelCandidate): string {
  return partsKey(parts.slice(0, 1));
}

function headingScore({ piece, label, weight }: LabelCandidate, after: Piece | undefined): number {
  const isLoneNumber = !label.rest && !label.marks && !(after && !after.label && isHeadingLike(after));
  const looks = isHeadingLike(piece) ? 2 : couldBeTitle(label.rest) ? 1 : 0;
  return weight + looks + (label.word ? 2 : 0) - (isLoneNumber ? 1 : 0);
}

/** Accepts "7 Combat" as the chapter of the 7.1 that follows it, then chapters in that style with no rules of their own. */
export function acceptChapters(pieces: Piece[], singles: LabelCandidate[], rules: LabelCandidate[]): LabelCandidate[] {
  const byNumber = groupBy(singles, chapterOf);
  const printedAsZero = new Set(rules.filter(({ label }) => /^\w+\.0+$/.test(label.number)).map(chapterOf));
  const found = new Map<string, LabelCandidate>();
  const seen = new Set<string>();
  for (const [index, rule] of rules.entries()) {
    const chapter = chapterOf(rule);
    if (rule.piece.numbering?.repeated || seen.has(chapter)) continue;
    seen.add(chapter);
    const from = rules[index - 1]?.at ?? -1;
    const best = (byNumber.get(chapter) ?? [])
      .filter((single) => single.at > from && single.at < rule.at)
      .filter((single) => isHeadingLike(single.piece) || !(mayBeWord(single) || printedAsZero.has(chapter)))
      .map((single) => ({
        single,
        score: headingScore(single, pieces[single.at + 1]) + (single.at === rule.at - 1 ? 0.5 : 0),
      }))
      .reverse()
      .sort((a, b) => b.score - a.score)[0];
    if (best && best.score > 0) {
      found.set(chapter, accept(best.single, rule.piece.numbering?.series ?? ""));
    }
  }
  const bySeries = groupBy(found.values(), ({ piece }) => piece.numbering?.series ?? "");
  const inStyle = [...bySeries].flatMap(([series, chapters]) => acceptInStyle(singles, chapters, series, seen));
  return [...found.values(), ...inStyle];
}

function acceptInStyle(
  singles: LabelCandidate[],
  chapters: LabelCandidate[],
  series: string,
  withRules: Set<string>,
): LabelCandidate[] {
  // No list of steps has the word "Rule" before its numbers, or counts in hundreds.
  const isDistinct = ({ label }: LabelCandidate): boolean => label.word !== "" || /^\d{3}/.test(label.number);
  const styleOf = (chapter: LabelCandidate): string => (isDistinct(chapter) ? printStyle(chapter) : fullStyle(chapter));
  const style = commonest(chapters, styleOf);
  const known = new Set(chapters);
  const taken = new Set(chapters.map(chapterOf));
  const alike = singles.filter((single) => known.has(single) || (!single.piece.numbering && styleOf(single) === style));
  const chain = bestChain(alike.map((single) => ({ ...single, weight: known.has(single) ? 20 : single.weight })));
  const isNext = (from?: LabelCandidate, to?: LabelCandidate): boolean =>
    from?.parts[0] !== undefined && to?.parts[0] !== undefined && step(from.parts[0], to.parts[0]) === 1;
  const inSequence = chain.filter(
    (link, at) =>
      (isDistinct(link) && link.label.marks !== "") || isNext(chain[at - 1], link) || isNext(link, chain[at + 1]),
  );
  const displaced = alike.filter((single) => withRules.has(chapterOf(single)) && isHeadingLike(single.piece));
  return [...inSequence, ...displaced].flatMap((single) => {
    if (taken.has(chapterOf(single)) || single.weight <= 0) return [];
    taken.add(chapterOf(single));
    return [accept(single, series)];
  });
}

/** A chapter whose number was lost takes it back from its first rule, if its heading looks like the other chapters'. */
export function restoreChapterNumbers(
  pieces: Piece[],
  rules: LabelCandidate[],
  chapters: LabelCandidate[],
): LabelCandidate[] {
  const looksOf = ({ kind, level, guessed, label, text }: Piece): string =>
    `${kind === "heading" && !guessed ? level : "plain"} ${isCapitals(label?.rest ?? text)}`;
  const looks = commonest(chapters, ({ piece }) => looksOf(piece));
  const numbered = new Set(chapters.map(chapterOf));
  return rules.flatMap((rule, index) => {
    const label = readLabel(chapterOf(rule));
    const opensChapter = rule.parts.length === 2 && rule.parts[1]?.text === "1" && !rule.piece.numbering?.repeated;
    const before = rules[index - 1];
    if (!label || !opensChapter || numbered.has(label.number) || (before && chapterOf(before) === label.number))
      return [];
    const from = (before?.at ?? -1) + 1;
    const at = from + pieces.slice(from, rule.at).findLastIndex((piece) => piece.kind === "heading" || piece.numbering);
    const piece = pieces[at];
    if (at < from || !piece || piece.numbering || piece.role || looksOf(piece) !== looks) return [];
    numbered.add(label.number);
    piece.label = { ...label, rest: piece.text };
    return [
      accept(
        { at, piece, label: piece.label, parts: label.parts, weight: PLAIN_WEIGHT },
        rule.piece.numbering?.series ?? "",
      ),
    ];
  });
}

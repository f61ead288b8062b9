import { grouped } from "../../base/grouped.js";
import { commonest } from "../read/tally.js";
import { accept, fullStyle, type LabelCandidate, mayBeWord, PLAIN_WEIGHT, printStyle } from "./candidates.js";
import { bestChain, followsClosely } from "./chain.js";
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
  const byNumber = grouped(singles, chapterOf);
  const printedAsZero = new Set(rules.filter(({ label }) => /^\w+\.0+$/.test(label.number)).map(chapterOf));
  const following = new Map(singles.map((single, at) => [single, singles[at + 1]]));
  const opensList = (single: LabelCandidate, rule: LabelCandidate): boolean => {
    const next = following.get(single);
    return next !== undefined && next.at < rule.at && followsClosely(single.parts, next.parts);
  };
  const isItem = (single: LabelCandidate, rule: LabelCandidate): boolean =>
    opensList(single, rule) && following.get(single)?.label.marks === single.label.marks;
  const found = new Map<string, LabelCandidate>();
  const seen = new Set<string>();
  for (const [index, rule] of rules.entries()) {
    const chapter = chapterOf(rule);
    if (rule.piece.numbering?.repeated || seen.has(chapter)) continue;
    seen.add(chapter);
    const from = rules[index - 1]?.at ?? -1;
    const best = (byNumber.get(chapter) ?? [])
      .filter((single) => single.at > from && single.at < rule.at)
      .filter((single) => !(printedAsZero.has(chapter) && (single.label.marks === "[]" || opensList(single, rule))))
      .filter((single) => isHeadingLike(single.piece) || !(mayBeWord(single) || printedAsZero.has(chapter)))
      .map((single) => ({
        single,
        score:
          headingScore(single, pieces[single.at + 1]) +
          (single.at === rule.at - 1 ? 0.5 : 0) -
          (isItem(single, rule) ? 1 : 0),
      }))
      .reverse()
      .sort((a, b) => b.score - a.score)[0];
    if (best && best.score > 0) {
      found.set(chapter, accept(best.single, rule.piece.numbering?.series ?? ""));
    }
  }
  const bySeries = grouped(found.values(), ({ piece }) => piece.numbering?.series ?? "");
  const inStyle = [...bySeries].flatMap(([series, chapters]) => acceptInStyle(singles, chapters, series, seen));
  const chapters = [...found.values(), ...inStyle];
  return [...chapters, ...acceptBetween(singles, chapters, rules)];
}

/** The one "3." between the last rule of chapter 2 and chapter 4 is a chapter too, however its text is written. */
function acceptBetween(
  singles: LabelCandidate[],
  chapters: LabelCandidate[],
  rules: LabelCandidate[],
): LabelCandidate[] {
  const ends = new Map([...chapters, ...rules].map((each) => [chapterOf(each), each.at]));
  const byNumber = new Map(chapters.map((chapter) => [chapterOf(chapter), chapter]));
  return singles.flatMap((single, at) => {
    const value = single.parts[0]?.values.digit ?? 0;
    const [end, next] = [ends.get(String(value - 1)), byNumber.get(String(value + 1))];
    if (end === undefined || !next || ends.has(String(value)) || single.piece.numbering) return [];
    const before = singles[at - 1];
    const isInList = before && !before.piece.numbering && before.parts[0]?.values.digit === value - 1;
    const fits = single.at > end && single.at < next.at && printStyle(single) === printStyle(next);
    if (!fits || isInList || !single.label.marks || single.weight < PLAIN_WEIGHT) return [];
    ends.set(String(value), single.at);
    return [accept(single, next.piece.numbering?.series ?? "")];
  });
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
  const isUnmistakable = (link: LabelCandidate): boolean =>
    link.piece.kind === "heading" ? !mayBeWord(link) : isDistinct(link) && link.label.marks !== "";
  const inSequence = chain.filter(
    (link, at) =>
      isUnmistakable(link) ||
      // A chapter with rules stands beside them, so a sentence elsewhere with its number is a footnote or a step.
      ((isNext(chain[at - 1], link) || isNext(link, chain[at + 1])) &&
        (!withRules.has(chapterOf(link)) || isDistinct(link) || couldBeTitle(link.label.rest))),
  );
  const displaced = alike.filter((single) => withRules.has(chapterOf(single)) && isHeadingLike(single.piece));
  return [...inSequence, ...displaced].flatMap((single) => {
    if (taken.has(chapterOf(single)) || single.weight <= 0) return [];
    taken.add(chapterOf(single));
    return [accept(single, series)];
  });
}

function looksOf({ kind, level, guessed, label, text }: Piece): string {
  return `${kind === "heading" && !guessed ? level : "plain"} ${isCapitals(label?.rest ?? text)}`;
}

/** A chapter with no printed number takes the one in its first rule, if its heading looks like the other chapters'. */
export function restoreChapterNumbers(
  pieces: Piece[],
  rules: LabelCandidate[],
  chapters: LabelCandidate[],
): LabelCandidate[] {
  const numbered = new Set(chapters.map(chapterOf));
  const openings = rules.flatMap((rule, index) => {
    const before = rules[index - 1];
    const isFirst = rule.parts.length === 2 && rule.parts[1]?.text === "1" && !rule.piece.numbering?.repeated;
    if (!isFirst || numbered.has(chapterOf(rule)) || (before && chapterOf(before) === chapterOf(rule))) return [];
    const from = (before?.at ?? -1) + 1;
    const between = pieces.slice(from, rule.at).map((piece, nth) => ({ piece, at: from + nth }));
    const free = between.slice(between.findLastIndex(({ piece }) => piece.numbering) + 1);
    return [
      { rule, headings: free.filter(({ piece }) => piece.kind === "heading" && !piece.role && !piece.label?.marks) },
    ];
  });
  const highest = openings.flatMap(
    ({ headings }) => headings.toSorted((a, b) => a.piece.level - b.piece.level)[0] ?? [],
  );
  const models = chapters.length > 0 ? chapters : highest.length >= Math.max(3, openings.length / 2) ? highest : [];
  const looks = commonest(models, ({ piece }) => looksOf(piece));
  return openings.flatMap(({ rule, headings }) => {
    const label = readLabel(chapterOf(rule));
    const heading = headings.findLast(({ piece }) => looksOf(piece) === looks);
    if (!label || !heading || numbered.has(label.number) || !rule.label.number.includes(".")) return [];
    numbered.add(label.number);
    heading.piece.label = { ...label, rest: heading.piece.text };
    const chapter = { ...heading, label: heading.piece.label, parts: label.parts, weight: PLAIN_WEIGHT };
    return [accept(chapter, rule.piece.numbering?.series ?? "")];
  });
}

import { commonest, groupBy } from "../read/tally.js";
import { fullStyle, type LabelCandidate, mayBeWord, PLAIN_WEIGHT, placedStyle, printStyle } from "./candidates.js";
import { bestChain, countExactSteps } from "./chain.js";
import { partsKey } from "./full-numbers.js";
import { lowestValue, step } from "./numerals.js";
import { hasMarkedLabel, isHeadingLike, type Piece } from "./piece.js";
import { couldBeTitle } from "./prose.js";

function accept(candidate: LabelCandidate, series: string): LabelCandidate {
  candidate.piece.numbering = { address: candidate.label.number, parent: null, series };
  return candidate;
}

function chapterOf({ parts }: LabelCandidate): string {
  return partsKey(parts.slice(0, 1));
}

function headingScore({ piece, label, weight }: LabelCandidate): number {
  const looks = isHeadingLike(piece) ? 2 : couldBeTitle(label.rest) ? 1 : 0;
  return weight + looks + (label.word ? 2 : 0) - (label.rest ? 0 : 1);
}

/** Accepts "7 Combat" as the chapter of the 7.1 that follows it, then chapters in that style with no rules of their own. */
export function acceptChapters(singles: LabelCandidate[], rules: LabelCandidate[]): LabelCandidate[] {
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
      .map((single) => ({ single, score: headingScore(single) + (single.at === rule.at - 1 ? 0.5 : 0) }))
      .reverse()
      .sort((a, b) => b.score - a.score)[0];
    if (best && best.score > PLAIN_WEIGHT - 0.5) {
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
  const styleOf = (chapter: LabelCandidate): string => (chapter.label.word ? printStyle(chapter) : fullStyle(chapter));
  const style = commonest(chapters, styleOf);
  const known = new Set(chapters);
  const taken = new Set(chapters.map(chapterOf));
  const alike = singles.filter((single) => known.has(single) || (!single.piece.numbering && styleOf(single) === style));
  const chain = bestChain(alike.map((single) => ({ ...single, weight: known.has(single) ? 20 : single.weight })));
  const isNext = (from?: LabelCandidate, to?: LabelCandidate): boolean =>
    from?.parts[0] !== undefined && to?.parts[0] !== undefined && step(from.parts[0], to.parts[0]) === 1;
  const inSequence = chain.filter((link, at) => isNext(chain[at - 1], link) || isNext(link, chain[at + 1]));
  const displaced = alike.filter((single) => withRules.has(chapterOf(single)) && isHeadingLike(single.piece));
  return [...inSequence, ...displaced].flatMap((single) => {
    if (taken.has(chapterOf(single)) || single.weight <= 0) return [];
    taken.add(chapterOf(single));
    return [accept(single, series)];
  });
}

interface Series {
  style: string;
  chain: LabelCandidate[];
  /** How many pieces lie between its first number and its last. */
  span: number;
}

/** The styles of label that count upwards once through the book, where lists and sub-rules keep starting again. */
function findSeries(singles: LabelCandidate[]): Series[] {
  const found: Series[] = [];
  for (const styleOf of [printStyle, placedStyle, fullStyle]) {
    for (const [style, members] of groupBy(singles, styleOf)) {
      const usual = commonest(members, placedStyle);
      const chain = bestChain(
        members.map((member) => ({ ...member, weight: member.weight + (placedStyle(member) === usual ? 0.5 : 0) })),
      );
      const sound = members.filter(({ weight }) => weight > 0);
      const starts = sound.filter(({ parts }) => parts[0] && lowestValue(parts[0]) === 1).length;
      const explains = chain.length >= sound.length * (styleOf === fullStyle ? 0.6 : 0.8);
      const [first, last] = [chain[0], chain.at(-1)];
      if (!first || !last || !explains || (starts > 1 && chain.length < 3 * starts)) continue;
      found.push({ style, chain, span: last.at - first.at });
    }
  }
  return found.sort((a, b) => b.span - a.span || b.chain.length - a.chain.length);
}

/**
 * Accepts runs of one-part numbers that are cited by themselves: the top of an outline ("I.", "Rule 4"), articles
 * counted on through the chapters, parts and appendices. `isExcerpt` says that even a short plain list is one.
 */
export function acceptSeries(singles: LabelCandidate[], pieces: Piece[], isExcerpt: boolean): LabelCandidate[] {
  const free = singles.filter((single) => !single.piece.numbering && !(mayBeWord(single) && !isRomanHeading(single)));
  let accepted: LabelCandidate[] = [];
  for (const { style, chain, span } of findSeries(free)) {
    const [first, last] = [chain[0], chain.at(-1)];
    if (!first || !last || chain.some(({ piece }) => piece.numbering)) continue;
    const share = (test: (link: LabelCandidate) => boolean): number => chain.filter(test).length / chain.length;
    const isTitled = share(({ piece }) => isHeadingLike(piece)) >= 0.6;
    const isDeclared = share(({ piece }) => piece.kind === "heading" && !piece.guessed) >= 0.6;
    const isWorded = first.label.word !== "";
    const counts = chain.length > 1 && countExactSteps(chain) >= (chain.length - 1) * 0.5;
    const holdsText = span >= chain.length * 1.5 - 1 || share(({ label }) => label.rest.length > 40) >= 0.5;
    const inside = pieces.slice(first.at, last.at).some(({ numbering }) => numbering);
    const above = pieces.slice(0, first.at).findLast(({ numbering }) => numbering);
    let stands: boolean;
    if (inside) {
      const isPunctuated = first.label.marks !== "" || hasMarkedLabel(first.piece);
      stands = counts && (isTitled || isWorded || (isPunctuated && span >= pieces.length * 0.4));
    } else if (above) {
      const outranks = isDeclared && above.kind === "heading" && first.piece.level <= above.level;
      stands = outranks || /^(app|ann|anh|ane|apé|bij|при)/iu.test(first.label.word);
    } else {
      const fillsBook = span >= (pieces.length - 1) * 0.4 && (chain.length > 2 || pieces.length <= 4);
      const isOnlyScheme = !pieces.some(({ numbering }) => numbering);
      const standsOut = (isDeclared && (counts || isOnlyScheme)) || (isWorded && (counts || isTitled));
      const isRules = counts && (isTitled || holdsText) && (fillsBook || (isTitled && holdsText));
      stands = standsOut || (isOnlyScheme && (isRules || isExcerpt));
    }
    if (stands) accepted = accepted.concat(chain.map((link) => accept(link, style)));
  }
  return accepted;
}

function isRomanHeading({ piece, parts }: LabelCandidate): boolean {
  return parts[0]?.form === "upper" && parts[0].values.roman !== undefined && isHeadingLike(piece);
}

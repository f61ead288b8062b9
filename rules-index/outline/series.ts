import { grouped } from "../../base/grouped.js";
import { commonest, shareOf } from "../read/tally.js";
import {
  accept,
  fullStyle,
  type LabelCandidate,
  mayBeWord,
  PLAIN_WEIGHT,
  placedStyle,
  printStyle,
} from "./candidates.js";
import { bestChain, countExactSteps, opensBook } from "./chain.js";
import { lowestValue, stepIn } from "./numerals.js";
import { hasMarkedLabel, isHeadingLike, type Piece, printedText } from "./piece.js";
import { couldBeTitle } from "./prose.js";
import { findRuns, isEven, isSpread, spanOf } from "./runs.js";

interface Series {
  style: string;
  chain: LabelCandidate[];
  /** How many pieces lie between its first number and its last. */
  span: number;
}

/** The capitals that are Roman numerals: not the "I." that follows "H.", unless an "A." comes next. */
export function findRomans(singles: LabelCandidate[]): Set<LabelCandidate> {
  const capitals = singles.filter(({ parts }) => parts[0]?.form === "upper");
  return new Set(
    capitals.filter(({ parts: [numeral] }, nth) => {
      const before = capitals[nth - 1]?.parts[0];
      const isLetter = before && numeral && stepIn("letter", before, numeral) === 1;
      return numeral?.values.roman !== undefined && (!isLetter || capitals[nth + 1]?.label.number === "A");
    }),
  );
}

/** "J." can follow "I.", but not in a series that goes on to "II.". */
function inOneSystem(chain: LabelCandidate[]): LabelCandidate[] {
  const isRoman = chain.some(({ label }) => /^(?:III|IV|VI)/i.test(label.number));
  return isRoman ? chain.filter(({ parts }) => parts[0]?.values.roman !== undefined) : chain;
}

/** The styles of label that count upwards once through the book, where lists and sub-rules keep starting again. */
export function findSeries(singles: LabelCandidate[], pieces: Piece[]): Series[] {
  const wide = pieces.length * 0.4;
  const firstRule = pieces.findIndex(({ numbering }) => numbering);
  const found: Series[] = [];
  const longRuns: Series[] = [];
  const romans = findRomans(singles);
  // Roman headings are told from the letters beneath them even where their indents differ from page to page.
  const romanStyle = (single: LabelCandidate): string => (romans.has(single) ? `${printStyle(single)} roman` : "");
  for (const styleOf of [printStyle, placedStyle, fullStyle, romanStyle]) {
    for (const [style, all] of grouped(singles, styleOf)) {
      if (!style) continue;
      // A heading that a summary also lists counts once.
      const lastOf = new Map(all.map((member) => [printedText(member.piece).toLowerCase(), member]));
      const isListed = (member: LabelCandidate, nth: number): boolean =>
        lastOf.get(printedText(member.piece).toLowerCase()) !== member &&
        member.label.rest !== "" &&
        [all[nth - 1], all[nth + 1]].some((beside) => beside && Math.abs(beside.at - member.at) === 1);
      const members = all.filter((member, nth) => !isListed(member, nth));
      for (const run of findRuns(all.filter(({ weight }) => weight > 0))) {
        const span = spanOf(run);
        const isOuter = firstRule < 0 || (run[0]?.at ?? 0) < firstRule;
        if (run.length > 2 && span >= wide && isOuter && isEven(run) && isSpread(run))
          longRuns.push({ style, chain: run, span });
      }
      const usual = commonest(members, placedStyle);
      const chain = inOneSystem(
        bestChain(
          members.map((member) => ({ ...member, weight: member.weight + (placedStyle(member) === usual ? 0.5 : 0) })),
        ),
      );
      const sound = members.filter(({ weight }) => weight > 0);
      const starts = sound.filter(({ parts }) => parts[0] && lowestValue(parts[0]) === 1).length;
      const explains = chain.length >= sound.length * (styleOf === fullStyle ? 0.6 : 0.8);
      const [first, last] = [chain[0], chain.at(-1)];
      if (!first || !last || !explains || (starts > 1 && chain.length < 3 * starts)) continue;
      found.push({ style, chain, span: last.at - first.at });
    }
  }
  // A run that reaches across the book is its outline, whatever lists, prefaces and appendices share its style.
  for (const run of longRuns) if (!found.some(({ span }) => span >= run.span * 0.7)) found.push(run);
  return found.sort((a, b) => b.span - a.span || b.chain.length - a.chain.length);
}

/** The share of a chain's labels beneath which a list of another sort starts afresh. */
export function shareWithLists(chain: LabelCandidate[], pieces: Piece[]): number {
  return shareOf(chain, ({ at, parts, label }) => {
    const item = pieces.slice(at + 1, at + 6).find((piece) => piece.label?.marks)?.label;
    if (!item || item.parts.length > 1 || !(label.marks || label.word)) return false;
    return opensBook(item.parts) && (item.parts[0]?.form !== parts[0]?.form || item.number === "A");
  });
}

export function mayStandAlone(single: LabelCandidate): boolean {
  const isFootnote = single.label.marks === "[]";
  return !single.piece.numbering && !isFootnote && !(mayBeWord(single) && !isRomanHeading(single));
}

/** Whether a chain was only picked from lists that keep starting again, as "Section I" or "a." does under each rule. */
function isPickedFromLists(chain: LabelCandidate[], singles: LabelCandidate[]): boolean {
  const [first] = chain;
  if (!first) return false;
  const starts = singles.filter(
    (single) => single.weight >= PLAIN_WEIGHT && printStyle(single) === printStyle(first) && opensBook(single.parts),
  );
  const restarts = new Set(starts.map(({ label }) => label.rest)).size;
  if (first.label.word || first.parts[0]?.form === "lower") return restarts > 2;
  return restarts > 2 && !(opensBook(first.parts) && countExactSteps(chain) >= (chain.length - 1) * 0.8);
}

/**
 * Accepts runs of one-part numbers that are cited by themselves: the top of an outline ("I.", "Rule 4"), articles
 * counted on through the chapters, parts and appendices. `isExcerpt` says that even a short plain list is one.
 */
export function acceptSeries(singles: LabelCandidate[], pieces: Piece[], isExcerpt: boolean): LabelCandidate[] {
  const free = singles.filter(mayStandAlone);
  const chapter = isExcerpt ? undefined : soleChapter(free, pieces);
  if (chapter) return [accept(chapter, printStyle(chapter))];
  const chapters = new Set(
    pieces.flatMap(({ numbering, label }) =>
      numbering && (label?.parts.length ?? 0) > 1 ? label?.parts[0]?.text : [],
    ),
  );
  let accepted: LabelCandidate[] = [];
  for (const { style, chain, span } of findSeries(free, pieces)) {
    const [first, last] = [chain[0], chain.at(-1)];
    if (!first || !last || chain.some(({ piece }) => piece.numbering)) continue;
    const share = (test: (link: LabelCandidate) => boolean): number => shareOf(chain, test);
    const hasBodies = span >= (chain.length - 1) * 4 && !pieces.some(({ numbering }) => numbering);
    const isTitled =
      share(({ piece, label }) => isHeadingLike(piece) || (hasBodies && couldBeTitle(label.rest))) >= 0.6;
    const isDeclared = share(({ piece }) => piece.kind === "heading" && !piece.guessed) >= 0.6;
    const isWorded = first.label.word !== "";
    // Chapters can skip any number of numbers, if a list starts afresh under each.
    const counts =
      (chain.length > 1 && countExactSteps(chain) >= (chain.length - 1) * 0.5) ||
      (chain.length > 2 && shareWithLists(chain, pieces) >= 0.8);
    const holdsText = span >= chain.length * 1.5 - 1 || share(({ label }) => label.rest.length > 40) >= 0.5;
    const inside = pieces.slice(first.at, last.at).some(({ numbering }) => numbering);
    const above = pieces.slice(0, first.at).findLast(({ numbering }) => numbering);
    let stands: boolean;
    if (inside) {
      const isPunctuated = first.label.marks !== "" || hasMarkedLabel(first.piece);
      const holdsRules = ({ at }: LabelCandidate, nth: number): boolean =>
        pieces.slice(at, chain[nth + 1]?.at).some(({ numbering }) => numbering);
      const isOuter = isTitled && shareOf([...chain.entries()], ([nth, link]) => holdsRules(link, nth)) >= 0.5;
      // Footnotes and cards count through the book too, but the chapters have their numbers.
      const clashes = !isWorded && !isOuter && chapters.has(first.label.number);
      const reaches = (isPunctuated || isTitled) && isEven(chain) && span >= pieces.length * 0.4;
      stands = counts && !clashes && !isPickedFromLists(chain, free) && (isOuter || isWorded || reaches);
    } else if (above) {
      const outranks = isDeclared && above.kind === "heading" && first.piece.level <= above.level;
      // One number above them all is the place of this page in a larger work.
      const isUnderTitle =
        isWorded && counts && !above.label?.word && pieces.filter(({ numbering }) => numbering).length === 1;
      stands = outranks || isUnderTitle || /^(app|ann|anh|ane|apé|bij|при)/iu.test(first.label.word);
    } else {
      const fillsBook = span >= (pieces.length - 1) * 0.4 && (chain.length > 2 || pieces.length <= 4);
      const isOnlyScheme = !pieces.some(({ numbering }) => numbering);
      // "2 Player Game" and "3 Player Game" count upwards too, but are few among the headings and do not start at 1.
      const isUsual =
        chain.length >=
        pieces.filter(({ kind, level }) => kind === "heading" && level === first.piece.level).length / 2;
      const isOutline = counts
        ? isUsual || first.parts.every((part) => lowestValue(part) <= 1)
        : isUsual && isOnlyScheme;
      const standsOut = (isDeclared && isOutline) || (isWorded && (counts || isTitled));
      const isRules = counts && !isDeclared && (isTitled || holdsText) && (fillsBook || (isTitled && holdsText));
      stands = standsOut || (isOnlyScheme && (isRules || isExcerpt));
    }
    if (stands) accepted = accepted.concat(chain.map((link) => accept(link, style)));
  }
  return accepted;
}

/** A page can hold one chapter of an outline: "III. Teams", then its "A." and "B.". */
function soleChapter([first, ...others]: LabelCandidate[], pieces: Piece[]): LabelCandidate | undefined {
  if (!first || first.at > 4 || !(first.label.marks || first.label.word) || pieces.some(({ numbering }) => numbering))
    return undefined;
  const [item] = others;
  if (!item || !couldBeTitle(first.label.rest) || others.some(({ label }) => label.word)) return undefined;
  if (isRomanHeading(first) && !first.label.word)
    return item.label.number === "A" && !others.some(isRomanHeading) ? first : undefined;
  const hasPeer = others.some((other) => printStyle(other) === printStyle(first));
  return !hasPeer && item.at <= first.at + 3 && others.length > 1 && opensBook(item.parts) ? first : undefined;
}

function isRomanHeading({ piece, parts }: LabelCandidate): boolean {
  return parts[0]?.form === "upper" && parts[0].values.roman !== undefined && isHeadingLike(piece);
}

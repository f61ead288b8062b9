import { foldedWords } from "../../base/fold.js";
import { grouped } from "../../base/grouped.js";
import { fullStyle, type LabelCandidate, mayBeWord, placedStyle, printStyle } from "./candidates.js";
import { countBy } from "./count-by.js";
import { isBareLetter, numberKey } from "./label.js";
import { type Numeral, type NumeralSystem, SYSTEMS, stepIn } from "./numerals.js";
import { hasMarkedLabel, isHeadingLike, type Piece } from "./piece.js";
import { couldBeTitle, startsLowerCase } from "./prose.js";
import { findResumptions } from "./resumptions.js";

/** A label that prints only its last part: the "b." that is cited as 3.7.b. */
export interface SubItem {
  candidate: LabelCandidate;
  system: NumeralSystem;
  parent: Piece;
}

interface OpenList {
  last: LabelCandidate;
  system: NumeralSystem;
  /** Null for a list that has no addresses, such as a second one under the same rule. */
  parent: Piece | null;
}

const DEEPEST_LIST = 8;
const LOOK_AHEAD = 6;

function numeralOf({ parts }: LabelCandidate): Numeral {
  return parts[0] as Numeral;
}

function distance(list: OpenList, candidate: LabelCandidate | undefined): number {
  if (!candidate || printStyle(list.last) !== printStyle(candidate)) return 0;
  return stepIn(list.system, numeralOf(list.last), numeralOf(candidate));
}

/** The open list that a label continues: of several, the one that is printed most like it, then the innermost. */
function continuedList(open: OpenList[], candidate: LabelCandidate, longestStep: number): OpenList | undefined {
  const fitting = open.filter((list) => distance(list, candidate) >= 1 && distance(list, candidate) <= longestStep);
  const like = (styleOf: typeof fullStyle): OpenList | undefined =>
    fitting.findLast(({ last }) => styleOf(last) === styleOf(candidate));
  const belongsElsewhere =
    hasMarkedLabel(candidate.piece) && open.some(({ last }) => placedStyle(last) === placedStyle(candidate));
  return like(fullStyle) ?? like(placedStyle) ?? (belongsElsewhere ? undefined : fitting.at(-1));
}

function isPlausible(candidate: LabelCandidate): boolean {
  const { piece, label, weight } = candidate;
  if (hasMarkedLabel(piece) || label.marks) return weight > -2;
  if (startsLowerCase(label.rest) || weight <= 0) return false;
  return label.rest !== "" || piece.kind === "heading" || numeralOf(candidate).form !== "digit";
}

function openList(open: OpenList[], candidate: LabelCandidate, system: NumeralSystem, rule: Piece | null): void {
  const isAlike = ({ last, system: its }: OpenList): boolean =>
    its === system &&
    printStyle(last) === printStyle(candidate) &&
    ((system !== "digit" && !hasMarkedLabel(last.piece)) || placedStyle(last) === placedStyle(candidate));
  const above = open.at(-1);
  // "1. Movement" and then "1. A unit may…" are two levels, however alike they are printed.
  const isUnderTitle =
    system === "digit" && above && isHeadingLike(above.last.piece) && fullStyle(above.last) !== fullStyle(candidate);
  const restarted = isUnderTitle ? -1 : open.findLastIndex(isAlike);
  const isBeside = ({ last: { piece } }: OpenList): boolean =>
    candidate.piece.kind === "heading"
      ? piece.kind === "heading" && piece.level > candidate.piece.level
      : hasMarkedLabel(piece) && piece.kind === "item" && piece.level > candidate.piece.level;
  if (restarted >= 0) {
    if (open.length > restarted + 1 && !open.at(-1)?.parent) open.pop();
    if (!open[restarted]?.parent) open.length = restarted;
  } else while (open.length > 0 && isBeside(open.at(-1) as OpenList)) open.pop();
  const host = open.at(-1);
  const parent = restarted >= 0 ? null : host ? host.parent && host.last.piece : rule;
  if (open.length < DEEPEST_LIST) open.push({ last: candidate, system, parent });
}

/** "A. Draw, B. Move" and then "A. Draw: each player…": the first list only announces the second. */
function isAnnouncement(items: SubItem[], candidate: LabelCandidate): boolean {
  const [first, last] = [items[0]?.candidate, items.at(-1)?.candidate];
  const opening = ({ label }: LabelCandidate): string | undefined => foldedWords(label.rest)[0];
  if (!first || !last || items.length < 2 || last.at - first.at !== items.length - 1) return false;
  const isBrief = items.every((item) => couldBeTitle(item.candidate.label.rest));
  return isBrief && printStyle(first) === printStyle(candidate) && opening(first) === opening(candidate);
}

/** How a list counts that has lost its first items: the next item shows it, or the book's other lists do. */
function lateSystem(
  candidate: LabelCandidate,
  ahead: LabelCandidate[],
  usual: Map<string, number>,
): NumeralSystem | undefined {
  const { label, piece, weight } = candidate;
  if (!label.marks || !label.rest || weight < (piece.mayContinue ? 1 : 0.5)) return undefined;
  return SYSTEMS.find((system) => {
    const value = numeralOf(candidate).values[system] ?? Infinity;
    const goesOn = ahead.some((later) => distance({ last: candidate, system, parent: null }, later) === 1);
    return value <= 4 && (goesOn || (usual.get(printStyle(candidate)) ?? 0) >= 10);
  });
}

function findSubItems(pieces: Piece[], singles: LabelCandidate[]): SubItem[] {
  const plausible = singles.filter((single) => !single.piece.numbering && isPlausible(single));
  const hasBareRoman = plausible.some(({ label }) => label.number === "II" && isBareLetter(label));
  const usual = countBy(plausible, printStyle);
  const byRule: SubItem[][] = [[]];
  let open: OpenList[] = [];
  let rule: Piece | null = null;
  let interrupted = false;
  const firstLabels = new Set<string>();
  let next = 0;
  const numbered = pieces.filter(({ numbering }) => numbering);
  let rulesSeen = 0;
  const resumptions = findResumptions(pieces);
  const leftOpen = new Map<Piece | null, OpenList[]>();
  for (const piece of pieces) {
    const candidate = plausible[next]?.piece === piece ? plausible[next++] : undefined;
    if (piece.numbering) rulesSeen++;
    const resumed = resumptions.get(piece);
    if (resumed) {
      leftOpen.set(rule, open);
      [rule, open, interrupted] = [resumed, leftOpen.get(resumed) ?? [], false];
    }
    if (piece.role === "notes") interrupted = true;
    else if (piece.numbering || piece.role) {
      leftOpen.set(rule, open);
      [rule, open, interrupted] = [piece.numbering && !piece.numbering.repeated ? piece : null, [], false];
      byRule.push([]);
    }
    if (!candidate) {
      const namesBareNumber = (open.at(-1)?.last.piece ?? rule)?.label?.rest === "";
      const isInsideChapter = numbered[rulesSeen]?.numbering?.parent && numbered[rulesSeen]?.file === piece.file;
      // After the last rule, a heading above a sort of list that the book has not had is the start of other matter.
      const first = plausible[next]?.label.number ?? "";
      const headsAppendix =
        rulesSeen === numbered.length &&
        /^[1AI]$/.test(first) &&
        !firstLabels.has(first) &&
        (first === "1" || rulesSeen > 2);
      const isHeading =
        !piece.numbering && piece.kind === "heading" && (!piece.guessed || headsAppendix) && !namesBareNumber;
      if (isHeading && (!isInsideChapter || open.length > 0)) interrupted = true;
      continue;
    }
    const items = byRule.at(-1) ?? [];
    const isLateStart =
      candidate.label.word !== "" &&
      candidate.weight >= 1 &&
      !open.some(({ last }) => printStyle(last) === printStyle(candidate));
    const opening =
      SYSTEMS.find((system) => numeralOf(candidate).values[system] === 1) ??
      (candidate.label.number === "0" && candidate.label.marks === "." && !piece.mayContinue ? "digit" : undefined) ??
      SYSTEMS.find((system) => isLateStart && numeralOf(candidate).values[system] === 2);
    const isMarked =
      candidate.label.marks !== "" || hasMarkedLabel(piece) || (candidate.label.word !== "" && candidate.weight >= 1);
    // The "i" after "h" is a letter, unless "ii" comes next. A bare "A" is a word, unless "B" does.
    const ahead = plausible.slice(next, next + LOOK_AHEAD);
    const peer = ahead.find((later) => printStyle(later) === printStyle(candidate));
    const isConfirmed = opening && distance({ last: candidate, system: opening, parent: null }, peer) === 1;
    const isStray =
      !isMarked && candidate.weight <= 0.5 && open.some(({ last }) => printStyle(last) === printStyle(candidate));
    const isWord =
      mayBeWord(candidate) && numeralOf(candidate).form === "upper" && !(opening === "roman" && hasBareRoman);
    const followsZero = open.some(({ last }) => last.label.number === "0");
    let list = isConfirmed && !(followsZero && opening === "digit") ? undefined : continuedList(open, candidate, 1);
    if (!list && !opening && candidate.weight > 0.5 && isMarked) {
      list = continuedList(
        open,
        candidate,
        hasMarkedLabel(piece) || candidate.label.word || piece.kind === "heading" ? 9 : 2,
      );
    }
    const late = list || opening || interrupted ? undefined : lateSystem(candidate, ahead, usual);
    if (late) list = continuedList(open, candidate, 4);
    if (list) {
      open.length = open.indexOf(list) + 1;
      list.last = candidate;
      if (list.parent) interrupted = false;
    } else if (opening && !isStray && (isConfirmed || isMarked || (candidate.weight > 0.5 && !isWord))) {
      if (open.length === 1 && isAnnouncement(items, candidate)) [open, items.length] = [[], 0];
      if (interrupted) open.push({ last: candidate, system: opening, parent: null });
      else openList(open, candidate, opening, rule);
      if (open.length > DEEPEST_LIST) open.splice(-2, 1);
      list = open.at(-1);
    } else if (
      late &&
      !open.some(({ last, system }) => system === late && printStyle(last) === printStyle(candidate))
    ) {
      openList(open, candidate, late, rule);
      list = open.at(-1);
    }
    if (list?.parent && list.system === opening) firstLabels.add(candidate.label.number);
    if (list?.parent && list.last === candidate) items.push({ candidate, system: list.system, parent: list.parent });
  }
  return byRule.flat();
}

/**
 * Letters under a rule are always cited through it. A list of "1., 2., 3." is only a list of steps, unless most of the
 * book's rules are divided that way or the book itself cites its items.
 */
export function acceptSubItems(
  pieces: Piece[],
  singles: LabelCandidate[],
  cited: Set<string>,
  isExcerpt: boolean,
): SubItem[] {
  const items = findSubItems(pieces, singles);
  const parents = new Set(pieces.map(({ numbering }) => numbering?.parent));
  const leaves = pieces.filter((piece) => piece.numbering && !parents.has(piece)).length;
  const listed = items.filter(({ system, parent }) => system === "digit" && parent.numbering);
  // Item 1 of a list cannot be 7.1 where the book prints a 7.1 of its own.
  const divided = new Set(
    pieces.flatMap(({ numbering, label }) =>
      numbering && label?.parts.at(-1)?.form === "digit" ? numbering.parent : [],
    ),
  );
  const steps = new Set(
    listed.filter(
      ({ parent, candidate }) => divided.has(parent) && candidate.label.marks !== "()" && !candidate.label.word,
    ),
  );
  const counted = listed.filter((item) => !steps.has(item));
  for (const group of grouped(counted, ({ candidate }) => printStyle(candidate)).values()) {
    const { label, piece } = (group[0] as SubItem).candidate;
    const hosts = new Set(group.map(({ parent }) => parent));
    const citations = group.filter(({ parent, candidate }) =>
      cited.has(numberKey(`${parent.numbering?.address}.${candidate.label.number}`)),
    );
    const isNested = hasMarkedLabel(piece) && group.every(({ parent }) => parent.kind === "item");
    const isSystem =
      isExcerpt || label.word || /^\(\)$|[一①]/.test(label.marks) || isNested || hosts.size >= leaves / 2;
    if (!isSystem && citations.length < 2) for (const item of group) steps.add(item);
  }
  const dropped = new Set([...steps].map(({ candidate }) => candidate.piece));
  return items.filter(({ candidate, parent }) => {
    if (dropped.has(parent)) dropped.add(candidate.piece);
    return !dropped.has(candidate.piece);
  });
}

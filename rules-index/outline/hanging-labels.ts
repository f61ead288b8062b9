import { runsOf } from "../read/tally.js";
import { opensBook } from "./chain.js";
import { type Label, readLabel, startsLikeLabel } from "./label.js";
import { unpackLayoutTables } from "./layout-tables.js";
import { isHeadingLike, type Piece, toPiece } from "./piece.js";
import { couldBeTitle, looksLikeTitle, opensEntry } from "./prose.js";

const PIECES_IN_A_RULE = 12;

function isLoneLabel(piece: Piece | undefined): boolean {
  const label = piece?.label;
  return (
    piece?.kind === "paragraph" &&
    !piece.mayContinue &&
    label?.rest === "" &&
    (label.marks !== "" || label.parts.length > 1)
  );
}

/** "5.1" above "a." or "5.1.1" has no text of its own. */
function isAbove(label: Label | null, next: Label | null | undefined): boolean {
  if (!label || !next) return false;
  const isFirstItem = next.parts.length === 1 && opensBook(next.parts);
  return isFirstItem || (next.parts.length > label.parts.length && next.number.startsWith(label.number));
}

/** Whether a piece is beyond the text that a heap of numbers like `model` can belong to. */
function endsHeapedText({ kind, label, text }: Piece, model: Label): boolean {
  if (kind === "heading" || kind === "table") return true;
  if (!label || !startsLikeLabel(text)) return false;
  const isLower = model.parts.length > 1 && label.parts.length === 1 && !label.word;
  return !isLower || (label.parts[0]?.form === "digit" && label.marks !== "" && looksLikeTitle(label.rest));
}

/** The pieces that open a rule: those with a run-in title if the first has one, else each paragraph. */
function openings(text: Piece[]): Piece[] {
  const isPlain = (piece: Piece): boolean => piece.kind === "paragraph" && !startsLikeLabel(piece.text);
  const titled = text.filter((piece) => isPlain(piece) && opensEntry(piece.text));
  if (titled[0] === text[0] && titled.length > 1) return titled;
  const firstItem = text.findIndex((piece) => !isPlain(piece));
  return firstItem < 0 ? text : text.slice(0, firstItem);
}

/**
 * Numbers that hung in a margin can come out in a heap above their paragraphs. They go back one to a paragraph where the
 * counts agree. Where they do not, they stay as text, because a number on the wrong rule is worse than none.
 */
function dealOutHeapedLabels(pieces: Piece[], warnings: string[]): Piece[] {
  const dealt: Piece[] = [];
  for (let start = 0; start < pieces.length; ) {
    let end = start;
    while (isLoneLabel(pieces[end])) end++;
    const heap = pieces.slice(start, end);
    const leaves = heap.filter((piece, nth) => !isAbove(piece.label, heap[nth + 1]?.label));
    const model = leaves.at(-1)?.label;
    if (!model || leaves.length < 2) {
      do dealt.push(pieces[start++] as Piece);
      while (start < end);
      continue;
    }
    const ahead = pieces.slice(end, end + heap.length * PIECES_IN_A_RULE);
    const stop = ahead.findIndex((piece) => endsHeapedText(piece, model));
    const text = stop < 0 ? ahead : ahead.slice(0, stop);
    const firsts = openings(text);
    if (firsts.length === leaves.length) {
      const [opens, isLeaf] = [new Set(firsts), new Set(leaves)];
      const hands = runsOf(heap, (_, before) => !isLeaf.has(before)).reverse();
      for (const piece of text.flatMap((each) => [...((opens.has(each) && hands.pop()) || []), each]))
        dealt.push(piece);
    } else {
      // Their sub-items would otherwise be taken for those of the rule above.
      const items = text.filter(({ label }) => label?.parts[0]?.form !== "digit");
      for (const piece of [...heap, ...items]) piece.label = null;
      for (const piece of [...heap, ...text]) dealt.push(piece);
      const range = `${heap[0]?.text} to ${heap.at(-1)?.text}`;
      warnings.push(
        `The numbers ${range} stand apart from their text, so they were not used. Import the PDF itself if you have it.`,
      );
    }
    start = end + text.length;
  }
  return dealt;
}

function joined(label: Piece, words: Piece): Piece {
  const { kind, level } = words.kind === "heading" && label.kind !== "heading" ? words : label;
  const lead = words.lead && `${label.text} ${words.lead}`;
  const anchors = [...(label.anchors ?? []), ...(words.anchors ?? [])];
  const text = `${label.text} ${words.text}`;
  return toPiece({ ...label, kind, level, lead, anchors, links: words.links, text }, label.file);
}

function isFirstRuleOf({ number }: Label, rule: Label | null | undefined): boolean {
  return rule?.parts[0]?.text === number && rule.parts.length > 1 && opensBook(rule.parts.slice(1));
}

/** The bullet "7 Combat" is no count if 7.1 comes next. */
function labelChapterItem(piece: Piece, next: Piece | undefined): void {
  const label = piece.kind === "item" && !piece.label ? readLabel(piece.text) : null;
  if (label && isFirstRuleOf(label, next?.label)) piece.label = label;
}

function belongsTo(piece: Piece, after: Piece, next: Piece | undefined): boolean {
  const { label, text, mayContinue, kind } = piece;
  if (!label || label.rest || !text || mayContinue || after.file !== piece.file) return false;
  if ((after.kind !== "paragraph" && after.kind !== "heading") || after.marker || startsLikeLabel(after.text))
    return false;
  const isNumber = label.marks !== "" || label.parts.length > 1 || label.word !== "";
  if (kind === "heading" || after.kind === "heading") return isHeadingLike(after) && (isNumber || /\d/.test(text));
  const opensChapter = isFirstRuleOf(label, next?.label);
  return isNumber || (/^\d+$/.test(text) && (isHeadingLike(after) || (opensChapter && couldBeTitle(after.text))));
}

/** "Rule number: 7.3" on the line beneath a heading is that heading's number. */
function takeStatedNumber(heading: Piece, { text }: Piece): void {
  const stated = /^(?:rule|section)(?: number| no\.| id)?: (\S+)$/i.exec(text)?.[1];
  const label = stated && heading.kind === "heading" && !heading.label ? readLabel(stated) : null;
  if (label) heading.label = { ...label, rest: heading.text };
}

/** Puts a number that stood in the margin, in a table's cell or on a line of its own back at the start of its text. */
export function joinHangingLabels(pieces: Piece[], warnings: string[]): Piece[] {
  const kept: Piece[] = [];
  const dealt = dealOutHeapedLabels(unpackLayoutTables(pieces), warnings);
  for (const [at, piece] of dealt.entries()) {
    const next = dealt.slice(at + 1, at + 4).find(({ label }) => label);
    labelChapterItem(piece, next);
    const before = kept.at(-1);
    if (before && belongsTo(before, piece, next)) kept[kept.length - 1] = joined(before, piece);
    else {
      if (before) takeStatedNumber(before, piece);
      kept.push(piece);
    }
  }
  return kept;
}

import { readLabel, startsLikeLabel } from "./label.js";
import { isHeadingLike, type Piece, toPiece } from "./piece.js";

/** A table with a rule's number in each first cell is only a way to hang the numbers in the margin. */
function unpackLayoutTable(piece: Piece): Piece[] {
  if (piece.kind !== "table") return [piece];
  const rows = piece.text.split("\n").map((row) => row.split(" | ").filter((cell) => cell.trim()));
  const labels = rows.flatMap(([first = "", ...others]) => {
    const label = readLabel(first);
    return label && !label.rest && others.length <= 2
      ? [{ label, isProse: others.join(" ").split(" ").length > 4 }]
      : [];
  });
  // A table of dice results has plain numbers and ranges.
  const rules = labels.filter(({ label, isProse }) => isProse && (label.marks || /\./.test(label.number)));
  if (labels.length < rows.length / 2 || rules.length < rows.length / 4) return [piece];
  return rows.map((cells) => toPiece({ ...piece, kind: "paragraph", text: cells.join(" ") }, piece.file));
}

function isLoneLabel(piece: Piece | undefined): boolean {
  const label = piece?.label;
  return (
    piece?.kind === "paragraph" &&
    !piece.mayContinue &&
    label?.rest === "" &&
    (label.marks !== "" || label.parts.length > 1)
  );
}

/**
 * Numbers that hung in a margin can come out in a heap above their paragraphs. They go back one to a paragraph where the
 * counts agree. Where they do not, they stay as text, because a number on the wrong rule is worse than none.
 */
function dealOutHeapedLabels(pieces: Piece[], warnings: string[]): Piece[] {
  const dealt = [...pieces];
  for (let start = 0; start < pieces.length; start++) {
    const shapeOf = (piece?: Piece): string =>
      `${piece?.label?.parts.length} ${piece?.label?.parts.at(-1)?.form} ${piece?.label?.marks}`;
    let end = start;
    while (isLoneLabel(pieces[end]) && shapeOf(pieces[end]) === shapeOf(pieces[start])) end++;
    const heap = pieces.slice(start, end);
    if (heap.length < 2) continue;
    let stop = end;
    while (pieces[stop]?.kind === "paragraph" && !startsLikeLabel(pieces[stop]?.text ?? "")) stop++;
    if (stop - end === heap.length) {
      for (const [nth, label] of heap.entries()) dealt.splice(start + 2 * nth, 2, label, pieces[end + nth] as Piece);
    } else if (stop > end) {
      for (const piece of heap) piece.label = null;
      const range = `${heap[0]?.text} to ${heap.at(-1)?.text}`;
      warnings.push(
        `The numbers ${range} stand apart from their text, so they were not used. Import the PDF itself if you have it.`,
      );
    }
    start = Math.max(end, stop) - 1;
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

function belongsTo(piece: Piece, after: Piece): boolean {
  const { label, text, mayContinue, kind } = piece;
  if (!label || label.rest || !text || mayContinue || after.file !== piece.file) return false;
  if ((after.kind !== "paragraph" && after.kind !== "heading") || after.marker || startsLikeLabel(after.text))
    return false;
  const isNumber = label.marks !== "" || label.parts.length > 1 || label.word !== "";
  if (kind === "heading" || after.kind === "heading") return isHeadingLike(after) && (isNumber || /\d/.test(text));
  return isNumber || (/^\d+$/.test(text) && isHeadingLike(after));
}

/** Puts a number that stood in the margin, in a table's cell or on a line of its own back at the start of its text. */
export function joinHangingLabels(pieces: Piece[], warnings: string[]): Piece[] {
  const kept: Piece[] = [];
  for (const piece of dealOutHeapedLabels(pieces.flatMap(unpackLayoutTable), warnings)) {
    const before = kept.at(-1);
    if (before && belongsTo(before, piece)) kept[kept.length - 1] = joined(before, piece);
    else kept.push(piece);
  }
  return kept;
}

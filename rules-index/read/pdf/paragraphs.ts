import { lastOf } from "../tally.js";
import { type Box, type Line, sameSize, sharedWidth, textOf } from "./geometry.js";
import { bulletOf, hangingWords, labelOf, startsWithDottedLabel } from "./labels.js";
import type { Passage, Table } from "./tables.js";
import { mainStyle, styleOf, type Typography } from "./typography.js";

export interface Paragraph {
  lines: [Line, ...Line[]];
  /** The columns that it starts and ends in. */
  column: Box;
  lastColumn: Box;
  mayContinue: boolean;
}

export type Piece = Paragraph | { table: Table };

type Relation = "continues" | "may continue" | "starts";

/** How many captions, footnotes and sidebar paragraphs may stand between the halves of a sentence. */
const MOST_INTERRUPTIONS = 12;
const ENDS_SENTENCE = /[.!?:。！？][\])"”’'»⁰¹²³⁴-⁹]*$/;
const ENDS_IN_PAGE_NUMBER = /(\. ?){4,} ?\d+$/;

export function piecesOf(columns: { box: Box; passages: Passage[] }[], typography: Typography): Piece[] {
  const pieces: Piece[] = [];
  for (const { box, passages } of columns) {
    for (const passage of passages) {
      if ("table" in passage) {
        pieces.push(passage);
        continue;
      }
      let open: Paragraph | undefined;
      for (const line of passage.lines) {
        const last = pieces.at(-1);
        const before = open ?? (last && "lines" in last ? last : undefined);
        const relation = before ? relationOf(line, before, box, typography) : "starts";
        open = relation === "continues" ? before : interruptedBy(line, pieces, before === open && open !== undefined);
        if (open) {
          open.lines.push(line);
          open.lastColumn = box;
        } else {
          open = { lines: [line], column: box, lastColumn: box, mayContinue: relation === "may continue" };
          pieces.push(open);
        }
      }
    }
  }
  return pieces;
}

/** The unfinished sentence that a line in lower case takes up, past a caption, a footnote or a sidebar. */
function interruptedBy(line: Line, pieces: Piece[], midColumn: boolean): Paragraph | undefined {
  const text = textOf(line.words);
  if (!/^\p{Ll}/u.test(text) || labelOf(text) || hangingWords(line) > 0) return undefined;
  for (const piece of pieces.slice(-MOST_INTERRUPTIONS).reverse()) {
    if (!("lines" in piece)) continue;
    const last = lastOf(piece.lines);
    if (!sameSize(last.size, line.size) || line.page - last.page > 2) continue;
    const unfinished = /[\p{L}\d,\u00AD-]$/u.test(textOf(last.words)) && last.words.length > 3;
    if (unfinished && piece !== pieces.at(-1) && !hasRoomFor(line, last, piece.lastColumn)) return piece;
    if (midColumn && mainStyle(last.words) === mainStyle(line.words)) break;
  }
  return undefined;
}

function relationOf(line: Line, paragraph: Paragraph, column: Box, typography: Typography): Relation {
  const above = lastOf(paragraph.lines);
  const [text, textAbove] = [textOf(line.words), textOf(above.words)];
  const finished = ENDS_SENTENCE.test(textAbove);
  const label = labelOf(text);
  const lowerCase = !label && /^[("“‘]?\p{Ll}/u.test(text);
  const hyphenated = /\p{L}[-‐\u00AD]$/u.test(textAbove);
  if (bulletOf(line) || ENDS_IN_PAGE_NUMBER.test(textAbove)) return "starts";
  if (
    !sameSize(line.size, above.size) &&
    !(sameSize(line.words[0]?.size ?? 0, above.words.at(-1)?.size ?? 1) && !finished)
  )
    return "starts";
  if (hangingWords(line) > 0 && !isJustifiedWord(line, finished)) return "starts";

  const drop = (line.baseline - above.baseline) / line.size;
  const beneath = line.page === above.page && drop > 0 && sharedWidth(line, paragraph.lastColumn) > 0;
  const isLarge = line.size > 1.12 * typography.size;
  const apart = !beneath || drop > leadingOf(paragraph, typography) + (isLarge ? 0.3 : 0.14);
  const short = hasRoomFor(line, above, paragraph.lastColumn) && !isFlush(paragraph, line);
  const restyled = isRestyled(line, above);

  if (apart) {
    // A sentence goes on past a picture, or in the next column.
    if (finished || (beneath && drop < 4 && !lowerCase) || (isLarge && !lowerCase)) return "starts";
    if (lowerCase) return short && !hyphenated && above.words.length < 4 ? "starts" : "continues";
    if (short || restyled || above.words.length < 4) return "starts";
  } else if (isLarge && !label && !finished) {
    return restyled ? "starts" : "continues";
  } else if (!(lowerCase && !finished) && !hyphenated) {
    const dangling = /(,|(^| )(the|an?|of|to|in|on|by|for|with|from|see))$/.test(textAbove) && !label;
    if (short && !dangling) return "starts";
    if (finished && (restyled || (column === paragraph.lastColumn && isIndentedAnew(line, paragraph)))) return "starts";
    if (
      restyled &&
      isOneStyle(above) &&
      mainStyle(above.words) !== typography.style &&
      paragraph.lines.length === 1 &&
      !dangling
    )
      return "starts";
  }
  if (!label) return "continues";
  if (isSetOff(line)) return finished || restyled ? "starts" : "may continue";
  return !finished && isWrappedReference(text.slice(label.length), line, paragraph) ? "continues" : "may continue";
}

function leadingOf({ lines }: Paragraph, typography: Typography): number {
  const [before, last] = [lines.at(-2), lastOf(lines)];
  const usual = typography.leadingAt(last.size);
  const own = before ? (last.baseline - before.baseline) / last.size : 0;
  return own < 2.6 ? Math.max(own, usual) : usual;
}

/** "a" or "3" at the start of a loosely justified line is a word, though a wide space follows it. */
function isJustifiedWord({ words: [first, second], size }: Line, afterSentence: boolean): boolean {
  return (
    !afterSentence &&
    /^(\p{L}|\d+)$/u.test(first?.text ?? "") &&
    /^\p{Ll}/u.test(second?.text ?? "") &&
    (second?.left ?? 0) - (first?.right ?? 0) < size
  );
}

/** Whether the line's first word would have fitted on the line above, which then was ended on purpose. */
function hasRoomFor({ words, size, left }: Line, above: Line, column: Box): boolean {
  const end = words.findIndex((word, i) => i > 0 && word.spaced);
  const width = (words.at(end < 0 ? -1 : end - 1)?.right ?? left) - left;
  return column.right - above.right > Math.min(width, 12 * size) + 0.8 * size;
}

/** Beside a picture, full lines are shorter than the column, and end where their neighbours do. */
function isFlush({ lines }: Paragraph, line: Line): boolean {
  const above = lastOf(lines);
  return (
    above.words.length > 2 &&
    [lines.at(-2), line].some(
      (other) =>
        other &&
        Math.abs(other.right - above.right) < 0.03 * above.size &&
        (other === line || !ENDS_SENTENCE.test(textOf(above.words))) &&
        textOf(other.words).length > 15 &&
        !labelOf(textOf(line.words)),
    )
  );
}

function isOneStyle({ words }: Line): boolean {
  return new Set(words.map(styleOf)).size === 1;
}

function isRestyled({ words: [first] }: Line, above: Line): boolean {
  const last = above.words.findLast(({ text }) => /[\p{L}\d]/u.test(text));
  return (
    !!first &&
    !!last &&
    (first.bold !== last.bold || (styleOf(first) !== styleOf(last) && !first.font.italic && !last.font.italic))
  );
}

function isIndentedAnew(line: Line, { lines }: Paragraph): boolean {
  const shift = (line.left - lastOf(lines).left) / line.size;
  return lines.length > 1 && Math.abs(shift) > 0.6 && Math.abs(shift) < 6;
}

/** Whether the line's first word stands out, as a rule's number does and a reference to it does not. */
function isSetOff(line: Line): boolean {
  const [first] = line.words;
  return !!first && (first.bold || hangingWords(line) > 0 || !sameSize(first.size, line.size));
}

/** "…as in rule / 3.2 unless…": a plain number in mid-sentence, where the rule's own number stands out or it reads on. */
function isWrappedReference(afterLabel: string, line: Line, { lines: [first] }: Paragraph): boolean {
  if (!startsWithDottedLabel(textOf(line.words))) return false;
  return /^ \p{Ll}/u.test(afterLabel) || (startsWithDottedLabel(textOf(first.words)) && isSetOff(first));
}

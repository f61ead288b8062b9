import { readLabel } from "../../outline/label.js";
import { lastOf } from "../tally.js";
import { type Box, type Line, sameSize, sharedWidth, textOf } from "./geometry.js";
import { bulletOf, hangingWords, labelOf, startsWithDottedLabel } from "./labels.js";
import { mainStyle, styleOf, type Typography } from "./typography.js";

export interface Paragraph {
  lines: [Line, ...Line[]];
  /** The columns that it starts and ends in. */
  column: Box;
  lastColumn: Box;
  mayContinue: boolean;
  isAside?: boolean;
}

type Relation = "continues" | "may continue" | "starts";

const ENDS_SENTENCE = /[.!?:。！？][\])"”’'»⁰¹²³⁴-⁹]*$/;
const ENDS_IN_PAGE_NUMBER = /(\. ?){4} ?\d+$/;
const INDEX_ENTRY = /, \S{0,12}\d\S{0,12}$/;
/** No paragraph ends so. */
const DANGLES = /(\p{L}[-‐\u00AD]|(^| )(the|an?|of|to|in|by|for|with|from|see|rules?|and\/or))$/u;

/** Whether a line belongs to the paragraph before it. */
export function relationOf(line: Line, paragraph: Paragraph, column: Box, typography: Typography): Relation {
  const above = lastOf(paragraph.lines);
  const [text, textAbove] = [textOf(line.words), textOf(above.words)];
  // "CHAPTER" above "ONE", in whatever sizes.
  const whole = paragraph.lines.length === 1 ? readLabel(`${textAbove} ${text}`) : null;
  if (whole?.word === textAbove && whole.rest === "") return "continues";
  const finished = ENDS_SENTENCE.test(textAbove);
  const sizeRunsOn = !finished && sameSize(line.words[0]?.size ?? 0, above.words.at(-1)?.size ?? 1);
  if (!sameSize(line.size, above.size) && !sizeRunsOn) return "starts";
  if (bulletOf(line) || ENDS_IN_PAGE_NUMBER.test(textAbove)) return "starts";
  if (hangingWords(line) > 0 && (finished || !isJustifiedWord(line))) return "starts";
  if (layoutParts(line, paragraph, column, typography)) return "starts";

  const label = labelOf(text);
  if (!label) return "continues";
  const isPlainNumber = /^\(?\d+$/.test(label);
  if (isSetOff(line)) {
    if (isPlainNumber && DANGLES.test(textAbove)) return "continues";
    return finished || isRestyled(line, above) ? "starts" : "may continue";
  }
  if (isCitation(label, paragraph)) return "continues";
  if (finished) return "may continue";
  const endsSentence = label === text && label.endsWith(".");
  return isPlainNumber || endsSentence || isWrappedReference(label, line, paragraph) ? "continues" : "may continue";
}

/** Whether space, a short line, an indent or a change of type shows that a new paragraph starts. */
function layoutParts(line: Line, paragraph: Paragraph, column: Box, typography: Typography): boolean {
  const above = lastOf(paragraph.lines);
  const textAbove = textOf(above.words);
  const finished = ENDS_SENTENCE.test(textAbove);
  const labelled = labelOf(textOf(line.words)) !== undefined;
  const drop = (line.baseline - above.baseline) / line.size;
  const beneath = line.page === above.page && drop > 0 && sharedWidth(line, paragraph.lastColumn) > 0;
  const isLarge = line.size > 1.12 * typography.size;
  const short = hasRoomFor(line, paragraph) && (labelled || !isFlush(paragraph, line));
  const restyled = isRestyled(line, above);
  const runsOn = !finished && readsOn(line, above);

  if (!beneath || drop > leadingOf(paragraph, typography) + (isLarge ? 0.6 : 0.14)) {
    // A sentence goes on past a picture, or in the next column.
    if (runsOn) return short && above.words.length < 4 && !DANGLES.test(textAbove);
    return finished || (beneath && drop < 4) || isLarge || short || restyled || above.words.length < 4;
  }
  if (isLarge && !labelled && !finished && paragraph.lines.length < 4) return restyled;
  // The entries of an index start in lower case, and end in numbers.
  if (runsOn) return INDEX_ENTRY.test(textAbove) && (short || INDEX_ENTRY.test(textOf(line.words)));
  if (short) return labelled || !textAbove.endsWith(",");
  if (finished) return restyled || (column === paragraph.lastColumn && isIndentedAnew(line, paragraph));
  const isTitle = paragraph.lines.length === 1 && new Set(above.words.map(styleOf)).size === 1;
  return restyled && isTitle && mainStyle(above.words) !== typography.style;
}

/** Whether the words alone say that `line` is the rest of a sentence. */
export function readsOn(line: Line, above: Line): boolean {
  const text = textOf(line.words);
  if (labelOf(text) || bulletOf(line) || hangingWords(line) > 0) return false;
  return /^[("“‘]?\p{Ll}/u.test(text) || (DANGLES.test(textOf(above.words)) && !isRestyled(line, above));
}

/** Whether a paragraph stops in mid-sentence, at the end of a full line. */
export function isCutOff(paragraph: Paragraph, next: Line): boolean {
  const { words } = lastOf(paragraph.lines);
  return words.length > 3 && /[\p{L}\d,\u00AD-]$/u.test(textOf(words)) && !hasRoomFor(next, paragraph);
}

function leadingOf({ lines }: Paragraph, typography: Typography): number {
  const [before, last] = [lines.at(-2), lastOf(lines)];
  const usual = typography.leadingAt(last.size);
  const own = before ? (last.baseline - before.baseline) / last.size : 0;
  return own < 2.6 ? Math.max(own, usual) : usual;
}

/** "a" or "3" at the start of a loosely justified line is a word, though a wide space follows it. */
function isJustifiedWord({ words: [first, second], size }: Line): boolean {
  if (!first || !second) return false;
  return /^(\p{L}|\d+)$/u.test(first.text) && /^\p{Ll}/u.test(second.text) && second.left - first.right < size;
}

/** Whether the line's first word would have fitted on the line above, which then was ended on purpose. */
function hasRoomFor({ words, size, left }: Line, { lines, lastColumn }: Paragraph): boolean {
  const end = words.findIndex((word, i) => i > 0 && word.spaced);
  const width = (words.at(end < 0 ? -1 : end - 1)?.right ?? left) - left;
  const { right, limit = Infinity } = lastOf(lines);
  return Math.min(limit, lastColumn.right) - right > Math.min(width, 12 * size) + 0.8 * size;
}

/** Beside a picture, full lines are shorter than the column, and end where their neighbours do. */
function isFlush({ lines }: Paragraph, line: Line): boolean {
  const above = lastOf(lines);
  const endsAlike = (other?: Line): boolean => !!other && Math.abs(other.right - above.right) < 0.03 * above.size;
  if (above.words.length < 3 || /\d$/.test(textOf(above.words))) return false;
  return endsAlike(line) || (endsAlike(lines.at(-2)) && !ENDS_SENTENCE.test(textOf(above.words)));
}

function isRestyled({ words: [first] }: Line, above: Line): boolean {
  const last = above.words.findLast(({ text }) => /[\p{L}\d]/u.test(text) && !/^\[.+\]$/.test(text));
  if (!first || !last || /^\[\D+\]$/.test(first.text)) return false;
  return first.bold !== last.bold || (styleOf(first) !== styleOf(last) && !first.font.italic && !last.font.italic);
}

function isIndentedAnew(line: Line, { lines }: Paragraph): boolean {
  const shift = Math.abs(line.left - lastOf(lines).left) / line.size;
  return lines.length > 1 && shift > 0.6 && shift < 6;
}

/** Whether the line's first word stands out, as a rule's number does and a reference to it does not. */
function isSetOff(line: Line): boolean {
  const [first] = line.words;
  return !!first && (first.bold || hangingWords(line) > 0 || !sameSize(first.size, line.size));
}

/** "(3.2)" after a sentence cites a rule, unless that is how the book prints its numbers. */
function isCitation(label: string, { lines: [first] }: Paragraph): boolean {
  return /^\(\d+[.-]\d/.test(label) && !/^\(\d/.test(textOf(first.words));
}

/** "…as in rule / 3.2 unless…": a plain number in mid-sentence that reads on, or where rules' own numbers stand out. */
function isWrappedReference(label: string, line: Line, { lines }: Paragraph): boolean {
  const text = textOf(line.words);
  const textAbove = textOf(lastOf(lines).words);
  const closes = (open: string, close: string): boolean =>
    label.includes(close) && !label.includes(open) && textAbove.lastIndexOf(open) > textAbove.lastIndexOf(close);
  if (closes("(", ")") || closes("[", "]")) return true;
  if (isPlainTwin(label, line, lines[0])) return true;
  if (!startsWithDottedLabel(text) || /(;|[,;] (and|or))$/.test(textAbove)) return false;
  if (DANGLES.test(textAbove) || /^ \p{Ll}/u.test(text.slice(label.length))) return true;
  return startsWithDottedLabel(textOf(lines[0].words)) && isSetOff(lines[0]);
}

/** "…either (a) sail or / (b) pay", inside an item whose own "(a)" is set in other type. */
function isPlainTwin(label: string, line: Line, first: Line): boolean {
  const shapeOf = (printed = ""): string => printed.replace(/\p{Ll}+/gu, "a").replace(/\d+/g, "1");
  const [own, word] = [first.words[0], line.words[0]];
  return !!own && !!word && styleOf(own) !== styleOf(word) && shapeOf(labelOf(textOf(first.words))) === shapeOf(label);
}

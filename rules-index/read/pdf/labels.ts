import { isBareLetter, readLabel } from "../../outline/label.js";
import { UNDECODED } from "./font.js";
import { type Line, textOf, type Word } from "./geometry.js";

// These only find where a block may start. Whether a label is a rule's number is for the outliner to say.
const SIGN_OR_RANGE = /^(\S|\d+(\+|[-–]\d+))$/u;
const BULLET = /^[•◦▪▫■□●○◆◇♦❖►▶▸‣⁃·∙➢➤➔→✓✔✦★»›]/;

/** Whether `text` starts with a number of several parts, as "3.2" is. */
export function startsWithDottedLabel(text: string): boolean {
  return labelOf(text) !== undefined && (readLabel(text)?.parts.length ?? 0) > 1;
}

/** The characters at the start of `text` that look like a rule's number, were its undecoded glyphs digits. */
export function labelOf(text: string): string | undefined {
  const start = text.slice(0, 80).replace(/^\S*\d\S*/, (token) => token.replaceAll(UNDECODED, "1"));
  const label = readLabel(start);
  if (!label || isBareLetter(label) || /^(\[[A-Z]+\]|\d+–\d+(?![–\d]))/.test(start)) return undefined;
  const isQuantity = label.parts.length === 1 && !label.word && !label.marks && !/^(\p{Lu}|$)/u.test(label.rest);
  return isQuantity ? undefined : text.slice(0, start.length - label.rest.length).trim();
}

/** Whether these words are nothing but a label or a bullet, which belongs to the text on its right. */
export function isMarker(words: Word[]): boolean {
  if (words.length > 4) return false;
  const text = textOf(words);
  return SIGN_OR_RANGE.test(text) || labelOf(text) === text || /^([ivx]+|[IVX]+)$/.test(text);
}

/** How many of the line's words are a marker that a tab parts from the text. */
export function hangingWords({ words, size, hangs }: Line): number {
  const gapBefore = (i: number): number => (words[i]?.left ?? -Infinity) - (words[i - 1]?.right ?? Infinity);
  const isTab = (count: number): boolean => {
    const gap = gapBefore(count);
    const [marker, text] = [words[count - 1], words[count]];
    if (!marker || !text?.spaced) return false;
    if (gap > 0.25 * size && count === 1 && marker.size < 0.85 * text.size && /^\p{Lu}/u.test(text.text)) return true;
    if (gap < 0.42 * size) return false;
    // Justified text stretches every space alike.
    const spaces = words.slice(0, 40).flatMap((word, i) => (word.spaced && i > count ? [gapBefore(i)] : []));
    const space = Math.min(...spaces);
    if (Math.abs(gap - space) < 0.025 * size) return false;
    return spaces.length === 0 || gap > Math.min(1.5 * size, 1.5 * space) || gap < 0.9 * space;
  };
  return [4, 3, 2, 1].find((count) => isTab(count) && isMarker(words.slice(0, count))) ?? (hangs ? 1 : 0);
}

/** A letter or Roman numeral with no dot, which only its place before the text shows to be a label. */
export function bareLabelOf(line: Line): string | undefined {
  const text = line.words[0]?.text ?? "";
  return /^([A-Za-z]|[ivx]+|[IVX]+)$/.test(text) && hangingWords(line) === 1 ? text : undefined;
}

/** The bullet that starts the line. A dash or a letter is one only where it hangs before the text. */
export function bulletOf(line: Line): string | undefined {
  const [first, second] = line.words;
  if (!first || !second) return undefined;
  if (BULLET.test(first.text) && (second.spaced || !/^[»›→]/.test(first.text))) return first.text.charAt(0);
  const isSign = /^[-–—*o\uFFFD\p{So}]$/u.test(first.text) && (first.text !== "o" || first.font !== second.font);
  return isSign && hangingWords(line) === 1 ? first.text : undefined;
}

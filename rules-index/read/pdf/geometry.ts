import { commonest } from "../tally.js";
import type { Font } from "./font.js";

/** In points from the page's top left corner. */
export interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** A word, or the part of one that is set in one style. */
export interface Word {
  text: string;
  left: number;
  right: number;
  baseline: number;
  size: number;
  font: Font;
  bold: boolean;
  colour: string;
  /** Whether a space comes before it. */
  spaced: boolean;
}

/** Words on one baseline, with no gap between them that could be a gutter or the edge of a cell. */
export interface Line extends Box {
  words: Word[];
  baseline: number;
  size: number;
  /** Its place in the order in which the file draws the page. */
  order: number;
  page: number;
  /** Set where the lines around it show that its first word hangs before the text. */
  hangs?: boolean;
  /** Where an aside on its right ends its room, short of the column's edge. */
  limit?: number;
}

export interface Page {
  number: number;
  width: number;
  height: number;
  lines: Line[];
}

export function boxAround(boxes: Box[]): Box {
  const box = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity };
  for (const { left, right, top, bottom } of boxes) {
    box.left = Math.min(box.left, left);
    box.right = Math.max(box.right, right);
    box.top = Math.min(box.top, top);
    box.bottom = Math.max(box.bottom, bottom);
  }
  return box;
}

/** How much width two things share. Less than zero is the gap between them. */
export function sharedWidth(a: Pick<Box, "left" | "right">, b: Pick<Box, "left" | "right">): number {
  return Math.min(a.right, b.right) - Math.max(a.left, b.left);
}

export function sharedHeight(a: Box, b: Box): number {
  return Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
}

export function textOf(words: Word[]): string {
  return words.map(({ text, spaced }, i) => (spaced && i > 0 ? ` ${text}` : text)).join("");
}

export function sameSize(a: number, b: number): boolean {
  return Math.abs(a - b) <= 0.07 * Math.max(a, b);
}

export function lineOf(words: Word[], order: number, page: number): Line {
  const size = sizeOf(words);
  const baseline = commonest(words, (word) => word.baseline, lengthOf) ?? 0;
  const [left, right] = [words[0]?.left ?? 0, words.at(-1)?.right ?? 0];
  return {
    words,
    left,
    right,
    top: baseline - 0.72 * size,
    bottom: baseline + 0.18 * size,
    baseline,
    size,
    order,
    page,
  };
}

/** Small capitals are smaller than their line, whose size shows in their initials and in the words around them. */
function sizeOf(words: Word[]): number {
  const usual = commonest(words, (word) => word.size, lengthOf) ?? 0;
  const larger = words.filter(({ size, text }) => size > 1.1 * usual && size < 1.6 * usual && /\p{L}/u.test(text));
  const isInitial = (word: Word): boolean =>
    /^\p{L}/u.test(words[words.indexOf(word) + 1]?.text ?? "") && !words[words.indexOf(word) + 1]?.spaced;
  const inCapitals = words.every(({ size, text }) => size !== usual || !/\p{Ll}/u.test(text));
  return (inCapitals ? larger[0] : larger.find(isInitial))?.size ?? usual;
}

export function joinedLines(a: Line, b: Line, spaced = true): Line {
  const rest = b.words.map((word, i) => (i === 0 ? { ...word, spaced } : word));
  return lineOf([...a.words, ...rest], b.order, b.page);
}

export function lengthOf(word: Word): number {
  return word.text.length;
}

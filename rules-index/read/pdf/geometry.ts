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

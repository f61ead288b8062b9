import { commonest, runsOf } from "../tally.js";
import { type Line, sharedWidth, type Word } from "./geometry.js";
import { isMarker } from "./labels.js";

/** Gaps, as multiples of the type size. */
const CELL_GAP = 0.85;
const WIDEST_SPACE = 4;
const WIDEST_TAB = 9;

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/** Joins a page's words, given in drawing order, into lines. */
export function linesOf(words: Word[], page: number): Line[] {
  const strokes = runsOf(words, (word, previous) => {
    const [small, large] = [Math.min(word.size, previous.size), Math.max(word.size, previous.size)];
    const shift = Math.abs(word.baseline - previous.baseline);
    return shift < Math.min(0.55 * large, 0.8 * small) && word.left > previous.right - 0.7 * large;
  });
  const parts = strokes.flatMap((stroke, i) => {
    const neighbours = [strokes[i - 1], strokes[i + 1]].filter(
      (other): other is typeof stroke =>
        !!other && Math.abs(other[0].baseline - stroke[0].baseline) < 1.7 * stroke[0].size,
    );
    return runsOf(stroke, (word, previous, run) => !partsCells(previous, word, run, neighbours));
  });
  const lines = withMarkersAttached(withStraysMerged(parts.map((part, order) => lineOf(part, order, page))));
  return lines.map((line, order) => ({ ...line, order, words: line.words.map((word) => raised(word, line)) }));
}

export function lineOf(words: Word[], order: number, page: number): Line {
  // Small capitals are smaller than their line, whose size shows in the initials.
  const capitals = words.every(({ text }) => text === text.toUpperCase());
  const lettered = words.filter(({ text }) => /\p{L}/u.test(text));
  const initial = capitals && lettered[1]?.spaced === false && (lettered[0]?.size ?? 0) < 1.6 * lettered[1].size;
  const size = (initial ? lettered[0]?.size : commonest(words, (word) => word.size, lengthOf)) ?? 0;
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

export function joinedLines(a: Line, b: Line, spaced = true): Line {
  const rest = b.words.map((word, i) => (i === 0 ? { ...word, spaced } : word));
  return lineOf([...a.words, ...rest], b.order, b.page);
}

export function lengthOf(word: Word): number {
  return word.text.length;
}

/** A wide gap is only a space if it follows a marker, or if the lines above and below run across it. */
function partsCells(before: Word, after: Word, run: Word[], neighbours: Word[][]): boolean {
  const size = Math.max(before.size, after.size);
  const gap = after.left - before.right;
  if (gap < CELL_GAP * size) return false;
  if (gap < WIDEST_TAB * size && startsWithMarkers(run)) return false;
  if (gap > WIDEST_SPACE * size || neighbours.length === 0) return true;
  const strip = { left: after.left - CELL_GAP * size, right: after.left - 0.1 * size };
  const reaching = neighbours.filter(
    (other) => (other.at(-1)?.right ?? 0) > strip.right && (other[0]?.left ?? 0) < strip.left,
  );
  return reaching.length === 0 || !reaching.every((other) => other.some((word) => sharedWidth(word, strip) > 0));
}

/** "3.7", or "3.7  a." where a parent and its first child share a line. */
function startsWithMarkers(words: Word[]): boolean {
  return (
    isMarker(words) ||
    (words.length === 2 && isMarker(words.slice(0, 1)) && /^\(?\w{1,4}[.)]$/.test(words[1]?.text ?? ""))
  );
}

/** Some programs draw a line's bold words, or its icons, long after the rest of it. */
function withStraysMerged(lines: Line[]): Line[] {
  const rows = runsOf(
    lines.toSorted((a, b) => a.baseline - b.baseline),
    (line, previous) => line.baseline - previous.baseline < 0.12 * Math.min(line.size, previous.size),
  );
  const merged = rows.flatMap((row) => {
    const touching = runsOf(
      row.sort((a, b) => a.left - b.left),
      (line, _, run) => run.length < 200 && run.some((other) => touches(other, line)),
    );
    return touching.map((run) => {
      if (run.length === 1) return run[0];
      const words = run.flatMap((line) => line.words).sort((a, b) => a.left - b.left);
      const spaced = words.map((word, i) => ({
        ...word,
        spaced: word.left - (words[i - 1]?.right ?? 0) > 0.14 * word.size,
      }));
      return lineOf(spaced, run[0].order, run[0].page);
    });
  });
  return merged.sort((a, b) => a.order - b.order);
}

function touches(a: Line, b: Line): boolean {
  const size = Math.min(a.size, b.size);
  if (sharedWidth(a, b) < -0.5 * size || Math.max(a.size, b.size) > 1.7 * size) return false;
  return !b.words.some((word) => a.words.some((other) => sharedWidth(word, other) > 0.3 * size));
}

/** Gives a number that hangs in the margin, or a dropped capital, to the line that it stands before. */
function withMarkersAttached(lines: Line[]): Line[] {
  if (lines.length > 3000) return lines;
  const result: (Line | null)[] = [...lines];
  for (const [i, marker] of lines.entries()) {
    if (result[i] !== marker || !isMarker(marker.words)) continue;
    const previous = lines[i - 1];
    const isLaterCell =
      previous && Math.abs(previous.baseline - marker.baseline) < 0.3 * marker.size && previous.right < marker.left;
    if (isLaterCell) continue;
    const target = targetOf(marker, result, lines[i + 1]);
    if (!target) continue;
    const dropped = marker.size > 1.8 * target.size && /^\p{Lu}$/u.test(marker.words[0]?.text ?? "");
    const words = marker.words.map((word) => ({ ...word, baseline: target.baseline }));
    const moved = dropped
      ? words.map((word) => ({ ...(target.words[0] ?? word), text: word.text, left: word.left, right: word.right }))
      : words;
    result[result.indexOf(target)] = joinedLines({ ...marker, words: moved }, target, !dropped);
    result[i] = null;
  }
  return result.filter((line) => line !== null);
}

function targetOf(marker: Line, lines: (Line | null)[], next: Line | undefined): Line | undefined {
  const beside = lines.filter(
    (line): line is Line =>
      line !== null &&
      line.left > marker.right - 0.2 * line.size &&
      line.left - marker.right < (line === next ? WIDEST_TAB : 6) * line.size,
  );
  // In a table, a number may sit halfway down the cell that is drawn after it.
  const rise = next ? marker.baseline - next.baseline : -1;
  const isNumber = /\d/.test(marker.words[0]?.text ?? "");
  if (next && isNumber && beside.includes(next) && next.words.length > 3 && rise > 0 && rise < 6 * next.size)
    return next;
  const level = beside.filter((line) => line.baseline > marker.top && line.top < marker.baseline - 0.2 * line.size);
  const nearest = Math.min(...level.map((line) => line.left));
  return level.filter((line) => line.left < nearest + line.size).sort((a, b) => a.baseline - b.baseline)[0];
}

/** A footnote's mark must not read as one more digit of the number before it. */
function raised(word: Word, line: Line): Word {
  const isRaised = !word.spaced && word.size < 0.85 * line.size && line.baseline - word.baseline > 0.2 * line.size;
  if (!isRaised || !/^\d+$/.test(word.text) || word === line.words[0]) return word;
  return { ...word, text: word.text.replace(/\d/g, (digit) => SUPERSCRIPTS.charAt(Number(digit))) };
}

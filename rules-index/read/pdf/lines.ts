import { runsOf } from "../tally.js";
import { type Line, lineOf, sharedWidth, textOf, type Word } from "./geometry.js";
import { hangingWords, isMarker } from "./labels.js";
import { WIDEST_TAB, withMarkersAttached, withPageNumbersAttached, withTabsMarked } from "./markers.js";

/** Gaps, as multiples of the type size. */
const CELL_GAP = 0.85;
const WIDEST_SPACE = 4;

const FIGURE = /^[-+–−]?\d*[+%]?$/;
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
    const stretched = afterStretchedSpaces(stroke, neighbours);
    return runsOf(stroke, (word, previous, run) => stretched.has(word) || !partsCells(previous, word, run, neighbours));
  });
  const lines = withMarkersAttached(
    withPageNumbersAttached(withStraysMerged(parts.map((part, order) => lineOf(part, order, page)))),
  );
  return withTabsMarked(lines).map((line, order) => ({
    ...line,
    order,
    words: withSmallCapitals(line).map((word) => raised(word, line)),
  }));
}

function spacesOf(stroke: Word[]): { word: Word; gap: number }[] {
  return stroke.flatMap((word, i) =>
    i > 0 && word.spaced ? [{ word, gap: word.left - (stroke[i - 1]?.right ?? 0) }] : [],
  );
}

/** Justification stretches every space of a line alike, and ends the line where its neighbours end. */
function afterStretchedSpaces(stroke: Word[], neighbours: Word[][]): Set<Word> {
  const spaces = spacesOf(stroke);
  const alike = (a?: { word: Word; gap: number }, b?: { gap: number }): boolean =>
    !!a && !!b && Math.abs(a.gap - b.gap) < 0.025 * a.word.size;
  const isJustified = (other: Word[]): boolean => {
    const [last, before] = spacesOf(other).reverse();
    const isFlush = Math.abs((other.at(-1)?.right ?? 0) - (stroke.at(-1)?.right ?? 0)) < 0.5;
    return isFlush && (alike(last, before) || /^\p{Ll}/u.test(textOf(stroke)));
  };
  const stretched = spaces.filter(
    (space, i) =>
      space.gap >= CELL_GAP * space.word.size &&
      space.gap < WIDEST_TAB * space.word.size &&
      [space, spaces[i - 1], spaces[i + 1]].some((near) => /\p{Ll}{2}/u.test(near?.word.text ?? "")) &&
      (alike(space, spaces[i - 1]) ||
        alike(space, spaces[i + 1]) ||
        (spaces.length <= 2 && neighbours.some(isJustified))),
  );
  return new Set(stretched.map(({ word }) => word));
}

/** A wide gap is only a space if it follows a marker, or if the lines above and below run across it. */
function partsCells(before: Word, after: Word, run: Word[], neighbours: Word[][]): boolean {
  const size = Math.max(before.size, after.size);
  const gap = after.left - before.right;
  if (gap < CELL_GAP * size) return false;
  const bothFigures = FIGURE.test(before.text) && FIGURE.test(after.text);
  if (gap < WIDEST_TAB * size && startsWithMarkers(run) && !bothFigures) return false;
  if (gap < WIDEST_SPACE * size && /^\d+$/.test(after.text) && /(\. ?){3}$/.test(textOf(run.slice(-3)))) return false;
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
  // A number may hang so far into the gutter that it nearly touches the column before.
  if (b.left > a.right && a.words.length > 3 && hangingWords(b) > 0) return false;
  return !b.words.some((word) => a.words.some((other) => sharedWidth(word, other) > 0.3 * size));
}

/** A footnote's mark must not read as one more digit of the number before it. */
function raised(word: Word, line: Line): Word {
  const isRaised = word.size < 0.85 * line.size && line.baseline - word.baseline > 0.2 * line.size;
  const isAttached = word === line.words[0] ? line.words[1]?.spaced === false : !word.spaced;
  if (!isRaised || !isAttached || !/^[\d,]+$/.test(word.text)) return word;
  return { ...word, text: word.text.replace(/\d/g, (digit) => SUPERSCRIPTS.charAt(Number(digit))) };
}

/** Where small capitals are scaled-down capitals, a file may give their case at random: "haRbouR". */
function withSmallCapitals({ words, size, baseline }: Line): Word[] {
  const isSmall = (word?: Word): boolean =>
    !!word && word.size < 0.85 * size && Math.abs(word.baseline - baseline) < 0.05 * size;
  const isInitial = (word: Word, next?: Word): boolean =>
    /^\P{L}*\p{L}$/u.test(word.text) && isSmall(next) && !next?.spaced && !isSmall(word);
  if (!words.some((word, i) => isInitial(word, words[i + 1]))) return words;
  return words.map((word, i) =>
    isSmall(word) || isInitial(word, words[i + 1]) ? { ...word, text: word.text.toUpperCase() } : word,
  );
}

import { median, runsOf } from "../tally.js";
import { joinedLines, type Line, textOf } from "./geometry.js";
import { isMarker, labelOf, startsWithDottedLabel } from "./labels.js";

/** The farthest that a marker stands from its text, as a multiple of the type size. */
export const WIDEST_TAB = 9;
/** A page with more lines than this is a map or a chart, whose numbers hang before nothing. */
const MOST_LINES = 1500;

/** Gives a number that hangs in the margin, or a dropped capital, to the line that it stands before. */
export function withMarkersAttached(lines: Line[]): Line[] {
  if (lines.length > MOST_LINES) return lines;
  const result: (Line | null)[] = [...lines];
  const usualSize = median(lines.flatMap(({ words }) => words.map((word) => word.size)));
  for (const [i, marker] of lines.entries()) {
    if (result[i] !== marker || !isMarker(marker.words)) continue;
    if (isLaterCell(marker, lines[i - 1])) continue;
    const title = titleBefore(marker, result, usualSize);
    if (title) {
      // A plain number after a title is its page, in a list of contents.
      if (/^\d+$/.test(textOf(marker.words))) continue;
      const words = marker.words.map((word) => ({ ...word, left: title.left, right: title.left }));
      result[result.indexOf(title)] = joinedLines({ ...marker, words }, title);
      result[i] = null;
      continue;
    }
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

/** A tab may be as narrow as a space. It shows where the line beneath starts under the text, and not under the marker. */
export function withTabsMarked(lines: Line[]): Line[] {
  const stopsOf = ({ words: [first, second] }: Line): string | undefined =>
    first && second?.spaced && isMarker([first]) ? `${Math.round(first.left)} ${Math.round(second.left)}` : undefined;
  const hangsOver = ({ words, baseline, size }: Line, next?: Line): boolean =>
    !!next && Math.abs(next.left - (words[1]?.left ?? 0)) < 0.02 * size && next.baseline - baseline < 2 * size;
  const stops = new Set(lines.flatMap((line, i) => (hangsOver(line, lines[i + 1]) && stopsOf(line)) || []));
  return lines.map((line) => (stops.has(stopsOf(line) ?? "") ? { ...line, hangs: true } : line));
}

function isLaterCell(marker: Line, previous: Line | undefined): boolean {
  if (!previous || previous.right >= marker.left) return false;
  // Where all of a page's markers are drawn together, the one before may end the column before.
  const isAlike = isMarker(previous.words) && previous.size === marker.size;
  return Math.abs(previous.baseline - marker.baseline) < (isAlike ? 0.5 : 5) * marker.size;
}

/** A heading may have its number at the far end of its line, where it is no marker of the next column's text. */
function titleBefore(marker: Line, lines: (Line | null)[], usualSize: number): Line | undefined {
  if (marker.size < 1.12 * usualSize || !/\d/.test(textOf(marker.words))) return undefined;
  const row = lines.filter(
    (line): line is Line =>
      !!line && line.size === marker.size && Math.abs(line.baseline - marker.baseline) < 0.1 * line.size,
  );
  const [title, ...others] = row.filter((line) => line !== marker);
  return title && others.length === 0 && title.right < marker.left && !labelOf(textOf(title.words)) ? title : undefined;
}

/** In a table, a number may sit halfway down the cell that is drawn after it. */
function isHalfwayDown(marker: Line, first: Line, beside: Line[]): boolean {
  const rise = marker.baseline - first.baseline;
  const text = textOf(first.words);
  if (rise <= 0 || text.length < 15 || !/\d|\w[.)]/.test(textOf(marker.words))) return false;
  const endsAsFarBelow = beside.some((line) => Math.abs(line.baseline - marker.baseline - rise) < 0.4 * line.size);
  return (endsAsFarBelow || rise < 6 * first.size) && !/^\p{Ll}/u.test(text);
}

function targetOf(marker: Line, lines: (Line | null)[], next: Line | undefined): Line | undefined {
  // A plain number that is drawn apart from its neighbour may as well be a page's or a picture's.
  const isPlain = /^\d+$/.test(textOf(marker.words));
  const isFigures = /^[\dA-Z-]+$/.test(textOf(marker.words));
  const beside = lines.filter((line): line is Line => {
    if (!line || line.left < marker.right - 0.2 * line.size) return false;
    const gap = (line.left - marker.right) / line.size;
    if (line === next) return gap < WIDEST_TAB;
    // The figures on a pictured counter stand beside any line, even a rule's first or one in mid-sentence.
    const text = textOf(line.words);
    if (startsWithDottedLabel(text) || (isFigures && /^\p{Ll}/u.test(text))) return false;
    return isPlain ? gap < 3 && /^\p{Lu}/u.test(text) : gap < 6;
  });
  if (next && beside.includes(next) && isHalfwayDown(marker, next, beside)) return next;
  const level = beside.filter((line) => line.baseline > marker.top && line.top < marker.baseline - 0.2 * line.size);
  const nearest = Math.min(...level.map((line) => line.left));
  return level.filter((line) => line.left < nearest + line.size).sort((a, b) => a.baseline - b.baseline)[0];
}

/** Numbers that are drawn as a column of their own, close under each other, belong to the lines on their left. */
export function withPageNumbersAttached(lines: Line[]): Line[] {
  if (lines.length > MOST_LINES) return lines;
  const isNumber = (line: Line): boolean => /^\d{1,4}$/.test(textOf(line.words));
  const replaced = new Map<Line, Line | null>();
  const columns = runsOf(
    lines,
    (line, above) =>
      isNumber(line) &&
      isNumber(above) &&
      line.baseline > above.baseline &&
      line.baseline - above.baseline < 2 * line.size,
  );
  for (const column of columns.filter(({ length }) => length >= 4)) {
    const entries = column.map((number) => {
      const before = lines.filter(
        (line) => Math.abs(line.baseline - number.baseline) < 0.3 * line.size && line.right < number.left,
      );
      return before.sort((a, b) => b.right - a.right)[0];
    });
    // A list that is numbered in the margin counts one by one.
    const counts = column.every((number, i) => Number(textOf(number.words)) === Number(textOf(column[0].words)) + i);
    if (counts || entries.some((entry) => !entry || replaced.has(entry))) continue;
    for (const [i, number] of column.entries()) {
      const entry = entries[i] ?? number;
      replaced.set(entry, { ...joinedLines(entry, number), order: entry.order }).set(number, null);
    }
  }
  return lines.flatMap((line) => (replaced.has(line) ? (replaced.get(line) ?? []) : line));
}

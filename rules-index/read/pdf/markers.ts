import { runsOf } from "../tally.js";
import { joinedLines, type Line, textOf } from "./geometry.js";
import { isMarker } from "./labels.js";

/** The farthest that a marker stands from its text, as a multiple of the type size. */
export const WIDEST_TAB = 9;
/** A page with more lines than this is a map or a chart, whose numbers hang before nothing. */
const MOST_LINES = 1500;

/** Gives a number that hangs in the margin, or a dropped capital, to the line that it stands before. */
export function withMarkersAttached(lines: Line[]): Line[] {
  if (lines.length > MOST_LINES) return lines;
  const result: (Line | null)[] = [...lines];
  for (const [i, marker] of lines.entries()) {
    if (result[i] !== marker || !isMarker(marker.words)) continue;
    const previous = lines[i - 1];
    const isLaterCell =
      previous && previous.right < marker.left && Math.abs(previous.baseline - marker.baseline) < 5 * marker.size;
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
  // A plain number that is drawn apart from its neighbour may as well be a page's or a picture's.
  const isPlain = /^\d+$/.test(textOf(marker.words));
  const beside = lines.filter((line): line is Line => {
    if (!line || line.left < marker.right - 0.2 * line.size) return false;
    const gap = (line.left - marker.right) / line.size;
    if (line === next) return gap < WIDEST_TAB;
    return isPlain ? gap < 3 && /^\p{Lu}/u.test(textOf(line.words)) : gap < 6;
  });
  // In a table, a number may sit halfway down the cell that is drawn after it.
  const rise = next ? marker.baseline - next.baseline : -1;
  const isNumber = /\d/.test(marker.words[0]?.text ?? "");
  if (next && isNumber && beside.includes(next) && next.words.length > 3 && rise > 0 && rise < 6 * next.size)
    return next;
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

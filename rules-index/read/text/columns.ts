import { shareOf } from "../tally.js";

const NARROWEST_COLUMN = 25;
const WIDEST_PAGE = 400;
/** How far a line's gap may lie from the page's gutter. */
const SLACK = 10;

/** The runs of spaces in a line that could part two columns, as [start, end). */
function gapsIn(line: string): [number, number][] {
  return [...line.matchAll(/ {2,}/g)].map(({ 0: gap, index }) => [index, index + gap.length]);
}

function isProse(text: string): boolean {
  return /\p{L}+,? \p{L}+,? \p{L}+,? \p{L}/u.test(text);
}

/** The place where the most lines have prose on both sides of a gap, and the fewest have words. */
function findGutter(lines: string[]): number | undefined {
  const votes = new Array<number>(WIDEST_PAGE).fill(0);
  for (const line of lines) {
    const gaps = gapsIn(line);
    for (const [start, end] of gaps) {
      const parts = isProse(line.slice(0, start)) && isProse(line.slice(end));
      for (let at = start; at < end; at++) votes[at] = (votes[at] ?? 0) + (parts ? 2 : 1);
    }
    for (let at = 0; at < line.length; at++) votes[at] = (votes[at] ?? 0) - 1;
  }
  const best = Math.max(...votes.slice(NARROWEST_COLUMN));
  return best >= Math.max(3, lines.length / 10) ? votes.indexOf(best, NARROWEST_COLUMN) : undefined;
}

function cutAt(line: string, gutter: number): [string, string] {
  const distance = ([start, end]: [number, number]): number => Math.max(start - gutter, gutter - end, 0);
  const [gap] = gapsIn(line).sort((a, b) => distance(a) - distance(b));
  if (line.length <= gutter || !gap || distance(gap) > SLACK) return [line, ""];
  return [line.slice(0, gap[0]), line.slice(Math.min(Math.max(gutter, gap[0]), gap[1]))];
}

function readColumns(lines: string[]): string[] {
  const filled = lines.filter((line) => line.trim());
  const gutter = filled.every(({ length }) => length < WIDEST_PAGE) ? findGutter(filled) : undefined;
  if (gutter === undefined) return lines;
  const halves = lines.map((line) => cutAt(line, gutter));
  const columns = [halves.map(([left]) => left), halves.map(([, right]) => right)];
  // The cells of a table start with capitals, where the lines of a column mostly go on from the line above.
  const flows = (column: string[]): boolean =>
    shareOf(column.filter(isProse), (line) => /^\s*\p{Ll}/u.test(line)) > 0.25;
  return columns.every(flows) ? columns.flatMap((column) => [...readColumns(column), ""]) : lines;
}

/** Text that keeps a PDF's layout has its columns side by side. Puts each page's one after another. */
export function unfoldColumns(text: string): string {
  if (!/\p{L}\S? {3}/u.test(text)) return text;
  return text
    .split("\f")
    .map((page) => readColumns(page.split("\n")).join("\n"))
    .join("\f");
}
